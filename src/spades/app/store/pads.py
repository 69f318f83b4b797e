"""Score pads. Only what people entered is stored; the score is worked out afresh."""

from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from spades.app.catalogue import rules_in_force
from spades.app.errors import RefusedError, StaleError
from spades.app.messages.home import PadSummary
from spades.app.messages.names import salvage_name
from spades.app.messages.pads import PadChange, PadEntries
from spades.app.store.damage import reading, skipping
from spades.app.store.schema import pads
from spades.app.tables.table import PlayerId
from spades.rules.rules_text import rules_from_mapping


def add_pad(
    connection: Connection, player: PlayerId, entries: PadEntries, most: int, now: float
) -> int:
    """Store a new pad at revision 0, and return its id."""
    if connection.execute(select(func.count()).where(pads.c.player == player)).scalar_one() >= most:
        raise RefusedError("limit", f"You can keep at most {most} score pads: delete one first")
    row = {"player": player} | _row(entries, 0, now)
    pad_id: int = connection.execute(insert(pads).returning(pads.c.id), row).scalar_one()
    return pad_id


def load_pad(connection: Connection, player: PlayerId, pad_id: int) -> PadChange:
    """A player's pad, with its revision."""
    row = connection.execute(
        select(pads).where(pads.c.id == pad_id, pads.c.player == player)
    ).first()
    if row is None:
        raise RefusedError("missing", "You have no such score pad")
    with reading("score pad", pad_id):
        names = [salvage_name(name) for name in row.entries["names"]]
        return PadChange(revision=row.revision, **row.entries | {"names": names})


def update_pad(
    connection: Connection, player: PlayerId, pad_id: int, change: PadChange, now: float
) -> int:
    """Replace a pad's entries, and return its new revision. A repeat changes nothing."""
    stored = load_pad(connection, player, pad_id)
    if stored.revision == change.revision + 1 and _entries(stored) == _entries(change):
        return stored.revision
    unchanged = update(pads).where(pads.c.id == pad_id, pads.c.revision == change.revision)
    if not connection.execute(unchanged, _row(change, change.revision + 1, now)).rowcount:
        raise StaleError("This score pad has been changed elsewhere: reload it")
    return change.revision + 1


def delete_pad(connection: Connection, player: PlayerId, pad_id: int) -> None:
    """Throw a pad away."""
    own = delete(pads).where(pads.c.id == pad_id, pads.c.player == player)
    if not connection.execute(own).rowcount:
        raise RefusedError("missing", "You have no such score pad")


def list_pads(
    connection: Connection, player: PlayerId, damaged: list[str] | None = None
) -> list[PadSummary]:
    """A player's pads, newest first."""
    rows = connection.execute(
        select(pads).where(pads.c.player == player).order_by(pads.c.updated_at.desc())
    )
    listed = []
    for row in rows:
        with skipping("score pad", row.id, damaged):
            listed.append(_summary(row))
    return listed


def _summary(row: Row[Any]) -> PadSummary:
    return PadSummary(
        id=row.id,
        names=row.entries["names"],
        rules_name=(rules := rules_in_force(rules_from_mapping(row.entries["rules"]))).name,
        options=rules.options,
        hands=sum(hand["tricks"] is not None for hand in row.entries["hands"]),
        updated_at=row.updated_at,
    )


def _row(entries: PadEntries, revision: int, now: float) -> dict[str, object]:
    return {"revision": revision, "entries": _entries(entries), "updated_at": now}


def _entries(entries: PadEntries) -> dict[str, object]:
    rules = rules_from_mapping(entries.rules).changes()
    return entries.model_dump(mode="json", exclude={"revision"}) | {"rules": rules}
