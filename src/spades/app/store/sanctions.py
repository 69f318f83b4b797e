"""What the server's host can do about a player: find, bar and rename them."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from spades.app.store.dialect import insert_if_new
from spades.app.store.ratings import rerate
from spades.app.store.schema import entries, listings, members, players, ratings, sanctions, sitters
from spades.app.store.seekers import stop_search
from spades.app.store.tables import readable_table, update_table
from spades.app.tables.table import PlayerId

SHORTEST_ID = 8


class KnownPlayer(NamedTuple):
    """A player who has given a name."""

    id: PlayerId
    name: str
    rating: float | None
    barred: bool | None


def find_players(connection: Connection, text: str) -> list[KnownPlayer]:
    """Those with this text in their name, in any letter case, or at the start of their id."""
    rows = connection.execute(
        select(players.c.id, func.coalesce(players.c.name, ""), ratings.c.mu, sanctions.c.barred)
        .outerjoin_from(players, ratings, ratings.c.player == players.c.id)
        .outerjoin(sanctions, sanctions.c.player == players.c.id)
        .order_by(players.c.name, players.c.id)
    )
    wanted = " ".join(text.split()).casefold()
    return [
        player
        for player in map(KnownPlayer._make, rows)
        if wanted in player.name.casefold()
        or (len(wanted) >= SHORTEST_ID and player.id.startswith(wanted))
    ]


def set_barred(connection: Connection, player: PlayerId, *, barred: bool) -> None:
    """Keep a player out of Find a game, events and the rankings, or let them back."""
    _impose(connection, player, barred=barred)
    rerate(connection, player)
    if barred:
        stop_search(connection, player)
        own_tables = select(members.c.table_code).where(members.c.player == player)
        connection.execute(delete(listings).where(listings.c.table_code.in_(own_tables)))


def rename(connection: Connection, player: PlayerId, name: str) -> None:
    """Change a player's name wherever others see it, and keep them from changing it back."""
    _impose(connection, player, name=name)
    for column in (players.c.id, sitters.c.player, entries.c.player):
        connection.execute(update(column.table).where(column == player), {"name": name})
    codes = connection.scalars(select(members.c.table_code).where(members.c.player == player))
    for code in codes.all():
        if (table := readable_table(connection, code)) and table.shared:
            people = (replace(p, name=name) if p.player == player else p for p in table.people)
            update_table(connection, table, replace(table, people=tuple(people)))


def free_name(connection: Connection, player: PlayerId) -> None:
    """Let a player choose their own name again."""
    _impose(connection, player, name=None)


def _impose(connection: Connection, player: PlayerId, **changes: object) -> None:
    insert_if_new(connection, sanctions, {"player": player, "barred": False})
    connection.execute(update(sanctions).where(sanctions.c.player == player), changes)
