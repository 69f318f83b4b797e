"""What duplicate tables leave in the store: who has had their turn, and each board's result."""

from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, exists, func, insert, select

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.store.dialect import insert_if_new
from spades.app.club.schema import board_results, entries, events
from spades.app.history.queries import shared_through
from spades.app.history.rows import history_row
from spades.app.history.schema import history
from spades.app.rules.messages import BidValue
from spades.app.rules.sheets import bid_value
from spades.app.tables.table import Match, Table
from spades.rules.seats import Seat

MOST_TABLES = 200
BOARD = "board"
"""The kind of an event's games."""

_BIDS = TypeAdapter(dict[Seat, BidValue | None])


def enter(connection: Connection, event_code: str, table: Table) -> None:
    """Use up the one turn at an event of everyone who sits down to its first board."""
    if not _is_open(connection, event_code, table.changed_at):
        raise RefusedError("illegal", "This event has closed")
    if count_tables(connection, event_code) >= MOST_TABLES:
        raise RefusedError("limit", f"An event holds at most {MOST_TABLES} tables")
    for person in table.seated:
        key = {"event_code": event_code, "player": person.player}
        row = {"table_code": table.code, "seat": person.seat, "name": person.name}
        if not insert_if_new(connection, entries, key | row):
            raise RefusedError("illegal", f"{person.name} has had a turn at these boards")


def entry_of(connection: Connection, event_code: str, player: PlayerId) -> Row[Any] | None:
    """A player's entry in an event."""
    own = select(entries).where(entries.c.event_code == event_code, entries.c.player == player)
    return connection.execute(own).first()


def count_tables(connection: Connection, event_code: str) -> int:
    """How many tables of people have started an event."""
    count = func.count(entries.c.table_code.distinct())
    return connection.scalar(select(count).where(entries.c.event_code == event_code)) or 0


def score_board(connection: Connection, event_code: str, table: Table) -> None:
    """Enter the board that a table has just finished, unless its event has closed."""
    assert table.match
    if _is_open(connection, event_code, table.changed_at):
        add_board_result(connection, event_code, table.code, table.match)


def add_board_result(
    connection: Connection, event_code: str, table_code: str, match: Match
) -> None:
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
        line = history_row(match, BOARD, _as_player(event_code), Seat.SOUTH)
        connection.execute(insert(history), line)


def has_result(connection: Connection, event_code: str, table_code: str, board: int) -> bool:
    """Whether a table has finished a board in time."""
    key = board_results.c["event_code", "table_code", "board"]
    wanted = (one == value for one, value in zip(key, (event_code, table_code, board), strict=True))
    return bool(connection.scalar(select(exists().where(*wanted))))


@shared_through.listen
def _event_sharing(connection: Connection, player: PlayerId, game_id: str) -> PlayerId | None:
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


def _is_open(connection: Connection, code: str, now: float) -> bool:
    is_open = (events.c.closes_at > now) & ~events.c.closed
    return bool(connection.scalar(select(exists().where(events.c.code == code, is_open))))


def _as_player(event_code: str) -> PlayerId:
    return f"event/{event_code}"
