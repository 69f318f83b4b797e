"""How one kind of thing joins the backup."""

from collections.abc import Callable, Iterable, Sequence, Sized
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from pydantic import Field
from sqlalchemy import Connection, Table

from spades.app.errors import RefusedError
from spades.app.limits import Limits
from spades.app.messages.common import Message
from spades.app.tables.table import PlayerId

Moment: TypeAlias = Annotated[float, Field(ge=0, lt=2**35)]
"""Seconds since 1970, within the years that a date can show."""
Points: TypeAlias = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Word: TypeAlias = Annotated[str, Field(pattern=r"^[\w./ -]{1,64}$")]


@dataclass(frozen=True)
class Owner:
    """Whose backup it is, and where."""

    player: PlayerId
    is_personal: bool
    """On their own device, a player may read any secret and claim any result."""
    limits: Limits
    now: float


@dataclass(frozen=True)
class Section:
    """A list in the file. An item is a stored format: a new field needs a default."""

    name: str
    title: str
    tables: tuple[Table, ...]
    """Those whose rows it carries. A test fails for a table that no section accounts for."""
    item: type[Message]
    export: Callable[[Connection, Owner], Sequence[Message]]
    restore: Callable[[Connection, Owner, list[Any]], int]
    """Adds the items that are new, and returns how many."""
    check: Callable[[list[Any], Owner], Iterable[Any]] = lambda items, _: items
    """The slow part, which has no store. It refuses each item, or readies it for `restore`."""


def check_count(items: Sized, most: int) -> None:
    """Refuse a list that is longer than a player may keep."""
    if len(items) > most:
        raise RefusedError("limit", f"there are {len(items):,}, and at most {most:,} can be kept")
