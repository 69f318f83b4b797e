"""Games, with their reviews and mistakes, and the tables of those under way."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, create_engine, delete, insert, select, update

from spades.app.backup import saved_games
from spades.app.backup.saved_games import SavedGame, day_in
from spades.app.backup.section import Owner, Section, check_count
from spades.app.errors import RefusedError
from spades.app.store import schema
from spades.app.store.dialect import upsert
from spades.app.store.games import add_match
from spades.app.store.reviews import save_review
from spades.app.store.schema import dailies, games, history, members, mistakes, tables
from spades.app.store.tables import add_table
from spades.app.tables.kinds import IMPORT, KINDS
from spades.app.tables.table import Table
from spades.rules.errors import SpadesError

_GAME_TABLES = (games, schema.sitters, history, schema.reviews, mistakes)
_MOST_UNDER_WAY = 1000


@dataclass(frozen=True)
class _Ready:
    """A checked game, as the rows that it will have."""

    saved: SavedGame
    rows: dict[str, list[dict[str, Any]]]
    table: Table | None


def _check(items: list[SavedGame], owner: Owner) -> Iterator[_Ready]:
    """Store each game in a scratch database, so that the real one is held only to copy rows."""
    check_count(items, owner.limits.imported_games)
    check_count([item for item in items if item.table], _MOST_UNDER_WAY)
    engine = create_engine("sqlite://")
    try:
        schema.metadata.create_all(engine)
        with engine.connect() as scratch:
            for item in items:
                try:
                    yield _ready(scratch, item, owner)
                except SpadesError as error:
                    day = datetime.fromtimestamp(item.started_at, UTC).date()
                    raise RefusedError("invalid", f"{error} (a game begun on {day})") from None
                scratch.rollback()
    finally:
        engine.dispose()


def _ready(scratch: Connection, saved: SavedGame, owner: Owner) -> _Ready:
    kind, match = saved_games.kind_of(saved, owner), saved_games.match_of(saved, owner)
    table = saved_games.table_of(saved, match, kind, owner)
    add_match(scratch, table.match if table and table.match else match, kind, None)
    scratch.execute(update(games), {"bots": saved.bots})
    people = {"opponents": "people"} if saved.against_people else {}
    scratch.execute(update(history), {"helped": saved.helped} | people)
    for review in saved_games.reviews_of(saved, match):
        save_review(scratch, match.id, review)
    for mistake in saved.mistakes:
        upsert(scratch, mistakes, {"player": owner.player, "game_id": match.id} | dict(mistake))
    rows = {
        one.name: [
            {name: value for name, value in row.items() if value is not None}
            for row in scratch.execute(select(one)).mappings()
        ]
        for one in _GAME_TABLES
    }
    slim = saved.model_copy(update={"reviews": "", "mistakes": []})
    return _Ready(slim, rows, table and replace(table, match=None))


def _restore(connection: Connection, owner: Owner, items: list[_Ready]) -> int:
    """A game is known by its start and its seed, since its id may differ from store to store."""
    known: dict[tuple[float, str], list[tuple[str, str, bool]]] = {}
    for row in connection.execute(
        select(*games.c["id", "started_at", "seed", "actions", "ended_at"])
        .join_from(history, games)
        .where(history.c.player == owner.player)
    ):
        copy = (row.id, row.actions, row.ended_at is not None)
        known.setdefault((row.started_at, row.seed), []).append(copy)
    days = connection.scalars(select(dailies.c.day).where(dailies.c.player == owner.player))
    attempted = set(map(str, days))
    added = 0
    for item in items:
        saved, is_over = item.saved, item.saved.ended_at is not None
        copies = known.setdefault((saved.started_at, saved.seed), [])
        if any(_continues(actions, saved.actions) for _, actions, _ in copies):
            continue
        is_second_attempt = KINDS[saved.kind].must_finish and day_in(saved.seed) in attempted
        behind = [
            id_ for id_, actions, over in copies if not over and _continues(saved.actions, actions)
        ]
        if behind and _is_alone_in(connection, owner, behind[0]):
            connection.execute(delete(tables).where(tables.c.game_id == behind[0]))
            connection.execute(delete(games).where(games.c.id == behind[0]))
        elif not is_over and (copies or is_second_attempt):
            continue
        copies.append((_add(connection, item), saved.actions, is_over))
        added += 1
    if added:
        check_count(
            [copy for copies in known.values() for copy in copies], owner.limits.imported_games
        )
    return added


def _continues(actions: str, earlier: str) -> bool:
    return not earlier or f"{actions} ".startswith(f"{earlier} ")


def _is_alone_in(connection: Connection, owner: Owner, game_id: str) -> bool:
    """Whether nobody else has played a game or sits at its table, so that it may be replaced."""
    played = select(schema.sitters.c.player).where(schema.sitters.c.game_id == game_id)
    seated = select(members.c.player).join(tables).where(tables.c.game_id == game_id)
    kind = connection.scalar(select(games.c.kind).where(games.c.id == game_id))
    people = set(connection.scalars(played.union(seated)))
    return people == {owner.player} and not KINDS[kind or IMPORT.name].fixed_seats


def _add(connection: Connection, item: _Ready) -> str:
    """Copy a game's rows. It keeps its id where that is free, since its rating names it."""
    is_taken = connection.scalar(select(games.c.id).where(games.c.id == item.saved.id))
    game_id: str = item.rows[games.name][0]["id"] if is_taken else item.saved.id
    for table in _GAME_TABLES:
        for row in item.rows[table.name]:
            connection.execute(
                insert(table), row | {"id" if table is games else "game_id": game_id}
            )
    if item.table:
        code = add_table(connection, item.table).code
        connection.execute(update(tables).where(tables.c.code == code), {"game_id": game_id})
        connection.execute(update(games).where(games.c.id == game_id), {"table_code": code})
    return game_id


SECTION = Section(
    "games",
    "Games",
    (*_GAME_TABLES, tables, members),
    SavedGame,
    saved_games.saved_games,
    _restore,
    _check,
)
