"""What a seat can be asked, and what it can answer."""

import re
from dataclasses import dataclass
from enum import StrEnum
from numbers import Integral
from reprlib import repr as short_repr
from typing import Literal, TypeAlias

from spades.rules.cards import Card
from spades.rules.errors import NotationError
from spades.rules.terms import joined, with_terms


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
    BLIND_BID = "blind-bid"
    THROW_IN = "throw-in"

    def __repr__(self) -> str:
        return f"Choice.{self.name}"


MOST_POSSIBLES = 3


@dataclass(frozen=True)
class Estimate:
    """What a side's first bidder says in team bidding. "3 and a possible" is written `3+1`."""

    sure: int
    possibles: int = 0

    def __str__(self) -> str:
        return f"{self.sure}+{self.possibles}"

    @classmethod
    def parse(cls, text: str) -> "Estimate":
        """Read `3+1` or `3 and a possible`."""
        if said := _ESTIMATE.fullmatch(_normalised(text)):
            return cls(int(said[1]), int({"a": "1", "no": "0"}.get(said[2], said[2])))
        wanted = with_terms(" is not sure $tricks and possibles, like 3+1")
        raise NotationError(joined(short_repr(text), wanted))

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> dict[str, object]:
        """Like cards and choices, an estimate travels in messages as its text."""

        def read(value: object) -> "Estimate":
            return cls.parse(str(value))

        def write(value: object) -> str:
            return str(read(value))  # Refusing other values lets a union try its next member.

        text = {"type": "str"}
        return {
            "type": "function-plain",
            "function": {"type": "no-info", "function": read},
            "json_schema_input_schema": text,
            "serialization": {"type": "function-plain", "function": write, "return_schema": text},
        }


Bid: TypeAlias = int | Literal[Choice.BLIND, Choice.BLIND_BID] | Estimate
"""A number of tricks. 0 is nil, `BLIND` is blind nil, and `BLIND_BID` is blind six or seven."""

Action: TypeAlias = Card | Choice | int | Estimate
"""`str(action)` writes one, and `parse_action` reads it back."""

NIL = 0
_ESTIMATE = re.compile(r"(\d{1,3})(?:\+|and|&)(\d{1,3}|a|no)(?:possibles?)?")


def is_nil(bid: Bid | None) -> bool:
    """Whether a bid is nil, blind or not."""
    return bid in (NIL, Choice.BLIND)


def tricks_bid(bid: Bid | None) -> int:
    """The tricks that a bid names. `contract_of` turns a side's bids into its contract."""
    if isinstance(bid, Estimate):
        return bid.sure
    return bid if isinstance(bid, int) else 0


def parse_bid(text: str) -> Bid:
    """Read a number, `nil`, `blind`, `blind-bid`, or sure tricks and possibles like `3+1`."""
    word = _normalised(text)
    if word in ("blind", "blindnil", "doublenil"):
        return Choice.BLIND
    if word in ("blindbid", "blindsix", "blind6", "blindseven", "blind7"):
        return Choice.BLIND_BID
    if _ESTIMATE.fullmatch(word):
        return Estimate.parse(word)
    if word == "nil":
        return NIL
    if word.isdecimal() and len(word) <= 3:
        return int(word)
    raise NotationError(f"{short_repr(text)} is not a bid: write a number, nil or blind")


def parse_action(text: str) -> Action:
    """Read a card, a bid, or one of `look`, `keep`, `discard` and `throw-in`."""
    word = _normalised(text)
    if choice := next((choice for choice in Choice if word == choice.replace("-", "")), None):
        return choice
    for parse in (Card.parse, parse_bid):
        try:
            return parse(text)
        except NotationError:
            continue
    raise NotationError(
        f"{short_repr(text)} is not an action: write a card like H10, a bid like 3 or nil, "
        "or one of look, blind, keep, discard and throw-in"
    )


def as_action(value: Action | str) -> Action:
    """An action as given, read from text, or made from another kind of integer, such as NumPy's."""
    if isinstance(value, Card | Choice | int | Estimate):
        return value
    if isinstance(value, str):
        return parse_action(value)
    if isinstance(value, Integral):
        return int(value)
    raise NotationError(f"{short_repr(value)} is not a card, a whole number or a choice")


def _normalised(text: str) -> str:
    """Text in lower case, without spaces or the hyphens inside words."""
    return re.sub(r"\s|(?<=[a-z])[-_]", "", text.lower())
