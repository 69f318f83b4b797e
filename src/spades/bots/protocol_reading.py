"""From an engine request to a `View`, refusing what is unreadable or could not have happened."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from spades.rules import legality
from spades.rules.actions import Action, Bid, Choice, Estimate, Phase
from spades.rules.cards import Card, Suit
from spades.rules.errors import SpadesError
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.progress import Progress
from spades.rules.reported_hands import after_bids, check_bags
from spades.rules.scoring import count_of
from spades.rules.seats import Seat
from spades.rules.standing import Standing
from spades.rules.view import View


def action_to_json(action: Action) -> object:
    """An action as the protocol writes it: the answer to `blind` is true or false."""
    if isinstance(action, Estimate):
        return str(action)
    return action is Choice.BLIND if action in (Choice.LOOK, Choice.BLIND) else action


def read_request(request: object, rules: Rules = CLASSIC) -> tuple[View, int]:
    """The view and the seed in a request. `rules` holds for a request that names none."""
    from spades.bots.protocol_fields import parse_fields  # Only an engine waits for the parser.

    fields = parse_fields(request)
    ask, bids, plays = Phase(fields["ask"]), fields["bids"], fields["plays"]
    rules = replace(fields.get("rules", rules), target=fields["target"])
    if fault := next(_misfits(rules, fields), None):
        raise SpadesError(fault)
    view = _before_play(_at_the_deal(rules, fields), ask, bids)
    view = _after_plays(_with_opener(view, plays), plays)
    if fault := next(_faults(view, ask), None):
        raise SpadesError(fault)
    legal = [action_to_json(action) for action in view.legal_actions]
    given = {json.dumps(action, default=str) for action in fields["legal"]}
    if given != set(map(json.dumps, legal)):
        raise SpadesError(f"legal: in this position the legal actions are {json.dumps(legal)}")
    return view, fields["seed"] % 2**63


def _misfits(rules: Rules, fields: dict[str, Any]) -> Iterator[str]:
    """The seats, sides and cards that this table does not have."""
    for seat in (fields["seat"], fields["dealer"], *fields["bids"]):
        if seat not in rules.seats:
            yield f"This table has no seat {seat}"
    for name in ("scores", "bags", "sets", "total_sets"):
        if set(fields.get(name, rules.sides)) != set(rules.sides):
            yield f"{name}: give one number for each of {', '.join(rules.sides)}"
    if any(run < 0 for run in fields.get("sets", {}).values()):
        yield "sets: a run of sets cannot be negative"
    if any(total < 0 for total in fields.get("total_sets", {}).values()):
        yield "total_sets: a count of sets cannot be negative"
    seen: list[Card] = [fields["offered"]] if "offered" in fields else []
    for name in ("hand", "plays", "discards", "passed", "received"):
        # A card that was passed or received may also be held or played.
        seen = [] if name in ("passed", "received") else seen
        for card in fields.get(name, ()):
            if card not in rules.pack.cards:
                yield f"{name}: {card} is not in this deck"
            if card in seen:
                yield f"{name}: {card} appears twice"
            seen.append(card)
    if "offered" in fields and fields["offered"] not in rules.pack.cards:
        yield f"offered: {fields['offered']} is not in this deck"


def _at_the_deal(rules: Rules, fields: dict[str, Any]) -> View:
    """The seat's cards, in a hand in which nobody has acted yet."""
    scores, bags, sets, total_sets = (
        tuple(fields.get(name, {}).get(side, 0) for side in rules.sides)
        for name in ("scores", "bags", "sets", "total_sets")
    )
    has_bidding = fields["bids"] or fields["ask"] in (Phase.BLIND, Phase.BID)
    number = fields.get("hand_number", 2 if rules.first_hand_bids_itself and has_bidding else 1)
    standing = Standing(scores, bags, number - 1).with_sets(rules, sets, total_sets)
    passed, received, discards = (
        tuple(fields.get(name, ())) for name in ("passed", "received", "discards")
    )
    progress, hand = Progress(rules, standing, fields["dealer"]), rules.pack.sort(fields["hand"])
    return View(fields["seat"], progress, hand, passed, received, discards, fields.get("offered"))


def _before_play(view: View, ask: Phase, bids: dict[Seat, Bid]) -> View:
    """The view once the draw, the bids and the passes that the request implies are made."""
    progress, rules = view.progress, view.rules
    check_bags(rules, progress.standing)
    if progress.number < 1:
        raise SpadesError("hand_number: hands are numbered from 1")
    if winner := progress.standing.winner(rules):
        raise SpadesError(f"The game is over: {winner} has won")
    if bids and not rules.has_bidding(progress.number):
        raise SpadesError("bids: the first hand bids itself, so it has none")
    if rules.table == "two-player":
        so_far = 2 * len(view.cards) + progress.order.index(view.seat)
        progress = replace(progress, draws=so_far if ask is Phase.DRAW else 2 * rules.hand_size)
    progress = after_bids(progress, bids)
    if ask is Phase.BID and progress.phase is Phase.BLIND:
        progress = replace(progress, looked=True)
    passes = len(progress.passers)
    if ask is Phase.PASS and view.seat in progress.passers:
        passes = progress.passers.index(view.seat) + len(view.passed)
    return replace(view, progress=replace(progress, passes=passes))


