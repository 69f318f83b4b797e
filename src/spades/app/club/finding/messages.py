"""Open tables and Quick match."""

from typing import Annotated, Literal

from pydantic import Field

from spades.app.base.messages import Message, TypedCode


class ListedTable(Message):
    """A table that anyone may join."""

    code: str
    people: list[str]
    rules_name: str
    target: int
    free_seats: int


class GameFinder(Message):
    """Whether a player can meet strangers here, and the tables that are open."""

    status: Literal["on", "off", "barred"]
    tables: list[ListedTable]


class Listing(Message):
    """A table is listed while its host keeps saying so."""

    listed: bool


class AtTable(Message):
    """Someone at a table."""

    person: Annotated[int, Field(ge=0, lt=2**31)]


class NewSearch(Message):
    """Enter Quick match: alone, to wait for a partner, or as the partner who was sent `party`."""

    with_partner: bool = False
    party: TypedCode | None = None


class KeepSearching(Message):
    """Sent every few seconds. A search that is not kept up pauses, and later lapses."""

    bots: bool = False
    """Start now, with bots in the seats that nobody waiting can fill."""


class Search(Message):
    """Where a player's Quick match stands."""

    status: Literal["none", "partner", "searching", "seated"]
    """`partner` waits for the partner to come, or to come back."""
    party: str | None = None
    """The code to send a partner."""
    origin: str | None = None
    partner: str | None = None
    bots_offered: bool = False
    table: str | None = None
