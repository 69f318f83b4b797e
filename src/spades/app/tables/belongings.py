"""A player's places at tables. The games themselves travel with `history`."""

import secrets
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, Select, delete, exists, select, update

from spades.app.base.belongings import Belongings, Owner
from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.tables import seating
from spades.app.tables.queries import (
    has_company,
    readable_table,
    rewrite_table,
    tables_of,
    update_table,
)
from spades.app.tables.schema import departures, games, members, participants, tables
from spades.app.tables.seating import merge_people
from spades.app.tables.table import Status

FORMER_PLAYER = "Former player"


class Places(Belongings):
    """Seats, and the names in games that others played too."""

    tables = (tables, members, departures, games, participants)

    def check_merge(self, connection: Connection, source: PlayerId, target: PlayerId) -> None:
        shared = tables.c.game_id.in_(_games_of(source).intersect(_games_of(target)))
        # A game that both have left is one that neither can finish.
        is_there = tables.c.code.in_(tables_of(source).union(tables_of(target)))
        under_way = exists().where(shared, is_there, tables.c.status == Status.PLAYING)
        if connection.scalar(select(under_way)):
            raise RefusedError("illegal", "Both devices have a seat in one game: finish that first")

    def hand_over(self, connection: Connection, source: PlayerId, target: PlayerId) -> None:
        for code in connection.scalars(tables_of(source)).all():
            rewrite_table(connection, code, partial(merge_people, source=source, target=target))

    def forget(self, connection: Connection, owner: Owner) -> None:
        own = tables.c.code.in_(tables_of(owner.player))
        connection.execute(delete(tables).where(own, ~has_company(owner.player)))
        for code in connection.scalars(tables_of(owner.player)).all():
            table = readable_table(connection, code)
            if table and (person := table.person_of(owner.player)):
                table = replace(table, changed_at=owner.now)
                update_table(connection, table, seating.leave(table, person))
        # A table that they had left still shows their name in its game, until it is read again.
        named = update(tables).where(tables.c.game_id.in_(_games_of(owner.player)))
        connection.execute(named.values(revision=tables.c.revision + 1))
        nobody = {"player": secrets.token_hex(32), "name": FORMER_PLAYER}
        connection.execute(update(participants).filter_by(player=owner.player).values(nobody))


def _games_of(player: PlayerId) -> Select[str]:
    return select(participants.c.game_id).where(participants.c.player == player)
