"""What a seat can be asked, and what it can answer."""

from enum import StrEnum
from numbers import Integral
from reprlib import repr as short_repr
from typing import Literal, TypeAlias

from spades.rules.cards import Card
from spades.rules.errors import NotationError


class Phase(StrEnum):
    """What a hand is waiting for."""

    DRAW = "draw"
    BLIND = "blind"
    BID = "bid"
    PASS = "pass"
    PLAY = "play"
    OVER = "over"


class Choice(StrEnum):
    """The actions that are neither a number nor a card."""

    KEEP = "keep"
    DISCARD = "discard"
    LOOK = "look"
    BLIND = "blind"

    def __repr__(self) -> str:
        return f"Choice.{self.name}"


Bid: TypeAlias = int | Literal[Choice.BLIND]
"""A number of tricks. 0 is nil, and `Choice.BLIND` is blind nil."""

Action: TypeAlias = Card | Choice | int
"""`str(action)` writes one, and `parse_action` reads it back."""

NIL = 0


def is_nil(bid: Bid | None) -> bool:
    """Whether a bid is nil, blind or not."""
    return bid in (NIL, Choice.BLIND)


def tricks_bid(bid: Bid | None) -> int:
    """What a bid adds to its side's contract."""
    return bid if isinstance(bid, int) else 0


def parse_bid(text: str) -> Bid:
    """Read a number, `nil` or `blind`."""
    word = "".join(text.lower().replace("-nil", "nil").split())
    if word in ("blind", "blindnil"):
        return Choice.BLIND
    if word == "nil":
        return NIL
    if word.isdecimal() and len(word) <= 3:
        return int(word)
    raise NotationError(f"{short_repr(text)} is not a bid: write a number, nil or blind")


def parse_action(text: str) -> Action:
    """Read a card, a bid, or one of `look`, `keep` and `discard`."""
    if choice := Choice.__members__.get(text.strip().upper()):
        return choice
    for parse in (Card.parse, parse_bid):
        try:
            return parse(text)
        except NotationError:
            continue
    raise NotationError(
        f"{short_repr(text)} is not an action: write a card like H10, a bid like 3 or nil, "
        "or one of look, blind, keep and discard"
    )


def as_action(value: Action | str) -> Action:
    """An action as given, read from text, or made from another kind of integer, such as NumPy's."""
    if isinstance(value, Card | Choice | int):
        return value
    if isinstance(value, str):
        return parse_action(value)
    if isinstance(value, Integral):
        return int(value)
    raise NotationError(f"{short_repr(value)} is not a card, a whole number or a choice")
