"""The list of open tables, and who may join a table at all."""

from sqlalchemy import Connection, delete, exists, select

from spades.app.errors import RefusedError
from spades.app.messages.club import GameFinder, ListedTable
from spades.app.store import boards, moderation
from spades.app.store.damage import skipping
from spades.app.store.dialect import upsert
from spades.app.store.schema import games, listings, tables
from spades.app.store.tables import read_document
from spades.app.tables.table import PlayerId, Table
from spades.rules.wording import title_of

LISTED_SECONDS = 90
"""A table leaves the list when its host's page has been silent for this long."""
SHOWN_TABLES = 30


def set_listed(
    connection: Connection, player: PlayerId, code: str, listed: bool, now: float
) -> None:
    """Put a table on the list for a while longer, or take it off."""
    if listed:
        moderation.check_may_find_games(connection, player)
        upsert(connection, listings, {"table_code": code, "seen_at": now})
    else:
        connection.execute(delete(listings).where(listings.c.table_code == code))


def is_listed(connection: Connection, code: str) -> bool:
    """Whether a table's host has opened it to strangers."""
    return bool(connection.scalar(select(exists().where(listings.c.table_code == code))))


def finder_for(connection: Connection, player: PlayerId, now: float) -> GameFinder:
    """The tables that are waiting for people, and that a player may join."""
    if not moderation.is_finder_on(connection):
        return GameFinder(status="off", tables=[])
    if moderation.is_barred(connection, player):
        return GameFinder(status="barred", tables=[])
    rows = connection.execute(
        select(tables.c.code, tables.c.document)
        .select_from(listings.join(tables).outerjoin(games))
        .where(games.c.id.is_(None) | games.c.ended_at.is_not(None))
        .where(listings.c.seen_at > now - LISTED_SECONDS)
        .order_by(listings.c.seen_at.desc())
        .limit(SHOWN_TABLES)
    )
    found = []
    for row in sorted(rows, key=lambda row: row.code):
        with skipping("table", row.code):
            found.append(read_document(row.document))
    everyone = {player} | {person.player for table in found for person in table.people}
    blocks = moderation.blocks_among(connection, everyone)
    return GameFinder(
        status="on",
        tables=[
            ListedTable(
                code=table.code,
                people=[person.name for person in table.seated],
                rules_name=title_of(table.setup.rules),
                target=table.setup.rules.target,
                free_seats=free,
            )
            for table in found
            if (free := len(table.setup.rules.seats) - len(table.seated))
            and table.seated
            and table.admits(player)
            and not _meets_block(table, player, blocks)
        ],
    )


def check_may_join(connection: Connection, table: Table, player: PlayerId, name: str) -> None:
    """Refuse someone whom a block, a bar or an earlier entry keeps from a table."""
    moderation.check_name(connection, player, name)
    if table.person_of(player):
        return
    is_public = is_listed(connection, table.code)
    if is_public or table.kind.duplicate:
        moderation.check_not_barred(connection, player)
    if table.kind.duplicate and boards.entry_of(connection, table.subject or "", player):
        raise RefusedError("illegal", "You have had your turn at these boards")
    blocks = moderation.blocks_among(connection, {player, *(p.player for p in table.people)})
    hosts = [person.player for person in table.people if person.id == table.host]
    if any((host, player) in blocks for host in hosts) or (
        is_public and _meets_block(table, player, blocks)
    ):
        raise RefusedError("forbidden", "This table is not open to you")


def _meets_block(table: Table, player: PlayerId, blocks: set[tuple[PlayerId, PlayerId]]) -> bool:
    return any({(player, p.player), (p.player, player)} & blocks for p in table.people)
