"""From an engine request to a `View`, refusing what is unreadable or could not have happened."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from reprlib import repr as short_repr
from typing import Any, TypeVar

from spades.rules import legality
from spades.rules.actions import Action, Bid, Choice, Estimate, Phase, parse_action, parse_bid
from spades.rules.cards import Card, Suit
from spades.rules.errors import SpadesError
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.progress import Progress
from spades.rules.reported_hands import after_bids, check_bags
from spades.rules.rules_text import parse_rules, rules_from_mapping
from spades.rules.scoring import count_of
from spades.rules.seats import Seat
from spades.rules.standing import Standing
from spades.rules.view import View

Value = TypeVar("Value")
_LARGEST_NUMBER = 1_000_000
_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


def action_to_json(action: Action) -> object:
    """An action as the protocol writes it: the answer to `blind` is true or false."""
    if isinstance(action, Estimate):
        return str(action)
    return action is Choice.BLIND if action in (Choice.LOOK, Choice.BLIND) else action


def read_request(request: object, rules: Rules = CLASSIC) -> tuple[View, int]:
    """The view and the seed in a request. `rules` holds for a request that names none."""
    if not isinstance(request, dict):
        raise SpadesError("A request must be a JSON object")

    def field(name: str, parse: Callable[[Any], Value], *default: Value) -> Value:
        if request.get(name) is None:
            if default:
                return default[0]
            raise SpadesError(f"{name}: the field is missing")
        try:
            return parse(request[name])
        except SpadesError as error:
            raise SpadesError(f"{name}: {error}") from None

    ask = field("ask", _ask)
    rules = replace(field("rules", _rules, rules), target=field("target", _number))
    seat, dealer = (field(name, lambda v: _seat(rules, v)) for name in ("seat", "dealer"))
    bids = field("bids", lambda value: _bids(rules, value))
    bid_before = rules.first_hand_bids_itself and (bids or ask in (Phase.BLIND, Phase.BID))
    hand_number = field("hand_number", _number, 2 if bid_before else 1)
    scores, bags = (field(name, lambda v: _by_side(rules, v)) for name in ("scores", "bags"))
    hand, plays = (field(name, lambda v: _cards(rules, v)) for name in ("hand", "plays"))
    none: tuple[Card, ...] = ()
    passed, received, discards = (
        field(name, lambda v: _cards(rules, v), none) for name in ("passed", "received", "discards")
    )
    offered = field("offered", lambda value: _cards(rules, [value]), none)
    _refuse_repeats((*hand, *plays, *discards, *offered))

    no_sets: tuple[int, ...] = ()
    sets = field("sets", lambda value: _sets(rules, value), no_sets)
    start = Progress(rules, Standing(scores, bags, hand_number - 1, sets), dealer)
    view = View(seat, start, rules.pack.sort(hand), passed, received, discards, *offered)
    view = _before_play(view, ask, bids)
    view = _after_plays(_with_opener(view, plays), plays)
    if fault := next(_faults(view, ask), None):
        raise SpadesError(fault)
    field("legal", lambda value: _check_legal(view, value))
    return view, field("seed", lambda value: _typed(value, int)) % 2**63


def _plain(value: object) -> object:
    """JSON has one kind of number, so 500.0 is 500."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _typed(value: object, kind: type[Value]) -> Value:
    value = _plain(value)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise SpadesError(f"{short_repr(value)} is not {_KINDS[kind]}")
    return value


def _number(value: object) -> int:
    if abs(number := _typed(value, int)) > _LARGEST_NUMBER:
        raise SpadesError(f"{short_repr(value)} is out of range")
    return number


def _ask(value: object) -> Phase:
    phase = Phase.__members__.get(_typed(value, str).strip().upper())
    if phase is None or phase is Phase.OVER:
        raise SpadesError(f"{short_repr(value)} is not one of draw, blind, bid, pass and play")
    return phase


def _rules(value: object) -> Rules:
    return parse_rules(value) if isinstance(value, str) else rules_from_mapping(_typed(value, dict))


def _seat(rules: Rules, value: object) -> Seat:
    if (seat := Seat.parse(_typed(value, str))) not in rules.seats:
        raise SpadesError(f"this table has no seat {seat}")
    return seat


def _bids(rules: Rules, value: object) -> dict[Seat, Bid]:
    return {
        _seat(rules, seat): parse_bid(bid) if isinstance(bid, str) else _number(bid)
        for seat, bid in _typed(value, dict).items()
    }


def _by_side(rules: Rules, value: object) -> tuple[int, ...]:
    numbers = {side.strip().upper(): number for side, number in _typed(value, dict).items()}
    if set(numbers) != set(rules.sides):
        raise SpadesError(f"give one number for each of {', '.join(rules.sides)}")
    return tuple(_number(numbers[side]) for side in rules.sides)


def _sets(rules: Rules, value: object) -> tuple[int, ...]:
    if min(sets := _by_side(rules, value)) < 0:
        raise SpadesError("a run of sets cannot be negative")
    return sets if rules.two_sets and any(sets) else ()


def _cards(rules: Rules, value: object) -> tuple[Card, ...]:
    cards = tuple(Card.parse(_typed(text, str)) for text in _typed(value, list))
    if stranger := next((card for card in cards if card not in rules.pack.cards), None):
        raise SpadesError(f"{stranger} is not in this deck")
    _refuse_repeats(cards)
    return cards


def _refuse_repeats(cards: Sequence[Card]) -> None:
    if repeated := [card for card, times in Counter(cards).items() if times > 1]:
        raise SpadesError(f"{repeated[0]} appears twice")


def _check_legal(view: View, value: object) -> None:
    read = [parse_action(v) if isinstance(v, str) else _plain(v) for v in _typed(value, list)]
    given = [str(action) if isinstance(action, Estimate) else action for action in read]
    legal = [action_to_json(action) for action in view.legal_actions]
    if set(map(json.dumps, given)) != set(map(json.dumps, legal)):
        raise SpadesError(f"in this position the legal actions are {json.dumps(legal)}")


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
