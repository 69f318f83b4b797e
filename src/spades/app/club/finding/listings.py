"""The list of open tables."""

from sqlalchemy import Connection, delete, exists, select

from spades.app.base.caller import PlayerId
from spades.app.base.store.damage import skipping
from spades.app.base.store.dialect import upsert
from spades.app.club.finding.switch import check_may_find_games
from spades.app.club.schema import listings
from spades.app.players.moderation import blocks_among, check_not_barred
from spades.app.tables.joining import may_join, not_open
from spades.app.tables.queries import DOCUMENT
from spades.app.tables.schema import tables
from spades.app.tables.table import Status, Table

LISTED_SECONDS = 90
"""A table leaves the list when its host's page has been silent for this long."""
SHOWN_TABLES = 30


def set_listed(
    connection: Connection, player: PlayerId, code: str, listed: bool, now: float
) -> None:
    """Put a table on the list for a while longer, or take it off."""
    if listed:
        check_may_find_games(connection, player)
        upsert(connection, listings, {"table_code": code, "seen_at": now})
    else:
        connection.execute(delete(listings).where(listings.c.table_code == code))


def is_listed(connection: Connection, code: str) -> bool:
    """Whether a table's host has opened it to strangers."""
    return bool(connection.scalar(select(exists().where(listings.c.table_code == code))))


def listed_tables(connection: Connection, player: PlayerId, now: float) -> list[Table]:
    """The tables that are waiting for people, and that a player may join."""
    rows = connection.execute(
        select(tables.c.code, tables.c.document)
        .join_from(listings, tables)
        .where(tables.c.status != Status.PLAYING, listings.c.seen_at > now - LISTED_SECONDS)
        .order_by(listings.c.seen_at.desc())
        .limit(SHOWN_TABLES)
    )
    found = []
    for row in sorted(rows, key=lambda row: row.code):
        with skipping(row.code):
            found.append(DOCUMENT.text(row.document, row.code))
    everyone = {player} | {person.player for table in found for person in table.people}
    blocked = blocks_among(connection, everyone)
    return [
        table
        for table in found
        if 0 < len(table.seated) < len(table.setup.rules.seats)
        and table.admits(player)
        and not _meets_block(table, player, blocked)
    ]


@may_join.listen
def _check_stranger(connection: Connection, table: Table, player: PlayerId) -> None:
    if is_listed(connection, table.code):
        check_not_barred(connection, player)
        everyone = {player, *(person.player for person in table.people)}
        if _meets_block(table, player, blocks_among(connection, everyone)):
            raise not_open()


def _meets_block(table: Table, player: PlayerId, blocks: set[tuple[PlayerId, PlayerId]]) -> bool:
    return any({(player, p.player), (p.player, player)} & blocks for p in table.people)
