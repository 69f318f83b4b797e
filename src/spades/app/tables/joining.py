"""Who may join a table at all."""

from sqlalchemy import Connection

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.hooks import Hook
from spades.app.players.moderation import blocks_among, check_name
from spades.app.tables.table import Table

may_join: Hook[[Connection, Table, PlayerId], None] = Hook()
"""Asked about each newcomer to a table. A listener refuses by raising."""


def check_may_join(connection: Connection, table: Table, player: PlayerId, name: str) -> None:
    """Refuse someone whom the table's host has blocked, or whom a feature keeps out."""
    check_name(connection, player, name)
    if table.person_of(player):
        return
    may_join(connection, table, player)
    for host in (person.player for person in table.people if person.id == table.host):
        if (host, player) in blocks_among(connection, {host, player}):
            raise not_open()


def not_open() -> RefusedError:
    """A refusal that does not say who has blocked whom."""
    return RefusedError("forbidden", "This table is not open to you")
