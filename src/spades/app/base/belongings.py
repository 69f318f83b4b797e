"""How a feature says what it keeps for a player. `spades.app.belongings` does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from pydantic import Field
from sqlalchemy import Connection, Table

from spades.app.base.allowance import ROW_BYTES
from spades.app.base.caller import PlayerId
from spades.app.base.limits import Limits
from spades.app.base.messages import Message

Moment: TypeAlias = Annotated[float, Field(ge=0, lt=2**35)]
"""Seconds since 1970, within the years that a date can show."""
Points: TypeAlias = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Word: TypeAlias = Annotated[str, Field(pattern=r"^[\w./ -]{1,64}$")]


@dataclass(frozen=True)
class Owner:
    """Whose things they are, and where."""

    player: PlayerId
    is_personal: bool
    """On their own device, a player may read any secret and claim any result."""
    limits: Limits
    now: float


Saved = TypeVar("Saved", bound=Message)
Thing = TypeVar("Thing")
Sections: TypeAlias = Mapping[str, list[Any]]
"""A backup's lists, as JSON values."""


class Extra(NamedTuple):
    """A small write that a restore may do without."""

    size: int
    add: Callable[[Connection], None]


class LeftOut(StrEnum):
    """Why a backup does not hold a thing."""

    DAMAGED = "damaged"
    UNDER_WAY = "under-way"
    """The file would show cards that are still a secret."""


class Belongings:
    """A feature's rows. Those with a `player` column change hands, and are deleted, by default."""

    tables: ClassVar[tuple[Table, ...]]
    """A test fails for a stored table that no feature accounts for."""

    def check_merge(self, connection: Connection, source: PlayerId, target: PlayerId) -> None:
        """Refuse to merge two players, if anything stands in the way."""

    def hand_over(self, connection: Connection, source: PlayerId, target: PlayerId) -> None:
        """Do whatever else it takes to give one player's things to another."""

    def settle(self, connection: Connection, player: PlayerId) -> None:
        """Bring into line whatever follows from a player's things, after a merge."""

    def forget(self, connection: Connection, owner: Owner) -> None:
        """Do whatever else it takes to delete a player."""


class Section(Belongings, ABC, Generic[Saved, Thing]):
    """Things that travel: a list in a backup. Restoring and linking a device merge them alike."""

    name: ClassVar[str]
    title: ClassVar[str]
    saved: type[Saved]
    """An item of the list. It is a stored format, so a new field needs a default."""

    @abstractmethod
    def identity(self, thing: Thing) -> Hashable:
        """What all copies of a thing have in common, wherever they have been."""

    @abstractmethod
    def covers(self, one: Thing, other: Thing) -> bool:
        """Whether a copy stands in place of another. Where neither does, both are kept."""

    @abstractmethod
    def held(self, connection: Connection, player: PlayerId, like: Sequence[Thing]) -> list[Thing]:
        """A player's things. Given any `like`, it may leave out those of another identity."""

    @abstractmethod
    def add(self, connection: Connection, owner: Owner, thing: Thing) -> None:
        """Store a thing that came from a backup."""

    @abstractmethod
    def remove(self, connection: Connection, player: PlayerId, thing: Thing) -> None:
        """Delete a thing that `held` gave."""

    @abstractmethod
    def export(self, connection: Connection, owner: Owner) -> Iterable[Saved | LeftOut]:
        """The list for a backup."""

    @abstractmethod
    def read(self, sections: Sections, owner: Owner) -> Iterable[Thing]:
        """Check a backup's list, one thing at a time. It has no store, and so may be slow."""

    @abstractmethod
    def most(self, limits: Limits) -> int:
        """How many things a server keeps for a player."""

    def size(self, thing: Thing) -> int:
        """About how many bytes `add` stores."""
        return ROW_BYTES

    def extras(self, owner: Owner, thing: Thing) -> Iterable[Extra]:
        """What came with a thing, but could be worked out again. It is stored after the thing."""
        return ()

    def count(self, things: Sequence[Thing]) -> int:
        """How many items of the list some things are."""
        return len(things)

    def items(self, sections: Sections) -> Iterator[Saved]:
        """This section's list in a backup."""
        return map(self.saved.model_validate, sections.get(self.name, ()))
