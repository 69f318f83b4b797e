"""A position that somebody has entered: one seat's cards or all of them, and the play so far."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain

from spades.bots.protocol_reading import played_by_seat, unseen_cards_fit
from spades.rules import legality
from spades.rules.actions import Action, Choice, Phase, parse_action
from spades.rules.cards import Card, parse_hand
from spades.rules.errors import SpadesError
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.reported_hands import check_bags
from spades.rules.scoring import count_of
from spades.rules.seats import Seat
from spades.rules.standing import Standing
from spades.rules.view import View

Hands = Mapping[Seat, tuple[Card, ...]]


@dataclass(frozen=True)
class KnownPosition:
    """A hand under way, with the cards still held by the seats whose cards were given."""

    progress: Progress
    hands: Hands
    discards: Hands = field(default_factory=dict)
    """What each of two players saw and threw away in the draw."""

    def view(self) -> View:
        """What the seat on turn knows, which leaves out the other given hands."""
        seat = self.progress.turn
        if seat is None:
            raise SpadesError("The hand is over")
        if seat not in self.hands:
            raise SpadesError(f"It is {seat.label}'s turn, and their cards are not given")
        if self.progress.draws and seat not in self.discards:
            raise SpadesError(
                f"To advise {seat.label}, give the cards that they discarded in the draw"
            )
        return View(seat, self.progress, self.hands[seat], discards=self.discards.get(seat, ()))

    def with_discards(self, discards: Hands) -> "KnownPosition":
        """The position, knowing what was discarded in a two-player draw."""
        size, elsewhere = (
            self.progress.draws // 2,
            [*self.progress.plays, *chain(*self.hands.values())],
        )
        for seat, cards in discards.items():
            if len(cards) != size:
                raise SpadesError(f"{seat.label} discarded {size} cards, not {len(cards)}")
            if card := next((card for card in cards if card in elsewhere), None):
                raise SpadesError(f"The {card.label} is in play, so it was not discarded")
        return replace(self, discards=discards)

    def possible_actions(self) -> list[Action]:
        """What the seat on turn may do, as far as the given cards show."""
        actions = legality.candidates(self.progress, self.progress.rules.pack.cards)
        return [action for action in actions if self.refusal(action) is None]

    def refusal(self, action: Action) -> str | None:
        """Why the seat on turn cannot have taken an action."""
        progress, seat, pack = self.progress, self.progress.turn, self.progress.rules.pack
        if seat is None:
            return "The hand is over"
        if isinstance(action, Card) and progress.phase is Phase.PLAY:
            return self._card_refusal(seat, action) or self.after(action)._misfit()
        # Where a bid must be the count of spades, a hidden hand may hold any number.
        spades = pack.cards[:action] if isinstance(action, int) else ()
        return legality.refusal(progress, seat, self.hands.get(seat, spades), action)

    def after(self, action: Action) -> "KnownPosition":
        """The position after an action, unchecked. Any pass is taken as already made."""
        progress, hands = self.progress, self.hands
        if isinstance(action, Card):
            hands = {seat: tuple(c for c in cards if c != action) for seat, cards in hands.items()}
            return replace(self, progress=progress.after_play(action), hands=hands)
        if action is Choice.THROW_IN:
            return replace(self, progress=replace(progress, thrown_in=progress.turn))
        if action is Choice.LOOK or action is Choice.KEEP or action is Choice.DISCARD:
            return replace(self, progress=replace(progress, looked=True))
        progress = progress.after_bid(action)
        return replace(self, progress=replace(progress, passes=len(progress.passers)))

    def _card_refusal(self, seat: Seat, card: Card) -> str | None:
        progress, pack = self.progress, self.progress.rules.pack
        if card not in pack.cards:
            return "It is not in this deck"
        if card in chain(*self.discards.values()):
            return "It was discarded in the draw"
        if card in progress.plays:
            return "It has been played already"
        holder = next((one for one, cards in self.hands.items() if card in cards), None)
        if holder is not seat and (holder or seat in self.hands):
            return f"It is in {holder.label}'s hand" if holder else "It is not in that hand"
        if not holder and (suit := pack.suit_of(card)) in progress.voids[seat]:
            return f"The earlier play shows that {seat.label} has no {suit.plural}"
        return legality.refusal(progress, seat, self.hands.get(seat, (card,)), card)

    def _misfit(self) -> str | None:
        played = played_by_seat(self.progress)
        views = (View(seat, self.progress, cards) for seat, cards in self.hands.items())
        if all(unseen_cards_fit(view, played) for view in views):
            return None
        return "No deal of the other cards fits the suits that the players have shown they lack"


def read_hands(rules: Rules, texts: Mapping[Seat, str]) -> Hands:
    """The hands that are not blank, each as spades.hearts.diamonds.clubs or a list of cards."""
    hands: dict[Seat, tuple[Card, ...]] = {}
    for seat, text in texts.items():
        with _naming(f"{seat.label}'s cards"):
            cards = parse_hand(text) if "." in text else tuple(map(Card.parse, _words(text)))
            if cards and seat not in rules.seats:
                raise SpadesError("this table has no such seat")
            for card in cards:
                if card not in rules.pack.cards:
                    raise SpadesError(f"the {card.label} is not in this deck")
                if cards.count(card) > 1:
                    raise SpadesError(f"the {card.label} is there twice")
                if holder := next((one for one in hands if card in hands[one]), None):
                    raise SpadesError(f"{holder.label} has the {card.label} too")
        if cards:
            hands[seat] = rules.pack.sort(cards)
    return hands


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
    with _naming("The bids"):
        calls = [parse_action(word) for word in _words(bids)]
    with _naming("The play"):
        cards = [Card.parse(word) for word in _words(plays)]
    opener = _opener(rules, hands, leader)
    start = replace(start, draws=2 * rules.hand_size * (rules.table == "two-player"))
    position = KnownPosition(start, _as_dealt(replace(start, opener=opener), hands, cards))
    for call in calls:
        position = _after_call(position, call)
    position = _looking(position)
    if position.progress.phase is Phase.PLAY and rules.first_trick == "low-club-leads":
        if opener is None:
            raise SpadesError(f"Say who holds the {rules.pack.lowest_club.label}, and so leads")
        position = replace(position, progress=replace(position.progress, opener=opener))
    for card in cards:
        progress = position.progress
        if progress.phase is Phase.BID:
            raise SpadesError(f"{_name(progress)} has yet to bid, so no card can be played")
        if refusal := position.refusal(card):
            who = f"Trick {len(progress.tricks) + 1}: {_name(progress)}"
            raise SpadesError(f"{who} cannot play the {card.label}. {refusal}")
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
    runs = sets if rules.two_sets and any(sets) else ()
    return Standing(scores or zeros, bags or zeros, played, runs)


def dealer_for(rules: Rules, standing: Standing, seat: Seat, bids: str, plays: str) -> Seat:
    """The dealer with whom these bids and cards bring the turn to a seat."""
    if seat not in rules.seats:
        raise SpadesError(f"This table has no {seat.label} seat")
    trial = Progress(rules, standing, seat)
    with _naming("The play"):
        cards = [Card.parse(word) for word in _words(plays)]
    if not cards:
        return rules.seat_after(seat, -1 - len(_words(bids)))
    trial = _after_cards(trial, cards)
    last = rules.seat_after(trial.trick.seats[-1]) if trial.trick else trial.tricks[-1].winner
    return rules.seat_after(seat, rules.seats.index(seat) - rules.seats.index(last))


def _after_call(position: KnownPosition, call: Action) -> KnownPosition:
    if call not in (Choice.BLIND, Choice.BLIND_BID):
        position = _looking(position)
    progress = position.progress
    if progress.phase not in (Phase.BLIND, Phase.BID):
        raise SpadesError(f"The bids: this hand has no place for a bid of {call}")
    if refusal := position.refusal(progress.meant(call)):
        raise SpadesError(f"{_name(progress)} cannot bid {call}. {refusal}")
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
    joined = re.sub(r"\s*\+\s*|\s+and\s+", "+", text.strip("\ufeff").lower())
    joined = re.sub(r"\s+(?=possible)|(?<=blind)\s+(?=nil|bid|six|seven)", "", joined)
    return re.findall(r"[^\s,;|/]+", joined)


@contextmanager
def _naming(part: str) -> Iterator[None]:
    try:
        yield
    except SpadesError as error:
        raise SpadesError(f"{part}: {error}") from None
