"""Duplicate events: making one, and taking a table to it."""

import uuid

from sqlalchemy import Connection, exists, func, insert, select, union, update

from spades.app.club.duplicate import BOT_TABLE, Event
from spades.app.errors import RefusedError
from spades.app.messages.club import Events, EventSummary
from spades.app.store import boards
from spades.app.store.damage import reading
from spades.app.store.games import add_match
from spades.app.store.moderation import check_not_barred
from spades.app.store.schema import entries, events, members
from spades.app.store.tables import add_table, load_table
from spades.app.tables.kinds import BOARD
from spades.app.tables.table import Match, PlayerId, Table
from spades.bots.levels import Level
from spades.rules.game import Game
from spades.rules.rules_text import rules_from_mapping

LISTED_EVENTS = 50


def add_event(connection: Connection, maker: PlayerId, event: Event, most: int, now: float) -> None:
    """Store a new event."""
    check_not_barred(connection, maker)
    still_open = select(func.count()).where(events.c.maker == maker, events.c.closes_at > now)
    if (connection.scalar(still_open) or 0) >= most:
        raise RefusedError("limit", f"You can have at most {most} events open at once")
    row = vars(event) | {"maker": maker, "rules": event.rules.changes(), "closed": False}
    connection.execute(insert(events), row)


def load_event(connection: Connection, code: str) -> tuple[Event, bool]:
    """An event, and whether it has been marked as closed."""
    row = connection.execute(select(events).where(events.c.code == code)).first()
    if row is None:
        raise RefusedError("missing", "No event has that code")
    with reading("event", code):
        rules, level = rules_from_mapping(row.rules), Level(row.level)
    return Event(code, row.title, rules, level, row.boards, row.seed, row.closes_at), row.closed


def close_event(connection: Connection, code: str) -> None:
    """From now on no result counts, whatever any server's clock says, and all is shown."""
    connection.execute(update(events).where(events.c.code == code), {"closed": True})


def list_events(connection: Connection, player: PlayerId, now: float) -> Events:
    """The events that a player has made or entered."""
    codes = union(
        select(events.c.code).where(events.c.maker == player),
        select(entries.c.event_code).where(entries.c.player == player),
    )
    rows = connection.execute(
        select(*events.c["code", "title", "boards", "closes_at"])
        .where(events.c.code.in_(codes))
        .order_by(events.c.closes_at.desc(), events.c.code)
        .limit(LISTED_EVENTS)
    )
    return Events(
        events=[EventSummary(**row._asdict(), closed=row.closes_at <= now) for row in rows]
    )


def seat_at_event(connection: Connection, table: Table) -> Table:
    """Store a new table for an event, or return the one at which its maker is playing."""
    code, player = table.subject or "", table.people[0].player
    check_not_barred(connection, player)
    if entry := boards.entry_of(connection, code, player):
        if is_member(connection, entry.table_code, player) and (
            begun := load_table(connection, entry.table_code)
        ):
            return begun
        raise RefusedError("illegal", "You have had your turn at these boards")
    return add_table(connection, table)


def is_member(connection: Connection, table_code: str, player: PlayerId) -> bool:
    """Whether a player is still at a table."""
    at_table = exists().where(members.c.table_code == table_code, members.c.player == player)
    return bool(connection.scalar(select(at_table)))


def boards_left_to_bots(connection: Connection, event: Event) -> list[int]:
    """The boards that the bot table has still to play."""
    return [
        number
        for number in range(1, event.boards + 1)
        if not boards.has_result(connection, event.code, BOT_TABLE, number)
    ]


def add_bot_board(
    connection: Connection, event: Event, number: int, game: Game, now: float
) -> None:
    """Store a board of the bot table, unless another server has."""
    if not boards.has_result(connection, event.code, BOT_TABLE, number):
        levels = dict.fromkeys(event.rules.seats, event.level)
        match = Match(uuid.uuid4().hex, number, game, levels, (), now, now)
        add_match(connection, match, BOARD, None)
        boards.add_result(connection, event.code, BOT_TABLE, match)
