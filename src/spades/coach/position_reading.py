"""From cards and bids as people type them to a position, naming the first fault."""

import re
from collections.abc import Mapping
from dataclasses import replace

from spades.bots.protocol_reading import played_by_seat
from spades.coach.hand_reading import naming, read_hands
from spades.coach.positions import Hands, KnownPosition
from spades.rules.actions import Action, Choice, Phase, parse_action
from spades.rules.cards import Card
from spades.rules.errors import SpadesError
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.reported_hands import check_bags
from spades.rules.scoring import count_of
from spades.rules.seats import Seat
from spades.rules.standing import Standing
from spades.rules.terms import joined, with_terms


def read_entry(
    start: Progress,
    texts: Mapping[Seat, str],
    bids: str = "",
    plays: str = "",
    leader: Seat | None = None,
) -> KnownPosition:
    """`read_position`, from hands as they are written. An x must fit the play."""
    rules = start.rules
    hands = read_hands(rules, texts)
    if hands.small and start.dealer in rules.seats:
        opener = _opener(rules, {} if leader else hands.cards, leader)
        seen = played_by_seat(_after_cards(_drawn(replace(start, opener=opener)), _cards(plays)))
        if opener and not plays.strip():
            seen[opener] = [rules.pack.lowest_club]
        hands = read_hands(rules, texts, seen)
    return replace(read_position(start, hands.cards, bids, plays, leader), small=hands.small)


def read_position(
    start: Progress, hands: Hands, bids: str = "", plays: str = "", leader: Seat | None = None
) -> KnownPosition:
    """The position after some bids and cards, each in order. A fault is named where it arises.

    A hand is as it stood after any draw or pass, and may leave out the cards since played.
    `leader` holds the lowest club, where that leads and no given hand has it.
    """
    rules = start.rules
    if start.dealer not in rules.seats:
        raise SpadesError(f"This table has no {start.dealer.label} seat to deal")
    check_bags(rules, start.standing)
    if start.standing.winner(rules):
        raise SpadesError("At this score the game is already over")
    if not hands:
        raise SpadesError("Enter your own cards, or everyone's")
    with naming("The bids"):
        calls = [parse_action(word) for word in _words(bids)]
    cards = _cards(plays)
    opener = _opener(rules, hands, leader)
    start = _drawn(start)
    position = KnownPosition(start, _as_dealt(replace(start, opener=opener), hands, cards))
    for call in calls:
        position = _after_call(position, call)
    position = _looking(position)
    if position.progress.phase is Phase.PLAY and rules.first_trick == "low-club-leads":
        club = rules.pack.lowest_club
        if opener is None:
            raise SpadesError(f"Say who holds the {club.label}, and so leads")
        if club not in position.hands.get(opener, [club]):
            raise SpadesError(f"{opener.label} does not hold the {club.label}, and so cannot lead")
        position = replace(position, progress=replace(position.progress, opener=opener))
    for card in cards:
        progress = position.progress
        if progress.phase is Phase.BID:
            raise SpadesError(f"{_name(progress)} has yet to bid, so no card can be played")
        if refusal := position.refusal(card):
            who = with_terms(f"$Trick {len(progress.tricks) + 1}: {_name(progress)}")
            raise SpadesError(joined(who, f" cannot play the {card.label}. ", refusal))
        position = position.after(card)
    return position


def standing_of(
    rules: Rules,
    scores: tuple[int, ...],
    bags: tuple[int, ...],
    sets: tuple[int, ...],
    hand_number: int | None,
) -> Standing:
    """A score as entered. What is left out is 0, in the first hand that has bids."""
    for name, numbers in (("scores", scores), ("bags", bags), ("sets", sets)):
        if numbers and len(numbers) != len(rules.sides):
            raise SpadesError(f"Give the {name} of {', '.join(rules.sides)}: one number each")
    if min(sets, default=0) < 0:
        raise SpadesError("A run of sets cannot be negative")
    zeros = (0,) * len(rules.sides)
    played = hand_number - 1 if hand_number else int(rules.first_hand_bids_itself)
    return Standing(scores or zeros, bags or zeros, played).with_sets(rules, sets)


def dealer_for(rules: Rules, standing: Standing, seat: Seat, bids: str, plays: str) -> Seat:
    """The dealer with whom these bids and cards bring the turn to a seat."""
    if seat not in rules.seats:
        raise SpadesError(f"This table has no {seat.label} seat")
    trial = Progress(rules, standing, seat)
    cards = _cards(plays)
    if not cards:
        return rules.seat_after(seat, -1 - len(_words(bids)))
    trial = _after_cards(trial, cards)
    last = rules.seat_after(trial.trick.seats[-1]) if trial.trick else trial.tricks[-1].winner
    return rules.seat_after(seat, rules.seats.index(seat) - rules.seats.index(last))


def _cards(plays: str) -> list[Card]:
    with naming("The play"):
        return [Card.parse(word) for word in _words(plays)]


def _drawn(start: Progress) -> Progress:
    return replace(start, draws=2 * start.rules.hand_size * (start.rules.table == "two-player"))


def _after_call(position: KnownPosition, call: Action) -> KnownPosition:
    if call not in (Choice.BLIND, Choice.BLIND_BID):
        position = _looking(position)
    progress = position.progress
    if progress.phase not in (Phase.BLIND, Phase.BID):
        raise SpadesError(f"The bids: this hand has no place for a bid of {call}")
    if refusal := position.refusal(progress.meant(call)):
        raise SpadesError(joined(f"{_name(progress)} cannot bid {call}. ", refusal))
    return position.after(progress.meant(call))


def _looking(position: KnownPosition) -> KnownPosition:
    return position.after(Choice.LOOK) if position.progress.phase is Phase.BLIND else position


def _opener(rules: Rules, hands: Hands, leader: Seat | None) -> Seat | None:
    if rules.first_trick != "low-club-leads":
        return None
    if leader and leader not in rules.seats:
        raise SpadesError(f"This table has no {leader.label} seat")
    return next((seat for seat, cards in hands.items() if rules.pack.lowest_club in cards), leader)


def _as_dealt(start: Progress, hands: Hands, plays: list[Card]) -> Hands:
    """Whole hands: a short one gets back the cards that it has played."""
    rules, size = start.rules, start.rules.hand_size
    played = played_by_seat(_after_cards(start, plays))
    dealt = {
        seat: rules.pack.sort({*cards, *played[seat]}) if len(cards) < size else cards
        for seat, cards in hands.items()
    }
    for seat, cards in dealt.items():
        if len(cards) != size:
            raise SpadesError(f"{seat.label} has {count_of(len(cards), 'card')}, and needs {size}")
    return dealt


def _after_cards(progress: Progress, cards: list[Card]) -> Progress:
    for card in cards:
        if card not in progress.rules.pack.cards:
            raise SpadesError(f"The play: the {card.label} is not in this deck")
        progress = progress.after_play(card)
    return progress


def _name(progress: Progress) -> str:
    return progress.turn.label if progress.turn else "The hand is over, so a player"


def _words(text: str) -> list[str]:
    """The items of a list that is separated by spaces, commas or semicolons."""
    spaced = " ".join(text.strip("\ufeff").lower().split())
    closed = re.sub(r" ?\+ ?| and ", "+", spaced)
    closed = re.sub(r" (?=possible)|(?<=blind) (?=nil|bid|six|seven)|(?<=throw) (?=in)", "", closed)
    closed = closed.replace("double nil", "double-nil")
    return re.findall(r"[^ ,;|/]+", closed)
