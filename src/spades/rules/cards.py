"""Cards, suits and their notation."""

import re
from collections.abc import Iterable
from enum import StrEnum
from reprlib import repr as short_repr

from spades.rules.errors import NotationError

RANKS = "AKQJT98765432"
_SUIT_SYMBOLS = "♠♥♦♣"
_PLAIN_SUITS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\N{VARIATION SELECTOR-16}")


class Suit(StrEnum):
    """A suit, written as its initial."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def plural(self) -> str:
        """The suit's name in a sentence: "hearts"."""
        return self.name.lower()

    @property
    def symbol(self) -> str:
        """The suit's pip."""
        return _SUIT_SYMBOLS[list(Suit).index(self)]


class Card(StrEnum):
    """A card, written as suit and rank: `Card.SA`, `Card.HT`. The jokers are `BJ` and `LJ`."""

    BJ, LJ = "BJ", "LJ"
    SA, SK, SQ, SJ, ST, S9, S8 = "SA", "SK", "SQ", "SJ", "ST", "S9", "S8"
    S7, S6, S5, S4, S3, S2 = "S7", "S6", "S5", "S4", "S3", "S2"
    HA, HK, HQ, HJ, HT, H9, H8 = "HA", "HK", "HQ", "HJ", "HT", "H9", "H8"
    H7, H6, H5, H4, H3, H2 = "H7", "H6", "H5", "H4", "H3", "H2"
    DA, DK, DQ, DJ, DT, D9, D8 = "DA", "DK", "DQ", "DJ", "DT", "D9", "D8"
    D7, D6, D5, D4, D3, D2 = "D7", "D6", "D5", "D4", "D3", "D2"
    CA, CK, CQ, CJ, CT, C9, C8 = "CA", "CK", "CQ", "CJ", "CT", "C9", "C8"
    C7, C6, C5, C4, C3, C2 = "C7", "C6", "C5", "C4", "C3", "C2"

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a card as people type it: `HT`, `h10`, `10h` or `10♥`."""
        code = "".join(text.split()).upper().translate(_PLAIN_SUITS).replace("10", "T")
        card = cls.__members__.get(code) or cls.__members__.get(code[::-1])
        if card is None:
            raise NotationError(f"{short_repr(text)} is not a card: write one like SA, H10 or C2")
        return card

    @property
    def is_joker(self) -> bool:
        """Whether this is one of the two jokers."""
        return self in (Card.BJ, Card.LJ)

    @property
    def suit(self) -> Suit:
        """The printed suit, or spades for a joker. `Deck.suit_of` gives the suit in play."""
        return Suit.SPADES if self.is_joker else Suit(self[0])

    @property
    def label(self) -> str:
        """The card in a sentence: "10♥" or "big joker"."""
        if self.is_joker:
            return "big joker" if self is Card.BJ else "little joker"
        return self[1].replace("T", "10") + self.suit.symbol

    def __repr__(self) -> str:
        return f"Card.{self.name}"


def format_hand(cards: Iterable[Card]) -> str:
    """Write cards as spades.hearts.diamonds.clubs. Jokers lead the spades, as `B` and `L`."""
    held = set(cards)
    return ".".join(
        "".join(
            card[0] if card.is_joker else card[1]
            for card in Card
            if card in held and card.suit is suit
        )
        for suit in Suit
    )


def parse_hand(text: str) -> tuple[Card, ...]:
    """Read a hand written as spades.hearts.diamonds.clubs, such as `A94.K8.A73.QT652`."""
    holdings = re.sub(r"\s|-|VOID|NONE", "", text.upper()).replace("10", "T").split(".")
    if len(holdings) != len(Suit):
        raise NotationError(
            f"{short_repr(text)} is not a hand: write spades.hearts.diamonds.clubs, "
            "like A94.K8.A73.QT652"
        )
    cards = [
        Card.parse(rank + "J" if suit is Suit.SPADES and rank in "BL" else suit + rank)
        for suit, ranks in zip(Suit, holdings, strict=True)
        for rank in ranks
    ]
    if len(set(cards)) < len(cards):
        raise NotationError(f"{short_repr(text)} holds the same card twice")
    return tuple(cards)
