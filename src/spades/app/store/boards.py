"""What duplicate tables leave in the store: who has had their turn, and each board's result."""

from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Exists, Row, exists, func, select

from spades.app.errors import RefusedError
from spades.app.messages.common import BidValue
from spades.app.sheets import bid_value
from spades.app.store.dialect import insert_if_new
from spades.app.store.schema import board_results, entries, events, games, tables
from spades.app.store.summaries import summarise
from spades.app.tables.table import Match, PlayerId, Sitter, Table
from spades.rules.seats import Seat

MOST_TABLES = 200

_BIDS = TypeAdapter(dict[Seat, BidValue | None])


def enter(connection: Connection, table: Table) -> None:
    """Use up the one turn at an event of everyone who sits down to its first board."""
    assert table.subject
    if not _is_open(connection, table):
        raise RefusedError("illegal", "This event has closed")
    if count_tables(connection, table.subject) >= MOST_TABLES:
        raise RefusedError("limit", f"An event holds at most {MOST_TABLES} tables")
    for person in table.seated:
        key = {"event_code": table.subject, "player": person.player}
        row = {"table_code": table.code, "seat": person.seat, "name": person.name}
        if not insert_if_new(connection, entries, key | row):
            raise RefusedError("illegal", f"{person.name} has had a turn at these boards")


def entry_of(connection: Connection, event_code: str, player: PlayerId) -> Row[Any] | None:
    """A player's entry in an event."""
    own = select(entries).where(entries.c.event_code == event_code, entries.c.player == player)
    return connection.execute(own).first()


def any_left(player: PlayerId, now: float) -> Exists:
    """In a query of tables with their games: whether one has more boards of an open event."""
    return exists().where(
        entries.c.player == player,
        entries.c.table_code == tables.c.code,
        events.c.code == entries.c.event_code,
        events.c.closes_at > now,
        events.c.boards > games.c.number,
    )


def count_tables(connection: Connection, event_code: str) -> int:
    """How many tables of people have started an event."""
    count = func.count(entries.c.table_code.distinct())
    return connection.scalar(select(count).where(entries.c.event_code == event_code)) or 0


def score_board(connection: Connection, table: Table) -> None:
    """Enter the board that a table has just finished, unless its event has closed."""
    assert table.match and table.subject
    if _is_open(connection, table):
        add_result(connection, table.subject, table.code, table.match)


def add_result(connection: Connection, event_code: str, table_code: str, match: Match) -> None:
    """Store a finished board. Its game joins the event's own history, where others review it."""
    progress = match.game.hands[0].progress
    assert progress.score
    bids = {seat: bid_value(bid) for seat, bid in progress.bids.items()}
    row = {
        "event_code": event_code,
        "board": match.number,
        "table_code": table_code,
        "game_id": match.id,
        "bids": _BIDS.dump_python(bids, mode="json"),
        "tricks": dict(progress.taken),
        "points": {side.side: side.points for side in progress.score.sides},
    }
    if insert_if_new(connection, board_results, row):
        summarise(connection, match, [Sitter(_as_player(event_code), "", Seat.SOUTH)])


def has_result(connection: Connection, event_code: str, table_code: str, board: int) -> bool:
    """Whether a table has finished a board in time."""
    key = board_results.c["event_code", "table_code", "board"]
    wanted = (one == value for one, value in zip(key, (event_code, table_code, board), strict=True))
    return bool(connection.scalar(select(exists().where(*wanted))))


def lender_of(connection: Connection, player: PlayerId, game_id: str) -> PlayerId | None:
    """The event in whose history a player may review another table's board, once they may."""
    found = connection.execute(
        select(events.c.code, events.c.closed, board_results.c.board)
        .join_from(board_results, events)
        .where(board_results.c.game_id == game_id)
    ).first()
    if found is None:
        return None
    entry = entry_of(connection, found.code, player)
    has_played = entry and has_result(connection, found.code, entry.table_code, found.board)
    return _as_player(found.code) if found.closed or has_played else None


def _is_open(connection: Connection, table: Table) -> bool:
    is_open = (events.c.closes_at > table.changed_at) & ~events.c.closed
    return bool(connection.scalar(select(exists().where(events.c.code == table.subject, is_open))))


def _as_player(event_code: str) -> PlayerId:
    return f"event/{event_code}"
