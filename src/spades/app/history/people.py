"""The other people in a past game, who can be blocked though they have left its table."""

from sqlalchemy import Connection, exists, select

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.history.messages import PastPlayer
from spades.app.history.queries import own_line
from spades.app.players import moderation
from spades.app.players.schema import players
from spades.app.tables.belongings import FORMER_PLAYER
from spades.app.tables.schema import participants


def people_in(connection: Connection, player: PlayerId, game_id: str) -> list[PastPlayer]:
    """Those who played a game with a player, and whether each is blocked."""
    blocked = moderation.blocked_by(connection, player)
    shown = []
    for place, (other, name) in _others(connection, player, game_id).items():
        block_id = moderation.block_id(player, other)
        shown.append(
            PastPlayer(place=place, name=name, block_id=block_id if block_id in blocked else None)
        )
    return shown


def block(connection: Connection, player: PlayerId, game_id: str, place: int, most: int) -> None:
    """Block one of `people_in`."""
    if (found := _others(connection, player, game_id).get(place)) is None:
        raise RefusedError("missing", "That person is no longer on this server")
    moderation.block(connection, player, *found, most)


def _others(
    connection: Connection, player: PlayerId, game_id: str
) -> dict[int, tuple[PlayerId, str]]:
    """By place. A game from elsewhere has only names, and a deleted player cannot be met again."""
    if own_line(connection, player, game_id).player != player:
        return {}
    has_profile = exists().where(players.c.id == participants.c.player)
    rows = connection.execute(
        select(participants)
        .where(participants.c.game_id == game_id, participants.c.player.not_in((player, "")))
        .where(has_profile | (participants.c.name != FORMER_PLAYER))
        .order_by(participants.c.place)
    )
    return {row.place: (row.player, row.name) for row in rows}
