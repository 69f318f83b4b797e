"""What a seat can work out for certain from the cards that it has seen."""

from dataclasses import dataclass

from spades.rules.cards import Card, Suit
from spades.rules.seats import Seat
from spades.rules.view import View


@dataclass(frozen=True)
class TrackedSuit:
    """One suit as it plays, with its cards from the top."""

    suit: Suit
    fallen: tuple[Card, ...]
    unseen: tuple[Card, ...]
    voids: tuple[Seat, ...]
    """The seats that have shown that they lack it."""


def track(view: View) -> tuple[TrackedSuit, ...]:
    """The fallen cards and known voids of each suit."""
    pack, voids, unseen = view.rules.pack, view.progress.voids, view.unseen
    fallen = pack.sort(view.progress.plays)
    return tuple(
        TrackedSuit(
            suit,
            pack.in_suit(fallen, suit),
            pack.in_suit(unseen, suit),
            tuple(seat for seat in voids if suit in voids[seat]),
        )
        for suit in Suit
    )


def legal_cards(view: View) -> tuple[Card, ...]:
    """The cards that the seat may play or pass, each suit from the top."""
    return tuple(action for action in view.legal_actions if isinstance(action, Card))