def _with_opener(view: View, plays: Sequence[Card]) -> View:
    """Where the lowest club leads, the one seat whose lead would bring the turn to this seat."""
    progress, rules = view.progress, view.rules
    if rules.first_trick != "low-club-leads" or progress.phase is not Phase.PLAY:
        return view
    trial = replace(progress, opener=view.seat)
    for card in plays:
        trial = trial.after_play(card)
    overshoot = rules.seats.index(trial.turn or view.seat) - rules.seats.index(view.seat)
    return replace(view, progress=replace(progress, opener=rules.seat_after(view.seat, -overshoot)))


def _after_plays(view: View, plays: Sequence[Card]) -> View:
    steps: list[Progress] = [view.progress]
    for card in plays:
        if steps[-1].phase is not Phase.PLAY:
            raise SpadesError(f"plays: {card} cannot be played before every seat has bid")
        steps.append(steps[-1].after_play(card))
    # Walking backwards gives the cards that each seat is known to have held at each of its turns.
    known = {seat: list(view.cards if seat is view.seat else ()) for seat in view.rules.seats}
    for before, card in reversed(list(zip(steps, plays, strict=False))):
        assert before.turn is not None
        known[before.turn].append(card)
        if refusal := legality.refusal(before, before.turn, known[before.turn], card):
            raise SpadesError(f"plays: {before.turn.label} could not have played {card}. {refusal}")
    return replace(view, progress=steps[-1])


def _faults(view: View, ask: Phase) -> Iterator[str]:
    progress, rules, seat = view.progress, view.rules, view.seat
    if progress.turn is None:
        yield "The hand is over"
    elif (progress.turn, progress.phase) != (seat, ask):
        yield f"This position asks {progress.turn} for '{progress.phase}', not {seat} for '{ask}'"
    played = played_by_seat(progress)
    passed = progress.passers[: progress.passes]
    drawing = ask is Phase.DRAW
    drawn = (progress.draws // 2 if drawing else rules.hand_size) * (rules.table == "two-player")
    expected = {
        "passed": (view.passed, passed.count(seat)),
        "received": (view.received, rules.pass_size * (rules.partner_of(seat) in passed)),
        "discards": (view.discards, drawn),
        "offered": ((view.offered,) if view.offered else (), int(drawing)),
    }
    held = rules.hand_size - len(played[seat]) - len(view.passed) + len(view.received)
    expected["hand"] = (view.cards, 0 if ask is Phase.BLIND else drawn if drawing else held)
    for name, (cards, count) in expected.items():
        if len(cards) != count:
            yield f"{name}: this position needs {count_of(count, 'card')}, not {len(cards)}"
    owned = (*view.cards, *played[seat])
    for card in view.received:
        if card not in owned + view.passed:
            yield f"received: {card} is not in the hand, nor played or passed from it"
    for card in view.passed:
        holders = [other for other in played if card in (owned if other is seat else played[other])]
        if holders and holders[0] is not rules.partner_of(seat) and card not in view.received:
            yield f"passed: {holders[0].label} cannot have had {card}, which went to the partner"
    if isinstance(bid := progress.bids.get(seat), int) and not passed:
        spades = len(rules.pack.in_suit(owned, Suit.SPADES))
        before_bid = replace(progress, calls=progress.calls[: progress.order.index(seat)])
        if refusal := legality.bid_refusal(before_bid, seat, bid, spades):
            yield f"bids: {refusal}"
    if ask is Phase.PLAY and not progress.plays and not view.legal_actions:
        yield f"hand: the first lead belongs to the holder of {rules.pack.lowest_club}"
    if ask is Phase.PLAY and not unseen_cards_fit(view, played):
        yield "plays: no deal of the unseen cards fits the suits that the seats have shown out of"


def played_by_seat(progress: Progress) -> dict[Seat, list[Card]]:
    """The cards that each seat has played."""
    played: dict[Seat, list[Card]] = {seat: [] for seat in progress.rules.seats}
    for trick in filter(None, (*progress.tricks, progress.trick)):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            played[seat].append(card)
    return played


def unseen_cards_fit(view: View, played: dict[Seat, list[Card]]) -> bool:
    """Hall's condition: each group of seats can fill its hands from the suits it may hold."""
    rules, voids = view.rules, view.progress.voids
    unseen = Counter(map(rules.pack.suit_of, view.unseen))
    others = [seat for seat in rules.seats if seat is not view.seat]
    return all(
        sum(rules.hand_size - len(played[seat]) for seat in group)
        <= sum(unseen[suit] for suit in Suit if any(suit not in voids[seat] for seat in group))
        for size in range(1, len(others) + 1)
        for group in combinations(others, size)
    )
