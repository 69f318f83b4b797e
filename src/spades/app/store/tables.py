"""Tables. Each save names the revision that it follows, so two servers cannot fork a game."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, delete, exists, insert, select, update

from spades.app.catalogue import rules_in_force
from spades.app.errors import StaleError
from spades.app.messages.home import OpenTable, SideTotal
from spades.app.store import boards, ratings
from spades.app.store.damage import DamagedError, reading, skipping
from spades.app.store.games import add_match, load_match, update_match
from spades.app.store.schema import games, members, tables
from spades.app.tables.kinds import KINDS
from spades.app.tables.table import PlayerId, Table, new_code
from spades.rules.wording import title_of

LISTED_TABLES = 50
REMATCH_SECONDS = 24 * 3600
"""How long after its last change a finished table with other people at it is still listed."""

_DOCUMENT = TypeAdapter(Table)
"""A table is stored as its fields in JSON: a new one needs a default, and a rename a migration."""
_UPDATE = update(tables).where(
    tables.c.code == bindparam("table_code"), tables.c.revision == bindparam("follows")
)


def add_table(connection: Connection, table: Table) -> Table:
    """Store a new table, under another code if its own is taken."""
    while revision_of(connection, table.code) is not None:
        table = replace(table, code=new_code())
    if table.match:
        add_match(connection, table.match, table.kind, table.code)
    connection.execute(insert(tables), {"code": table.code, "kind": table.kind.name} | _row(table))
    _set_members(connection, table)
    if table.match and table.kind.duplicate:
        boards.enter(connection, table)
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
        update_match(connection, before.match, after.match)
    if after.people != before.people:
        _set_members(connection, after)
    if not is_move(before, after):
        _count_results(connection, before, after)
    return after


def is_move(before: Table, after: Table) -> bool:
    """Whether a change only moves a game on, and so writes no rows but its table's and game's."""
    return _has_same_game(before, after) and after.in_game and after.people == before.people


def load_table(connection: Connection, code: str) -> Table | None:
    """The stored table with this code."""
    row = connection.execute(select(tables).where(tables.c.code == code)).first()
    if row is None:
        return None
    match = load_match(connection, row.game_id) if row.game_id else None
    with reading("table", code):
        table = read_document(row.document)
    return replace(table, match=match, revision=row.revision, changed_at=row.updated_at)


def readable_table(connection: Connection, code: str) -> Table | None:
    """As `load_table`, for work on many tables that a damaged one must not stop."""
    with suppress(DamagedError):
        return load_table(connection, code)
    return None


def revision_of(connection: Connection, code: str) -> int | None:
    """How many times a table has been saved."""
    revision: int | None = connection.scalar(select(tables.c.revision).where(tables.c.code == code))
    return revision


def open_tables(
    connection: Connection, player: PlayerId, now: float, damaged: list[str] | None = None
) -> list[OpenTable]:
    """A player's ordinary tables whose game is not over, or where friends wait, newest first."""
    listed_kinds = [kind.name for kind in KINDS.values() if kind.on_home]
    one_off = [kind.name for kind in KINDS.values() if kind.fixed_seats]
    others = members.alias("others")
    has_company = exists().where(others.c.table_code == tables.c.code, others.c.player != player)
    may_rematch = tables.c.kind.not_in(one_off) & (tables.c.updated_at > now - REMATCH_SECONDS)
    is_open = (
        games.c.ended_at.is_(None) | (has_company & may_rematch) | boards.any_left(player, now)
    )
    rows = connection.execute(
        select(*tables.c["code", "document", "updated_at"], *games.c["hands", "scores", "ended_at"])
        .select_from(members.join(tables).outerjoin(games))
        .where(members.c.player == player, tables.c.kind.in_(listed_kinds), is_open)
        .order_by(tables.c.updated_at.desc())
        .limit(LISTED_TABLES)
    )
    listed = []
    for row in rows:
        with skipping("table", row.code, damaged):
            listed.append(_open_table(row, player))
    return listed


def unlist_table(connection: Connection, code: str, player: PlayerId) -> None:
    """Take a table that cannot be opened off a player's list."""
    connection.execute(
        delete(members).where(members.c.table_code == code, members.c.player == player)
    )


def read_document(document: str) -> Table:
    """A stored table, without its game."""
    return _DOCUMENT.validate_json(document)


def _count_results(connection: Connection, before: Table, after: Table) -> None:
    """A result is stored with the change that settles it, and so exactly once."""
    if after.kind.rated:
        ratings.rate_change(connection, before, after)
    if after.kind.duplicate and after.match and before.match is None:
        boards.enter(connection, after)
    if after.kind.duplicate and after.is_over and before.in_game:
        boards.score_board(connection, after)


def _open_table(row: Row[Any], player: PlayerId) -> OpenTable:
    table = read_document(row.document)
    rules, person = table.setup.rules, table.person_of(player)
    own_side = rules.side_of(person.seat) if person and person.seat else None
    finished = row.ended_at is not None
    # After a game the seats and rules may have changed, so its score is not theirs.
    scores = (None if finished else row.scores) or dict.fromkeys(rules.sides, 0)
    return OpenTable(
        code=table.code,
        shared=table.shared,
        rules_name=title_of(rules),
        options=rules_in_force(rules).options,
        target=rules.target,
        hand_number=0 if finished else row.hands or 0,
        scores=[SideTotal(side=s, score=scores[s], yours=s == own_side) for s in scores],
        people=[other.name for other in table.people if other is not person],
        updated_at=row.updated_at,
        finished=finished,
        kind=table.kind.name,
    )


def _has_same_game(before: Table, after: Table) -> bool:
    return bool(before.match and after.match and before.match.id == after.match.id)


def _row(table: Table) -> dict[str, object]:
    return {
        "revision": table.revision,
        "document": _DOCUMENT.dump_json(
            table, exclude={"match", "revision", "changed_at"}
        ).decode(),
        "game_id": table.match.id if table.match else None,
        "updated_at": table.changed_at,
    }


def _set_members(connection: Connection, table: Table) -> None:
    connection.execute(delete(members).where(members.c.table_code == table.code))
    for person in table.people:
        connection.execute(insert(members), {"table_code": table.code, "player": person.player})
