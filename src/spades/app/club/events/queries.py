"""Duplicate events: making one, and taking a table to it."""

import uuid

from sqlalchemy import Connection, exists, func, insert, select, union, update

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.store.damage import Decoder, skipping
from spades.app.club.events import boards
from spades.app.club.events.duplicate import BOT_TABLE, Event
from spades.app.club.events.kinds import AtEvent
from spades.app.club.schema import entries, events
from spades.app.players.moderation import check_not_barred
from spades.app.tables.games import add_match
from spades.app.tables.queries import DOCUMENT, add_table, load_table, tables_of
from spades.app.tables.schema import members, tables
from spades.app.tables.table import Match, Status, Table
from spades.rules.game import Game

LISTED_EVENTS = 50

_EVENT = Decoder(Event, "event")


def add_event(connection: Connection, maker: PlayerId, event: Event, most: int, now: float) -> None:
    """Store a new event."""
    check_not_barred(connection, maker)
    still_open = select(func.count()).where(events.c.maker == maker, events.c.closes_at > now)
    if (connection.scalar(still_open) or 0) >= most:
        raise RefusedError("limit", f"You can have at most {most} events open at once")
    row = vars(event) | {"maker": maker, "rules": event.rules.changes()}
    connection.execute(insert(events), row)


def load_event(connection: Connection, code: str) -> Event:
    """The event with a code."""
    row = connection.execute(select(events).where(events.c.code == code)).first()
    if row is None:
        raise RefusedError("missing", "No event has that code")
    return _EVENT.row(row, code)


def close_event(connection: Connection, code: str) -> None:
    """From now on no result counts, whatever any server's clock says, and all is shown."""
    connection.execute(update(events).where(events.c.code == code), {"closed": True})


def events_of(connection: Connection, player: PlayerId) -> list[Event]:
    """The events that a player has made or has a table at, the last to close first."""
    codes = union(
        select(events.c.code).where(events.c.maker == player),
        select(entries.c.event_code).where(entries.c.player == player),
    )
    waiting = events.c.code.in_(waiting_tables(connection, player))
    own = select(events).where(events.c.code.in_(codes) | waiting)
    latest = own.order_by(events.c.closes_at.desc(), events.c.code).limit(LISTED_EVENTS)
    return _EVENT.rows(connection.execute(latest))


def waiting_tables(connection: Connection, player: PlayerId) -> dict[str, str]:
    """The codes of a player's tables that have not started, by their events' codes."""
    rows = connection.execute(
        select(tables.c.code, tables.c.document)
        .where(tables.c.code.in_(tables_of(player)), tables.c.kind == AtEvent.name)
        .where(tables.c.status == Status.LOBBY)
        .order_by(tables.c.updated_at)
    )
    found = {}
    for row in rows:
        with skipping(row.code):
            if isinstance(kind := DOCUMENT.text(row.document, row.code).kind, AtEvent):
                found[kind.event] = row.code
    return found


def seat_at_event(connection: Connection, table: Table, code: str) -> Table:
    """Store a new table for an event, or return the one at which its maker is playing."""
    player = table.people[0].player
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
        add_match(connection, match, AtEvent.of(event), None)
        boards.add_board_result(connection, event.code, BOT_TABLE, match)
