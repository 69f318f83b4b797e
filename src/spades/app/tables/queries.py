"""Tables in the store. Each save names the revision that it follows, so no game can fork."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import Connection, Exists, Select, bindparam, delete, exists, insert, select, update

from spades.app.base.caller import PlayerId
from spades.app.base.codes import new_code
from spades.app.base.errors import StaleError
from spades.app.base.store.damage import DamagedError, Decoder, skipping
from spades.app.tables.departures import note_departures
from spades.app.tables.games import add_match, load_match, update_match
from spades.app.tables.kinds import KINDS
from spades.app.tables.schema import games, members, tables
from spades.app.tables.table import Status, Table
from spades.rules.seats import Seat

LISTED_TABLES = 50
REMATCH_SECONDS = 24 * 3600
"""How long after its last change a finished table with other people at it is still listed."""

DOCUMENT = Decoder(Table, "table")
"""A table is stored as its fields in JSON: a new one needs a default, and a rename a migration."""
_UPDATE = update(tables).where(
    tables.c.code == bindparam("table_code"), tables.c.revision == bindparam("follows")
)


@dataclass(frozen=True)
class _Standing:
    updated_at: float
    hands: int | None
    scores: dict[str, int] | None
    ended_at: float | None
    turn: Seat | None


@dataclass(frozen=True)
class UnfinishedTable:
    """A table without its game, which only a replay could give, and that game's score."""

    table: Table
    hands: int
    scores: dict[str, int] | None
    is_over: bool
    turn: Seat | None


_STANDING = Decoder(_Standing, "table")


def add_table(connection: Connection, table: Table) -> Table:
    """Store a new table and its game, under another code if its own is taken."""
    table = _with_free_code(connection, table)
    if table.match:
        add_match(connection, table.match, table.kind, table.code)
    _insert(connection, table)
    table.kind.record(connection, None, table)
    return table


def add_table_for_game(connection: Connection, table: Table) -> Table:
    """Store a new table for a game that is stored already."""
    table = _with_free_code(connection, table)
    assert table.match
    connection.execute(update(games).filter_by(id=table.match.id), {"table_code": table.code})
    _insert(connection, table)
    return table


def update_table(connection: Connection, before: Table, after: Table, changes: int = 1) -> Table:
    """Store the result of so many changes, unless the stored table is no longer `before`."""
    after = after.but(revision=before.revision + changes)
    row = _row(after)
    same_game = _has_same_game(before, after)
    if after.match and not same_game:
        add_match(connection, after.match, after.kind, after.code)
    else:
        del row["game_id"]
    where = {"table_code": after.code, "follows": before.revision}
    if not connection.execute(_UPDATE, where | row).rowcount:
        raise StaleError
    if same_game and before.match and after.match and after.match is not before.match:
        update_match(connection, before.match, after.match, after.kind)
    if after.people != before.people:
        _set_members(connection, after)
        note_departures(connection, before, after)
    if not is_move(before, after):
        after.kind.record(connection, before, after)
    return after


def is_move(before: Table, after: Table) -> bool:
    """Whether a change only moves a game on, and so writes no rows but its table's and game's."""
    return _has_same_game(before, after) and after.in_game and after.people == before.people


def rewrite_table(connection: Connection, code: str, change: Callable[[Table], Table]) -> None:
    """Change a table's people or kind, with no replay of its game. A damaged one is left alone."""
    document = connection.scalar(select(tables.c.document).where(tables.c.code == code))
    with suppress(DamagedError):
        table = change(DOCUMENT.text(document or "", code))
        saved = update(tables).where(tables.c.code == code).values(revision=tables.c.revision + 1)
        connection.execute(saved, {"document": _document(table), "kind": table.kind.name})
        _set_members(connection, table)


