"""Whether the server's host lets strangers meet."""

from sqlalchemy import Connection, delete, exists, select

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.store.dialect import insert_if_new
from spades.app.club.schema import switches
from spades.app.players.moderation import check_not_barred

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


def check_may_find_games(connection: Connection, player: PlayerId) -> None:
    """Refuse unless a player may meet strangers here."""
    if not is_finder_on(connection):
        raise RefusedError("forbidden", "This server’s host has not turned on Find a game")
    check_not_barred(connection, player)
