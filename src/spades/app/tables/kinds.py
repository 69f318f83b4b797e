"""What a table is for. A feature subclasses `Kind`, and its fields are the table's subject."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeAlias

from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator, TypeAdapter
from sqlalchemy import Connection

from spades.app.base.caller import PlayerId
from spades.rules.actions import Action
from spades.rules.seats import Seat
from spades.rules.view import View

if TYPE_CHECKING:
    from spades.app.tables.table import Table

KINDS: dict[str, type["Kind"]] = {}
"""Every kind, by name."""


@dataclass(frozen=True)
class Kind:
    """What a table allows, and what becomes of its games. The fields are stored with the table."""

    name: ClassVar[str]
    """As it is stored and sent."""
    hands: ClassVar[int | None] = None
    """A game stops after this many hands, winner or not."""
    hints: ClassVar[bool] = True
    """At a shared table the host must allow them too."""
    undo: ClassVar[bool] = True
    """Never at a shared table."""
    tracker: ClassVar[bool] = True
    """The card tracker is offered. Never at a shared table."""
    must_finish: ClassVar[str | None] = None
    """Why its game can be neither left nor deleted before the end."""
    no_rematch: ClassVar[str] = "This table has played its last hand"
    in_history: ClassVar[bool] = True
    """Its game enters its players' histories, and has a record."""
    in_statistics: ClassVar[bool] = True
    on_home: ClassVar[bool] = True
    """Home lists it among the games to continue."""
    shows_seed: ClassVar[bool] = True
    """A won game shows its seed. One that shares its deals with other games must not."""
    public_seed: ClassVar[bool] = False
    """Anyone can know its cards, so a backup may hold its game before the end."""
    takes_guests: ClassVar[bool] = False
    """Others play it on its owner's device, so even there no backup holds it before the end."""
    fixed_seats: ClassVar[bool] = False
    """Nobody chooses its setup, and from the first deal nobody joins, moves or watches."""
    counts_absence: ClassVar[bool] = False
    """The table counts the turns that a bot takes for a person."""
    one_device: ClassVar[bool] = False
    """Its people are all one player's, and each is shown their cards only on asking."""
    repeatable: ClassVar[bool] = False
    """Played alone, its bots' seeds follow from one number, which a link can carry."""

    def __init_subclass__(cls) -> None:
        KINDS[cls.name] = cls

    def game_count(self) -> int | None:
        """How many games the table plays. None is as many as its people like."""
        return 1

    def closing_time(self) -> float | None:
        """When play stops, finished or not."""
        return None

    def runs_on_device_of(self, player: PlayerId) -> bool:
        """Whether the table lives on a player's own device, so that nobody else can be them."""
        return False

    def next_game(self, table: "Table") -> tuple["Table", str | None]:
        """The table as its next game begins, and that game's seed if it is settled."""
        return table, None

    def own_bots(self) -> Mapping[Seat, str]:
        """The names of the runtime's own bots that play here, in place of levels."""
        return {}

    def scripted_action(self, view: View) -> Action | None:
        """What a bot must do, in place of choosing."""
        return None

    def snapshot_fields(self) -> dict[str, Any]:
        """What it adds to a `Snapshot`."""
        return {}

    def coach_fields(self, view: View) -> dict[str, Any]:
        """What it adds to a seat's `TableCoach`."""
        return {}

    def record(self, connection: Connection, before: "Table | None", after: "Table") -> None:
        """Store what follows from a new table, or from any change but a move, or refuse it."""

    def saved_subject(self) -> str | None:
        """The subject in a backup, from which `resume` makes the table again."""
        return None

    @classmethod
    def resume(cls, table: "Table", subject: str) -> "Table | None":
        """An ordinary table with a game from a backup, as one of this kind. None if unfit."""
        return None


@dataclass(frozen=True)
class Ordinary(Kind):
    """A table for its own sake, alone or with friends."""

    name = "play"
    repeatable = True

    def game_count(self) -> None:
        return None

    @classmethod
    def resume(cls, table: "Table", subject: str) -> "Table":
        return table


@cache
def _adapter(name: str) -> TypeAdapter[Kind]:
    return TypeAdapter(KINDS[name])


def _known(name: str) -> str:
    if name not in KINDS:
        raise ValueError(f"a game is of a kind that is unknown here, {name}")
    return name


def _read(stored: object) -> Kind:
    if not isinstance(stored, dict):
        raise ValueError("A kind is stored as an object")
    return _adapter(_known(str(stored.get("name")))).validate_python(stored)


def _write(kind: Kind) -> dict[str, object]:
    return {"name": kind.name, **vars(kind)}


KindName: TypeAlias = Annotated[str, Field(max_length=64), AfterValidator(_known)]
StoredKind: TypeAlias = Annotated[Kind, PlainValidator(_read), PlainSerializer(_write)]
ORDINARY = Ordinary()
