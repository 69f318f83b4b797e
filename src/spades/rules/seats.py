"""Seats and sides."""

from enum import StrEnum
from reprlib import repr as short_repr
from typing import TypeAlias

from spades.rules.errors import NotationError

Side: TypeAlias = str
"""The letters of the seats that score together: "NS", or "S" for a player alone."""


class Seat(StrEnum):
    """A place at the table. Play runs clockwise: N, E, S, W."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @classmethod
    def parse(cls, text: str) -> "Seat":
        """Read a seat from its letter or its name, in any letter case."""
        for seat in cls:
            if text.strip().upper() in (seat.value, seat.name):
                return seat
        raise NotationError(f"{short_repr(text)} is not a seat: write N, E, S or W")

    @property
    def label(self) -> str:
        """The seat in a sentence: "North"."""
        return self.name.title()

    def __repr__(self) -> str:
        return f"Seat.{self.name}"
