"""Score pads. Only what people entered is stored; the score is worked out afresh."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, Text, cast, delete, func, insert, select, update

from spades.app.base.caller import PlayerId
from spades.app.base.codes import hash_of
from spades.app.base.errors import RefusedError
from spades.app.base.store.damage import Decoder
from spades.app.base.versions import VERSION_LENGTH, after_a_save, origin_of
from spades.app.pads.messages import PadEntries, StoredEntries
from spades.app.pads.schema import pads
from spades.rules.rules_text import rules_from_mapping


@dataclass(frozen=True)
class StoredPad:
    """A row of `pads`."""

    id: int
    revision: int
    entries: StoredEntries
    updated_at: float
    versions: str
    """Empty for a pad that has not been saved since versions came in."""

    def __post_init__(self) -> None:
        rules_from_mapping(self.entries.rules)

    @property
    def origin(self) -> str:
        """What all its copies share: its first version, or else its names and rules."""
        return _origin(self.entries, self.versions)


_PAD = Decoder(StoredPad, "score pad")


def count_pads(connection: Connection, player: PlayerId) -> int:
    """How many pads a player has."""
    return connection.scalar(select(func.count()).where(pads.c.player == player)) or 0


def size_of_pads(connection: Connection, player: PlayerId) -> int:
    """How many characters listing a player's pads would read."""
    size = func.sum(func.length(cast(pads.c.entries, Text)))
    return connection.scalar(select(size).where(pads.c.player == player)) or 0


def add_pad(
    connection: Connection, player: PlayerId, entries: PadEntries, now: float, versions: str
) -> int:
    """Store a new pad at revision 0, and return its id."""
    row = {"player": player, "revision": 0} | _row(entries, now, versions)
    return int(connection.execute(insert(pads).returning(pads.c.id), row).scalar_one())


def load_pad(connection: Connection, player: PlayerId, pad_id: int) -> StoredPad:
    """One of a player's pads."""
    row = connection.execute(select(pads).filter_by(id=pad_id, player=player)).first()
    if row is None:
        raise RefusedError("missing", "You have no such score pad")
    return _PAD.row(row, pad_id)


def update_pad(connection: Connection, pad: StoredPad, entries: PadEntries, now: float) -> None:
    """Store a pad's next revision."""
    versions = after_a_save(pad.versions or pad.origin)
    row = {"revision": pad.revision + 1} | _row(entries, now, versions)
    connection.execute(update(pads).where(pads.c.id == pad.id), row)


def delete_pad(connection: Connection, player: PlayerId, pad_id: int) -> None:
    """Throw a pad away."""
    own = delete(pads).where(pads.c.id == pad_id, pads.c.player == player)
    if not connection.execute(own).rowcount:
        raise RefusedError("missing", "You have no such score pad")


def list_pads(
    connection: Connection,
    player: PlayerId,
    damaged: list[str] | None = None,
    origins: Collection[str] = (),
) -> list[StoredPad]:
    """A player's pads, newest first. Given `origins`, it leaves out most that have another."""
    own = select(pads).where(pads.c.player == player).order_by(pads.c.updated_at.desc())
    if origins:
        own = own.where(pads.c.origin.in_({"", *origins}))
    return _PAD.rows(connection.execute(own), damaged)


def as_stored(entries: PadEntries) -> dict[str, object]:
    """Entries as JSON values, which are equal for the same entries however they were written."""
    rules = rules_from_mapping(entries.rules).changes()
    return entries.model_dump(mode="json", exclude={"revision"}) | {"rules": rules}


def _origin(entries: PadEntries, versions: str) -> str:
    start = entries.names, sorted(entries.rules.items())
    return origin_of(versions) or hash_of(ascii(start))[:VERSION_LENGTH]


def _row(entries: PadEntries, now: float, versions: str) -> dict[str, object]:
    stored = as_stored(entries)
    origin = _origin(entries.model_copy(update={"rules": stored["rules"]}), versions)
    return {"entries": stored, "updated_at": now, "versions": versions, "origin": origin}
