"""A player's part in one server's club. An event belongs to all who entered it."""

import secrets

from sqlalchemy import ColumnElement, Connection, delete, exists, select, true, update

from spades.app.base.belongings import Belongings, Owner
from spades.app.base.caller import PlayerId
from spades.app.club.finding.quick_match import stop_search
from spades.app.club.schema import board_results, entries, events, listings, seekers, switches
from spades.app.tables.belongings import FORMER_PLAYER


class Membership(Belongings):
    """Events and searches. Each board that was played travels among the games."""

    tables = (events, entries, board_results, seekers, listings, switches)

    def hand_over(self, connection: Connection, source: PlayerId, target: PlayerId) -> None:
        entered = select(entries.c.event_code).where(entries.c.player == target)
        _withdraw(connection, source, entries.c.event_code.in_(entered), {})
        connection.execute(update(events).where(events.c.maker == source), {"maker": target})

    def forget(self, connection: Connection, owner: Owner) -> None:
        has_played = exists().where(
            board_results.c.event_code == entries.c.event_code,
            board_results.c.table_code == entries.c.table_code,
        )
        connection.execute(delete(entries).where(entries.c.player == owner.player, ~has_played))
        _withdraw(connection, owner.player, true(), {"name": FORMER_PLAYER})
        connection.execute(update(events).where(events.c.maker == owner.player), {"maker": ""})


def _withdraw(
    connection: Connection, player: PlayerId, which: ColumnElement[bool], changes: dict[str, str]
) -> None:
    """An entry stays in its event's standings, since the others were ranked against it."""
    stop_search(connection, player)
    own = update(entries).where(entries.c.player == player, which)
    connection.execute(own.values(player=secrets.token_hex(32), **changes))
