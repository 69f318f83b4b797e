"""The decks: which cards are in play, and how they rank."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from spades.rules.cards import Card, Suit


@dataclass(frozen=True)
class Deck:
    """The cards in play. A promoted card is a spade for every purpose."""

    removed: tuple[Card, ...]
    promoted: tuple[Card, ...] = ()
    """The trumps above the ace of spades, highest first."""

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every card: trumps, hearts, diamonds and clubs, each from the top."""
        return self.promoted + tuple(c for c in Card if c not in self.removed + self.promoted)

    @cached_property
    def _places(self) -> dict[Card, int]:
        return {card: place for place, card in enumerate(self.cards)}

    @cached_property
    def _suits(self) -> dict[Card, Suit]:
        return {card: Suit.SPADES if card in self.promoted else card.suit for card in Card}

    @property
    def lowest_club(self) -> Card:
        """The 2♣, or the 3♣ in a deck without it."""
        return self.cards[-1]

    def suit_of(self, card: Card) -> Suit:
        """The suit that a card plays as."""
        return self._suits[card]

    def in_suit(self, cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
        """Those of the cards that play as this suit."""
        return tuple([card for card in cards if self._suits[card] is suit])

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The cards in the order of `cards`."""
        return tuple(sorted(cards, key=self._places.__getitem__))

    def beats(self, card: Card, best: Card) -> bool:
        """Whether a card takes over a trick that `best` is winning."""
        contends = self._suits[card] in (self._suits[best], Suit.SPADES)
        return contends and self._places[card] < self._places[best]

    def best(self, trick: Sequence[Card]) -> Card:
        """The card that is winning a trick, given in the order of play."""
        best = trick[0]
        for card in trick[1:]:
            if self.beats(card, best):
                best = card
        return best


_JOKERS = (Card.BJ, Card.LJ)
DECKS = {
    "standard": Deck(removed=_JOKERS),
    "jokers": Deck((Card.C2, Card.D2), _JOKERS),
    "joker-joker-deuce-ace": Deck((Card.H2, Card.D2), (*_JOKERS, Card.S2)),
    "joker-joker-deuce-deuce": Deck((Card.H2, Card.C2), (*_JOKERS, Card.D2, Card.S2)),
    "joker-joker-spade-deuce": Deck((Card.H2, Card.C2), (*_JOKERS, Card.S2, Card.D2)),
}
THREE_PLAYER_DECK = Deck(removed=(*_JOKERS, Card.C2))
