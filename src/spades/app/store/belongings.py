"""What belongs to a player, and the two things done to all of it: merging and deleting.

A table joins the list by having a column named `player`. The profile is a row of `players`.
"""

import secrets
from dataclasses import replace

from sqlalchemy import Column, Connection, Select, delete, exists, func, select, update

from spades.app.errors import RefusedError
from spades.app.store import schema
from spades.app.store.daily_scores import recounting
from spades.app.store.devices import DeviceId, devices_of, start_afresh
from spades.app.store.dialect import upsert
from spades.app.store.players import load_profile
from spades.app.store.ratings import rerate
from spades.app.store.schema import blocks, events, games, members, players, sitters, tables
from spades.app.store.seekers import stop_search
from spades.app.store.tables import readable_table, update_table
from spades.app.tables import seating
from spades.app.tables.table import PlayerId

OWNED = tuple(table for table in schema.metadata.sorted_tables if "player" in table.c)
FORMER_PLAYER = "Former player"


def merge_players(connection: Connection, source: PlayerId, target: PlayerId, now: float) -> None:
    """Give `target` all that `source` has. Where both have a thing, `target` keeps its own."""
    both_playing = _games_of(source).intersect(_games_of(target))
    under_way = exists().where(games.c.id.in_(both_playing), games.c.ended_at.is_(None))
    if connection.scalar(select(under_way.where(tables.c.game_id == games.c.id))):
        raise RefusedError("illegal", "Both devices have a seat in one game: finish that first")
    for code in connection.scalars(_tables_of(source).intersect(_tables_of(target))).all():
        _leave(connection, code, source, now)
    stop_search(connection, source)
    _merge_profiles(connection, source, target)
    # An id is too long to occur in a table's document as anything else.
    document = func.replace(tables.c.document, source, target)
    connection.execute(
        update(tables)
        .where(tables.c.code.in_(_tables_of(source)))
        .values(document=document, revision=tables.c.revision + 1)
    )
    connection.execute(delete(schema.device_codes).where(schema.device_codes.c.player == source))
    for column in (*(table.c.player for table in OWNED), blocks.c.blocked, events.c.maker):
        _hand_over(connection, column, source, target)
    _disown_entries(connection, source)
    _delete_owned(connection, source)
    connection.execute(delete(blocks).where(blocks.c.player == target, blocks.c.blocked == target))
    rerate(connection, target)


def delete_player(connection: Connection, player: PlayerId, device: DeviceId, now: float) -> None:
    """Delete all that is a player's. Games that others played too stay theirs, without the name."""
    with_others = members.alias()
    company = exists().where(
        with_others.c.table_code == tables.c.code, with_others.c.player != player
    )
    connection.execute(delete(tables).where(tables.c.code.in_(_tables_of(player)), ~company))
    for code in connection.scalars(_tables_of(player)).all():
        _leave(connection, code, player, now)
    stop_search(connection, player)
    _delete_games(connection, player)
    connection.execute(
        update(schema.entries).where(schema.entries.c.player == player), {"name": FORMER_PLAYER}
    )
    _disown_entries(connection, player)
    connection.execute(update(events).where(events.c.maker == player), {"maker": ""})
    for one in {device, *devices_of(connection, player)}:
        start_afresh(connection, one)
    _delete_owned(connection, player)


def _games_of(player: PlayerId) -> Select[str]:
    return select(sitters.c.game_id).where(sitters.c.player == player)


def _tables_of(player: PlayerId) -> Select[str]:
    return select(members.c.table_code).where(members.c.player == player)


def _leave(connection: Connection, code: str, player: PlayerId, now: float) -> None:
    table = readable_table(connection, code)
    if table and (person := table.person_of(player)):
        table = replace(table, changed_at=now)
        update_table(connection, table, seating.leave(table, person))


def _merge_profiles(connection: Connection, source: PlayerId, target: PlayerId) -> None:
    sanctions = schema.sanctions
    kept, other = load_profile(connection, target), load_profile(connection, source)
    imposed = connection.execute(select(sanctions).where(sanctions.c.player.in_([source, target])))
    barred, given = False, None
    for row in imposed.all():
        barred, given = barred or row.barred, given or row.name
        upsert(connection, sanctions, {"player": target, "barred": barred, "name": given})
    name = given or kept.name or other.name
    upsert(connection, players, {"id": target, **dict(kept), "name": name})


def _hand_over(connection: Connection, column: Column[str], source: str, target: str) -> None:
    """Point a column at `target`, except in rows whose key `target` has already."""
    table = column.table
    rows = update(table).where(column == source)
    if column.primary_key:
        twin = table.alias()
        rest = (twin.c[key.name] == key for key in table.primary_key if key is not column)
        rows = rows.where(~exists().where(twin.c[column.name] == target, *rest).correlate(table))
    connection.execute(rows.values({column: target}))


def _disown_entries(connection: Connection, player: PlayerId) -> None:
    """An entry stays in its event's standings, since the others were ranked against it."""
    own = update(schema.entries).where(schema.entries.c.player == player)
    connection.execute(own.values(player=secrets.token_hex(32)))


def _delete_games(connection: Connection, player: PlayerId) -> None:
    history = schema.history
    connection.execute(delete(history).where(history.c.player == player))
    is_wanted = exists().where(history.c.game_id == games.c.id)
    deserted = ~exists().where(members.c.table_code == tables.c.code)
    own = _games_of(player)
    connection.execute(delete(tables).where(tables.c.game_id.in_(own), deserted))
    is_shown = exists().where(tables.c.game_id == games.c.id)
    connection.execute(delete(games).where(games.c.id.in_(own), ~is_wanted, ~is_shown))
    nobody = {"player": secrets.token_hex(32), "name": FORMER_PLAYER}
    connection.execute(update(sitters).where(sitters.c.player == player).values(nobody))


def _delete_owned(connection: Connection, player: PlayerId) -> None:
    with recounting(connection, schema.dailies.c.player == player):
        for column in (*(table.c.player for table in OWNED), blocks.c.blocked, players.c.id):
            connection.execute(delete(column.table).where(column == player))
