"""One rollout's cards, trick by trick."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades.core import Example
from spades.rules.actions import Action, Phase
from spades.rules.cards import Card, Suit
from spades.rules.hand import Hand, Holding
from spades.rules.seats import Seat
from spades.rules.view import View


class PlayedTrick(NamedTuple):
    """A trick of a rollout."""

    cards: dict[Seat, Card]
    led: Suit
    winner: Seat

    @property
    def best(self) -> Card:
        """The card that won it."""
        return self.cards[self.winner]


class Rollout(NamedTuple):
    """A deal that fits a view, and every action on it from the seat's own."""

    hands: dict[Seat, tuple[Card, ...]]
    actions: tuple[Action, ...]

    @classmethod
    def of(cls, example: Example, action: Action, tried: Action) -> "Rollout":
        """The core tried one of the cards that touch, so that and the action change places."""
        later = (tried if isinstance(s, Card) and s is action else s for s in example.actions)
        return cls(example.hands, (action, *later))

    def start(self, view: View) -> Hand:
        """The hand before the first action."""
        return Hand(view.progress, (), tuple(Holding(self.hands[s]) for s in view.rules.seats))

    def tricks(self, view: View) -> list[PlayedTrick]:
        """From the one under way. `Hand.act` would check each card, at ten times the cost."""
        hand, actions = self.start(view), list(self.actions)
        while actions and hand.progress.phase is not Phase.PLAY:
            hand = hand.act(actions.pop(0))
        return list(_tricks(hand, [card for card in actions if isinstance(card, Card)]))


def _tricks(hand: Hand, cards: Sequence[Card]) -> Iterator[PlayedTrick]:
    progress, pack, seats = hand.progress, hand.progress.rules.pack, hand.progress.rules.seats
    leader, begun = progress.turn, progress.trick
    if begun:
        leader, cards = begun.seats[0], (*begun.cards, *cards)
    for start in range(0, len(cards), len(seats)):
        assert leader
        played, first = cards[start : start + len(seats)], seats.index(leader)
        if progress.is_club_trick and not start:
            led, best = Suit.CLUBS, pack.best((*pack.in_suit(played, Suit.CLUBS), *played))
        else:
            led, best = pack.suit_of(played[0]), pack.best(played)
        order = seats[first:] + seats[:first]
        leader = order[played.index(best)]
        yield PlayedTrick(dict(zip(order, played, strict=True)), led, leader)
