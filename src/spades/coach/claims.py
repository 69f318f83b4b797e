"""Proving from one seat's view that it can take every trick that is left.

Each other seat, a partner too, is tried with every number of cards in each suit that its voids and
the others' allow, and is given the highest cards that are out.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import TypeAlias

from spades.coach.counting_cards import legal_cards
from spades.rules.actions import Phase
from spades.rules.cards import Card, Suit
from spades.rules.decks import Deck
from spades.rules.seats import Seat
from spades.rules.view import View

_Shape: TypeAlias = dict[Suit, int]
_BySuit: TypeAlias = Mapping[Suit, Sequence[Card]]


def can_claim(view: View) -> bool:
    """Whether the seat on turn can take every trick left, however the cards lie and are played."""
    return claiming_order(view) is not None


def claiming_order(view: View) -> tuple[Card, ...] | None:
    """An order of the seat's cards in which each is sure to win, if there is one."""
    progress, pack = view.progress, view.rules.pack
    if progress.turn is not view.seat or view.phase is not Phase.PLAY or len(view.cards) < 2:
        return None
    if progress.is_club_trick or _has_plain_loser(view):
        return None
    best = pack.best(progress.trick.cards) if progress.trick else None
    out = _by_suit(pack, view.unseen)
    for first in legal_cards(view):
        if best and not pack.beats(first, best):
            continue
        rest = [card for card in view.cards if card is not first]
        trumps_first = _may_lead_trumps_after(view, first)
        own = _by_suit(pack, rest)
        if all(
            left is not None and _wins_every_lead(pack, own, out, left, trumps_first)
            for seat, shape in _shapes(view, out)
            for left in _after_this_trick(view, first, out, seat, shape)
        ):
            rest.sort(key=lambda card: (pack.suit_of(card) is Suit.SPADES) != trumps_first)
            return first, *rest
    return None


def _has_plain_loser(view: View) -> bool:
    """The quick no for nearly every position: a higher card is out than a suit's best."""
    pack, fallen = view.rules.pack, {*view.progress.plays, *view.discards}
    tops = {pack.suit_of(card): card for card in reversed(view.cards)}
    if view.rules.table == "two-player":
        # What the other seat has shown that it lacks was discarded in the draw.
        for suit in view.progress.voids[view.rules.seat_after(view.seat)]:
            tops.pop(suit, None)
    # One such card may yet win the trick under way.
    spared = bool(view.progress.trick)
    for card in pack.cards:
        if card not in fallen and tops.pop(pack.suit_of(card), card) is not card:
            if not spared:
                return True
            spared = False
    return False


def _shapes(view: View, out: _BySuit) -> Iterator[tuple[Seat, _Shape]]:
    """Each other seat, with each way in which its cards can be spread over the suits."""
    progress, voids = view.progress, view.progress.voids
    played = progress.trick.seats if progress.trick else ()
    sizes = {seat: len(view.cards) - (seat in played) for seat in voids if seat is not view.seat}
    for seat, size in sizes.items():
        others = [other for other in sizes if other is not seat]
        needs = [
            (
                sum(sizes[one] for one in some),
                set(Suit) - set.intersection(*map(voids.__getitem__, some)),
            )
            for count in (1, 2)
            for some in combinations(others, count)
        ]
        most = [0 if suit in voids[seat] else min(len(out[suit]), size) for suit in Suit]
        for lengths in product(*(range(length, -1, -1) for length in most[:-1])):
            if 0 <= (last := size - sum(lengths)) <= most[-1]:
                shape = dict(zip(Suit, (*lengths, last), strict=True))
                if all(n <= sum(len(out[s]) - shape[s] for s in suits) for n, suits in needs):
                    yield seat, shape


def _after_this_trick(
    view: View, card: Card, out: _BySuit, seat: Seat, shape: _Shape
) -> list[_Shape | None]:
    """What a seat may hold once this trick is over, or None where it can beat the card."""
    progress, pack = view.progress, view.rules.pack
    if progress.trick and seat in progress.trick.seats:
        return [shape]
    led = progress.led_suit or pack.suit_of(card)
    suits = [led] if shape[led] else [suit for suit in Suit if shape[suit]]
    return [
        None if pack.beats(out[suit][0], card) else shape | {suit: shape[suit] - 1}
        for suit in suits
    ]


def _wins_every_lead(
    pack: Deck, own: _BySuit, out: _BySuit, shape: _Shape, trumps_first: bool
) -> bool:
    """Whether cards led from the top of each suit all win against a hand of this shape."""
    may_trump = shape[Suit.SPADES] > (len(own[Suit.SPADES]) if trumps_first else 0)
    for suit, cards in own.items():
        if any(pack.beats(out[suit][0], card) for card in cards[: shape[suit]]):
            return False
        if may_trump and suit is not Suit.SPADES and shape[suit] < len(cards):
            return False
    return True


def _may_lead_trumps_after(view: View, card: Card) -> bool:
    return view.rules.spade_leads == "any-time" or view.progress.after_play(card).spades_broken


def _by_suit(pack: Deck, cards: Sequence[Card]) -> _BySuit:
    return {suit: pack.in_suit(cards, suit) for suit in Suit}
