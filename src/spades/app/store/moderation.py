"""Who may meet whom: players' blocks, the host's sanctions, and the switch for Find a game."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, select

from spades.app.club.codes import hash_of
from spades.app.errors import RefusedError
from spades.app.messages.club import Blocked
from spades.app.store.dialect import insert_if_new, upsert
from spades.app.store.schema import blocks, sanctions, switches
from spades.app.tables.table import Person, PlayerId

FIND_A_GAME = "find-a-game"


def is_finder_on(connection: Connection) -> bool:
    """Whether the server's host lets strangers meet."""
    return bool(connection.scalar(select(exists().where(switches.c.name == FIND_A_GAME))))


def switch_finder(connection: Connection, *, on: bool) -> None:
    """Turn Find a game on or off, for every server on this store."""
    if on:
        insert_if_new(connection, switches, {"name": FIND_A_GAME})
    else:
        connection.execute(delete(switches).where(switches.c.name == FIND_A_GAME))


def is_barred(connection: Connection, player: PlayerId) -> bool:
    """Whether the server's host has barred a player."""
    return bool(connection.scalar(select(sanctions.c.barred).where(sanctions.c.player == player)))


def check_not_barred(connection: Connection, player: PlayerId) -> None:
    """Refuse a barred player."""
    if is_barred(connection, player):
        raise RefusedError("forbidden", "This server’s host has barred you from its public games")


def check_may_find_games(connection: Connection, player: PlayerId) -> None:
    """Refuse unless a player may meet strangers here."""
    if not is_finder_on(connection):
        raise RefusedError("forbidden", "This server’s host has not turned on Find a game")
    check_not_barred(connection, player)


def check_name(connection: Connection, player: PlayerId, name: str) -> None:
    """Refuse any name but the one that the server's host has given a player, if there is one."""
    given = connection.scalar(select(sanctions.c.name).where(sanctions.c.player == player))
    if given not in (None, name):
        raise RefusedError("forbidden", f"This server’s host has set your name to {given}")


def block(connection: Connection, player: PlayerId, person: Person, most: int) -> None:
    """Keep a player from meeting someone again."""
    if person.player == player:
        raise RefusedError("illegal", "You cannot block yourself")
    if len(list_blocked(connection, player)) >= most:
        raise RefusedError("limit", f"You can block at most {most} players: unblock one first")
    upsert(connection, blocks, {"player": player, "blocked": person.player, "name": person.name})


def list_blocked(connection: Connection, player: PlayerId) -> list[Blocked]:
    """Those whom a player has blocked."""
    rows = connection.execute(
        select(blocks).where(blocks.c.player == player).order_by(blocks.c.name, blocks.c.blocked)
    )
    return [Blocked(id=_shown_id(player, row.blocked), name=row.name) for row in rows]


def unblock(connection: Connection, player: PlayerId, shown_id: str) -> None:
    """Lift a block, if it still stands."""
    own = blocks.c.player == player
    for blocked in connection.scalars(select(blocks.c.blocked).where(own)).all():
        if _shown_id(player, blocked) == shown_id:
            connection.execute(delete(blocks).where(own, blocks.c.blocked == blocked))


def blocks_among(
    connection: Connection, group: Collection[PlayerId]
) -> set[tuple[PlayerId, PlayerId]]:
    """Each of these players who blocks another of them, with that other."""
    rows = connection.execute(select(blocks).where(blocks.c.player.in_(group)))
    return {(row.player, row.blocked) for row in rows if row.blocked in group}


def _shown_id(player: PlayerId, blocked: PlayerId) -> str:
    return hash_of(f"{player}/{blocked}")[:16]
