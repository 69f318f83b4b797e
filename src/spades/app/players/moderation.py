"""Who may meet whom: players' blocks, and the sanctions of the server's host."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, select

from spades.app.base.caller import PlayerId
from spades.app.base.codes import hash_of
from spades.app.base.errors import RefusedError
from spades.app.base.store.dialect import upsert
from spades.app.players.schema import blocks, sanctions


def is_barred(connection: Connection, player: PlayerId) -> bool:
    """Whether the server's host has barred a player."""
    return bool(connection.scalar(select(sanctions.c.barred).where(sanctions.c.player == player)))


def check_not_barred(connection: Connection, player: PlayerId) -> None:
    """Refuse a barred player."""
    if is_barred(connection, player):
        raise RefusedError("forbidden", "This server’s host has barred you from its public games")


def check_name(connection: Connection, player: PlayerId, name: str) -> None:
    """Refuse any name but the one that the server's host has given a player, if there is one."""
    given = connection.scalar(select(sanctions.c.name).where(sanctions.c.player == player))
    if given not in (None, name):
        raise RefusedError("forbidden", f"This server’s host has set your name to {given}")


def block(connection: Connection, player: PlayerId, other: PlayerId, name: str, most: int) -> None:
    """Keep a player from meeting someone again."""
    if other == player:
        raise RefusedError("illegal", "You cannot block yourself")
    if len(blocked_by(connection, player)) >= most:
        raise RefusedError("limit", f"You can block at most {most} players: unblock one first")
    upsert(connection, blocks, {"player": player, "blocked": other, "name": name})


def blocked_by(connection: Connection, player: PlayerId) -> dict[str, str]:
    """The names of those whom a player has blocked, by an id that may be shown."""
    rows = connection.execute(
        select(blocks).where(blocks.c.player == player).order_by(blocks.c.name, blocks.c.blocked)
    )
    return {block_id(player, row.blocked): row.name for row in rows}


def unblock(connection: Connection, player: PlayerId, shown_id: str) -> None:
    """Lift a block, if it still stands."""
    own = blocks.c.player == player
    for blocked in connection.scalars(select(blocks.c.blocked).where(own)).all():
        if block_id(player, blocked) == shown_id:
            connection.execute(delete(blocks).where(own, blocks.c.blocked == blocked))


def blocks_among(
    connection: Connection, group: Collection[PlayerId]
) -> set[tuple[PlayerId, PlayerId]]:
    """Each of these players who blocks another of them, with that other."""
    rows = connection.execute(select(blocks).where(blocks.c.player.in_(group)))
    return {(row.player, row.blocked) for row in rows if row.blocked in group}


def block_id(player: PlayerId, blocked: PlayerId) -> str:
    """What a block is known by, which does not give away the other's id."""
    return hash_of(f"{player}/{blocked}")[:16]
