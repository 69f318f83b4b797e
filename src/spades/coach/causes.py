"""The cause in the cards: what happens in one line of play and not in the other.

A few of the deals on which a consequence differs are played again, card by card. Each gives the
events that tell its two lines apart, and the commonest is the cause.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from spades.coach.consequences import Consequence
from spades.coach.lines import PlayedTrick
from spades.rules.actions import Action, is_nil
from spades.rules.cards import Card, Suit
from spades.rules.seats import Seat
from spades.rules.view import View

DEALS_REPLAYED = 12
_LEAST_SHARE = 0.25
"""An event on fewer of the deals than this explains too little."""

Event: TypeAlias = Literal[
    "trumped", "beaten", "stranded", "promoted", "ruffs", "spare", "wins", "takes-this", "trumps",
    "suit", "caught-now", "no-exit", "caught-with", "sheds", "slips-under", "discards",
    "stays-under", "caught-in", "danger",
]  # fmt: skip
_WEIGHTS: dict[Event, float] = {
    "promoted": 1.1,
    "ruffs": 1.05,
    "spare": 1.1,
    "no-exit": 1.2,
    "caught-now": 1.2,
    "wins": 0.7,
    "trumps": 0.8,
    "takes-this": 0.75,
    "suit": 0.55,
    "caught-in": 0.5,
}
"""A broad event happens on more deals than a narrow one, and teaches less."""


@dataclass(frozen=True)
class Cause:
    """An event of one line, which is not so in the other. `cause_wording` says each in full."""

    event: Event
    after_better: bool
    """Whether that line follows the better action."""
    card: Card | None = None
    """One of the seat's own."""
    suit: Suit | None = None
    seat: Seat | None = None
    deals: int = 0
    replayed: int = 0
    """It happened on `deals` of so many."""
    example: int = 0
    """The place of one of those deals in the sample."""


class Line(NamedTuple):
    """The tricks that follow an action."""

    action: Action
    tricks: Sequence[PlayedTrick]
    is_better: bool

    def place_of(self, seat: Seat, card: Card) -> int:
        """The trick to which a seat played a card."""
        return next(n for n, trick in enumerate(self.tricks) if trick.cards[seat] is card)


Places: TypeAlias = tuple[int | None, int | None]
"""The tricks that show an event: in its own line, and in the other."""
Events: TypeAlias = Iterator[tuple[Cause, Places]]


def commonest(deals: Sequence[int], events_on: Callable[[int], Events]) -> Cause | None:
    """The event that explains most of some deals. The first that shows it is the example."""
    found: dict[Cause, list[int]] = defaultdict(list)
    for deal in deals:
        for cause in dict(events_on(deal)):
            found[cause].append(deal)
    least = max(_LEAST_SHARE * len(deals), min(len(deals), 2))
    common = [cause for cause, places in found.items() if len(places) >= least]
    if not common:
        return None
    best = max(common, key=lambda cause: len(found[cause]) * _WEIGHTS.get(cause.event, 1))
    return replace(best, deals=len(found[best]), replayed=len(deals), example=found[best][0])


def places_of(cause: Cause, events: Events) -> Places:
    """Where a cause shows on a deal: after the better action, and after the worse."""
    own, other = dict(events).get(replace(cause, deals=0, replayed=0, example=0), (None, None))
    return (own, other) if cause.after_better else (other, own)


def of_a_bid_nil(view: View, line: Line) -> Events:
    """The cards that win a trick after the seat bids nil. One that it is passed is not known."""
    places = {trick.best: place for place, trick in enumerate(line.tricks)}
    for card in view.cards:  # From the top, so that the highest of equals is named.
        if card in places and line.tricks[places[card]].winner is view.seat:
            yield Cause("danger", line.is_better, card), (places[card], None)


def of_a_card(view: View, main: Consequence, better: Line, worse: Line) -> Events:
    """What tells two lines apart, of the events that bear on a consequence."""
    if main.kind == "nil":
        seat = Seat(main.who)
        caught, safe = (worse, better) if _first_win(better, seat) is None else (better, worse)
        yield from _of_a_nil(view, seat, caught, safe)
        return
    counted = [seat for seat in view.rules.seats if seat in main.who]
    if main.kind == "contract" and view.rules.failed_nil != "partner":
        counted = [seat for seat in counted if not is_nil(view.progress.bids.get(seat))]
    taken = [sum(trick.winner in counted for trick in line.tricks) for line in (better, worse)]
    if taken[0] == taken[1]:
        return
    more, fewer = (better, worse) if taken[0] > taken[1] else (worse, better)
    yield from _of_own_cards(view, *((more, fewer) if view.seat in counted else (fewer, more)))
    if more.tricks[0].winner in main.who and fewer.tricks[0].winner not in main.who:
        yield Cause("takes-this", more.is_better, seat=Seat(main.who[0])), (0, 0)
    for seat in view.rules.seats:
        yield from _of_a_seat(view, seat, *((more, fewer) if seat in counted else (fewer, more)))


