"""An event's results, as far as a player may see them: no board ahead of their own turn at it."""

from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, Row, select

from spades.app.catalogue import rules_in_force
from spades.app.club.duplicate import BOT_TABLE, Event, matchpoints
from spades.app.errors import RefusedError
from spades.app.messages import club
from spades.app.store.damage import skipping
from spades.app.store.events import is_member
from spades.app.store.schema import board_results, entries
from spades.app.tables.table import PlayerId
from spades.rules.dealing import seed_hash
from spades.rules.seats import Seat, Side


class _Results:
    """All that has been played in an event, and where one player stands in it."""

    def __init__(
        self, connection: Connection, event: Event, closed: bool, player: PlayerId
    ) -> None:
        self.event, sides = event, event.rules.sides
        entered = connection.execute(
            select(entries).where(entries.c.event_code == event.code)
        ).all()
        self.names: dict[tuple[str, Seat], str] = {
            (row.table_code, Seat(row.seat)): row.name for row in entered
        }
        own = next((row for row in entered if row.player == player), None)
        self.own_table: str | None = own.table_code if own else None
        self.first_seat = Seat(own.seat) if own else Seat.SOUTH
        self.boards: dict[int, dict[str, dict[Side, int]]] = defaultdict(dict)
        """Each side's points, by board and table."""
        for board, table, points in connection.execute(
            select(*board_results.c["board", "table_code", "points"])
            .where(board_results.c.event_code == event.code)
            .order_by(board_results.c.board, board_results.c.table_code)
        ):
            with skipping("board", f"{event.code}/{board}/{table}"):
                self.boards[board][table] = {side: int(points[side]) for side in sides}
        self.played = self.boards_of(self.own_table)
        self.last_shown = event.boards if closed else self.played

    def boards_of(self, table: str | None) -> int:
        return sum(table in results for results in self.boards.values())

    def percents(self, board: int, side: Side) -> dict[str, float]:
        """Each table's matchpoints with a side's cards."""
        results = self.boards[board]
        shares = matchpoints(list(results.values()), side)
        return {table: 100 * share for table, share in zip(results, shares, strict=True)}

    def name_at(self, table: str, first_seat: Seat) -> str:
        return self.names.get((table, first_seat), f"{self.event.level.title()} bot")


def event_for(
    connection: Connection, event: Event, closed: bool, player: PlayerId, origin: str | None
) -> club.EventDetail:
    """An event's page."""
    results = _Results(connection, event, closed, player)
    status: club.EntryStatus = "new"
    if results.played == event.boards:
        status = "finished"
    elif results.own_table:
        status = "playing" if is_member(connection, results.own_table, player) else "left"
    own_side = event.rules.side_of(results.first_seat)
    sides = sorted(event.rules.sides, key=lambda side: side != own_side)
    standings = (_standings(results, side) for side in sides if results.last_shown == event.boards)
    return club.EventDetail(
        code=event.code,
        title=event.title,
        boards=event.boards,
        closes_at=event.closes_at,
        closed=closed,
        rules=rules_in_force(event.rules),
        level=event.level,
        origin=origin,
        seed_hash=seed_hash(event.seed),
        seed=event.seed if closed else None,
        tables=len({table for table, _ in results.names}),
        status=status,
        table=results.own_table if status == "playing" else None,
        results=[_line(results, number) for number in range(1, results.last_shown + 1)],
        standings=[one for one in standings if len(one.placings) > 1],
        bots_done=results.boards_of(BOT_TABLE) == event.boards,
    )


def board_for(
    connection: Connection, event: Event, closed: bool, player: PlayerId, number: int
) -> club.Board:
    """One board at every table."""
    results = _Results(connection, event, closed, player)
    if not 1 <= number <= event.boards:
        raise RefusedError("missing", "This event has no board with that number")
    if number > results.last_shown:
        raise RefusedError("forbidden", "A board’s results wait until you have played it")
    rules, seat = event.rules, event.seat_on(number, results.first_seat)
    first_seats = {event.seat_on(number, first): first for first in rules.seats}
    sides = sorted(rules.sides, key=lambda side: seat not in side)
    percents = {side: results.percents(number, side) for side in sides}

    def side_shown(row: Row[Any], side: Side) -> club.BoardSide:
        seats = [
            club.BoardSeat(
                seat=one,
                name=results.name_at(row.table_code, first_seats[one]),
                bid=row.bids.get(one),
                tricks=row.tricks[one],
            )
            for one in rules.seats_of(side)
        ]
        percent = round(percents[side][row.table_code], 1)
        return club.BoardSide(side=side, seats=seats, points=row.points[side], percent=percent)

    tables = []
    played = select(board_results).filter_by(event_code=event.code, board=number)
    for row in connection.execute(played.order_by(board_results.c.table_code)):
        with skipping("board", f"{event.code}/{number}/{row.table_code}"):
            shown = club.BoardTable(
                game_id=row.game_id,
                yours=row.table_code == results.own_table,
                bots_only=row.table_code == BOT_TABLE,
                sides=[side_shown(row, side) for side in sides],
            )
            tables.append(shown)
    return club.Board(
        title=event.title,
        number=number,
        seat=seat,
        last_shown=results.last_shown,
        tables=sorted(tables, key=lambda table: -table.sides[0].percent),
    )


def _line(results: _Results, number: int) -> club.BoardLine:
    table = results.own_table
    if table is None or table not in results.boards[number]:
        return club.BoardLine(number=number, points=None, percent=None)
    side = results.event.rules.side_of(results.event.seat_on(number, results.first_seat))
    percent = round(results.percents(number, side)[table], 1)
    return club.BoardLine(
        number=number, points=results.boards[number][table][side], percent=percent
    )


def _standings(results: _Results, first_side: Side) -> club.Standings:
    """The bot table, and each table at which a person began on this side."""
    event = results.event
    with_people = (table for table, seat in sorted(results.names) if seat in first_side)
    totals = dict.fromkeys([*with_people, BOT_TABLE], 0.0)
    for number in range(1, event.boards + 1):
        percents = results.percents(number, event.side_on(number, first_side))
        for table in totals:
            totals[table] += percents.get(table, 0) / event.boards
    seats = event.rules.seats_of(first_side)
    scores = {table: round(total, 1) for table, total in totals.items()}
    placings = [
        club.Placing(
            rank=1 + sum(other > score for other in scores.values()),
            people=[results.names[table, s] for s in seats if (table, s) in results.names],
            percent=score,
            boards=results.boards_of(table),
            you=table == results.own_table and results.first_seat in first_side,
        )
        for table, score in scores.items()
    ]
    return club.Standings(side=first_side, placings=sorted(placings, key=lambda one: one.rank))
