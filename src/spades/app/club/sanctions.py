"""What the server's host can do about a player: find, bar and rename them."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from spades.app.base.caller import PlayerId
from spades.app.base.store.dialect import insert_if_new
from spades.app.club.finding.quick_match import stop_search
from spades.app.club.ratings.queries import rerate
from spades.app.club.schema import entries, listings, ratings
from spades.app.players.schema import players, sanctions
from spades.app.tables.queries import rewrite_table, tables_of
from spades.app.tables.schema import participants
from spades.app.tables.table import Table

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
        connection.execute(delete(listings).where(listings.c.table_code.in_(tables_of(player))))


def rename(connection: Connection, player: PlayerId, name: str) -> None:
    """Change a player's name wherever others see it, and keep them from changing it back."""
    _impose(connection, player, name=name)
    for column in (players.c.id, participants.c.player, entries.c.player):
        connection.execute(update(column.table).where(column == player), {"name": name})

    def renamed(table: Table) -> Table:
        people = (replace(p, name=name) if p.player == player else p for p in table.people)
        return replace(table, people=tuple(people))

    for code in connection.scalars(tables_of(player)).all():
        rewrite_table(connection, code, renamed)


def free_name(connection: Connection, player: PlayerId) -> None:
    """Let a player choose their own name again."""
    _impose(connection, player, name=None)


def _impose(connection: Connection, player: PlayerId, **changes: object) -> None:
    insert_if_new(connection, sanctions, {"player": player, "barred": False})
    connection.execute(update(sanctions).where(sanctions.c.player == player), changes)