def _first_win(line: Line, seat: Seat) -> int | None:
    return next((n for n, trick in enumerate(line.tricks) if trick.winner is seat), None)


def _of_own_cards(view: View, line: Line, other: Line) -> Events:
    """The seat's cards that win a trick in one line, and what becomes of them in the other."""
    pack, seat, side = view.rules.pack, view.seat, view.rules.side_of(view.seat)
    for place, trick in enumerate(line.tricks):
        if trick.winner is not seat:
            continue
        card, suit = trick.best, pack.suit_of(trick.best)
        there = other.tricks[elsewhere := other.place_of(seat, card)]
        places, event = (place, elsewhere), Cause("wins", line.is_better, card)
        if there.winner is seat:
            if not elsewhere and line.tricks[0].winner in side:
                yield replace(event, event="spare"), places
            continue
        yield event, places
        if there.led is not suit and suit is not Suit.SPADES:
            yield replace(event, event="stranded"), places
        elif pack.suit_of(there.best) is not suit:
            yield replace(event, event="trumped", seat=there.winner), places
            yield replace(event, event="trumped"), places
        else:
            yield replace(event, event="beaten"), places
            if place and trick.led is not suit:
                yield replace(event, event="ruffs", suit=trick.led), places
            above = [one for one in pack.in_suit(view.unseen, suit) if pack.beats(one, card)]
            later = [one for rest in line.tricks[place:] for one in rest.cards.values()]
            if place and above and not set(above) & set(later):
                yield replace(event, event="promoted"), places


def _of_a_seat(view: View, seat: Seat, line: Line, other: Line) -> Events:
    """The ways in which a seat wins more tricks in one line."""

    def wins(one: Line) -> dict[tuple[Event, Suit], list[int]]:
        found: dict[tuple[Event, Suit], list[int]] = defaultdict(list)
        for place, trick in enumerate(one.tricks):
            if trick.winner is seat:
                follows = view.rules.pack.suit_of(trick.best) is trick.led
                found["suit" if follows else "trumps", trick.led].append(place)
        return found

    here, there = wins(line), wins(other)
    if sum(map(len, here.values())) <= sum(map(len, there.values())):
        return
    for (event, suit), places in here.items():
        if len(places) > len(there[event, suit]):
            yield Cause(event, line.is_better, suit=suit, seat=seat), (places[-1], None)


def _of_a_nil(view: View, seat: Seat, caught: Line, safe: Line) -> Events:
    """How a nil is caught in one line, and what becomes of the same card in the other."""
    pack, place = view.rules.pack, _first_win(caught, seat)
    if place is None:
        return
    trick = caught.tricks[place]
    danger, suit = trick.best, pack.suit_of(trick.best)
    there = safe.tricks[elsewhere := safe.place_of(seat, danger)]
    places, event = (place, elsewhere), Cause("caught-in", caught.is_better, seat=seat)
    yield replace(event, suit=suit), places
    if not place:
        yield replace(event, event="caught-now"), (0, 0)
    if seat is view.seat:
        if place:
            yield replace(event, event="caught-with", card=danger), places
        spent = caught.tricks[0].cards[seat]
        kept = safe.place_of(seat, spent)
        is_lower = pack.suit_of(spent) is suit and pack.beats(danger, spent)
        if is_lower and safe.tricks[kept].led is suit:
            yield replace(event, event="no-exit", card=spent), (place, kept)
        return
    own = trick.cards[view.seat]
    if own is safe.action and pack.suit_of(own) is suit:
        yield replace(event, event="stays-under", card=own), places
    if not elsewhere:
        yield replace(event, event="sheds", suit=suit), places
    if there.winner is view.seat:
        yield replace(event, event="slips-under", card=there.best), places
    if there.led is not suit:
        yield replace(event, event="discards", suit=there.led), places