def load_table(connection: Connection, code: str) -> Table | None:
    """The stored table with this code."""
    row = connection.execute(select(tables).where(tables.c.code == code)).first()
    if row is None:
        return None
    match = load_match(connection, row.game_id) if row.game_id else None
    table = DOCUMENT.text(row.document, code)
    return replace(table, match=match, revision=row.revision, changed_at=row.updated_at)


def readable_table(connection: Connection, code: str) -> Table | None:
    """As `load_table`, for work on many tables that a damaged one must not stop."""
    with suppress(DamagedError):
        return load_table(connection, code)
    return None


def hands_at(connection: Connection, code: str) -> int:
    """How many hands loading a table would replay."""
    hands = select(games.c.hands).join_from(tables, games).where(tables.c.code == code)
    found = connection.scalar(hands)
    return found if isinstance(found, int) else 0


def revision_of(connection: Connection, code: str) -> int | None:
    """How many times a table has been saved."""
    revision: int | None = connection.scalar(select(tables.c.revision).where(tables.c.code == code))
    return revision


def tables_of(player: PlayerId) -> Select[str]:
    """A query for the codes of the tables that a player has joined."""
    return select(members.c.table_code).where(members.c.player == player)


def has_company(player: PlayerId) -> Exists:
    """In a query of tables: whether anyone else has joined one."""
    others = members.alias("others")
    return exists().where(others.c.table_code == tables.c.code, others.c.player != player)


def open_tables(
    connection: Connection, player: PlayerId, now: float, damaged: list[str] | None = None
) -> list[UnfinishedTable]:
    """A player's tables that have more to play, or where friends wait, newest first."""
    listed_kinds = [kind.name for kind in KINDS.values() if kind.on_home]
    friends_wait = has_company(player) & (tables.c.updated_at > now - REMATCH_SECONDS)
    rows = connection.execute(
        select(*tables.c["code", "document", "updated_at", "turn"])
        .add_columns(*games.c["hands", "scores", "ended_at"])
        .select_from(members.join(tables).outerjoin(games))
        .where(members.c.player == player, tables.c.kind.in_(listed_kinds))
        .where(
            tables.c.status != Status.FINISHED, (tables.c.status != Status.REMATCH) | friends_wait
        )
        .order_by(tables.c.updated_at.desc())
        .limit(LISTED_TABLES)
    )
    listed = []
    for row in rows:
        with skipping(row.code, damaged):
            table, game = DOCUMENT.text(row.document, row.code), _STANDING.row(row, row.code)
            if not table.but(changed_at=now).is_closed:
                table, is_over = table.but(changed_at=game.updated_at), game.ended_at is not None
                listed.append(
                    UnfinishedTable(table, game.hands or 0, game.scores, is_over, game.turn)
                )
    return listed


def unlist_table(connection: Connection, code: str, player: PlayerId) -> None:
    """Take a table that cannot be opened off a player's list."""
    connection.execute(
        delete(members).where(members.c.table_code == code, members.c.player == player)
    )


def _has_same_game(before: Table, after: Table) -> bool:
    return bool(before.match and after.match and before.match.id == after.match.id)


def _with_free_code(connection: Connection, table: Table) -> Table:
    while revision_of(connection, table.code) is not None:
        table = replace(table, code=new_code())
    return table


def _insert(connection: Connection, table: Table) -> None:
    connection.execute(insert(tables), {"code": table.code, "kind": table.kind.name} | _row(table))
    _set_members(connection, table)


def _document(table: Table) -> str:
    return DOCUMENT.adapter.dump_json(table, exclude={"match", "revision", "changed_at"}).decode()


def _row(table: Table) -> dict[str, object]:
    return {
        "revision": table.revision,
        "document": _document(table),
        "status": table.status,
        "game_id": table.match.id if table.match else None,
        "updated_at": table.changed_at,
        "turn": table.turn,
    }


def _set_members(connection: Connection, table: Table) -> None:
    connection.execute(delete(members).where(members.c.table_code == table.code))
    for player in {person.player for person in table.people}:
        connection.execute(insert(members), {"table_code": table.code, "player": player})
