"""An event's results, as far as a player may see them: no board ahead of their own turn at it."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import Connection, select

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.store.damage import Decoder
from spades.app.club.events.duplicate import BOT_TABLE, Event, margin, matchpoints
from spades.app.club.events.messages import (
    Board,
    BoardLine,
    BoardSeat,
    BoardSide,
    BoardTable,
    EntryStatus,
    EventDetail,
    Placing,
    Standings,
)
from spades.app.club.events.queries import is_member, waiting_tables
from spades.app.club.schema import board_results, entries
from spades.app.rules.catalogue import rules_in_force
from spades.app.rules.messages import BidValue
from spades.rules.dealing import seed_hash
from spades.rules.seats import Seat, Side


@dataclass(frozen=True)
class _Result:
    """A row of `board_results`."""

    game_id: str
    board: int
    table_code: str
    bids: dict[Seat, BidValue | None]
    tricks: dict[Seat, int]
    points: dict[Side, int]


_RESULT = Decoder(_Result, "board")


class _Results:
    """All that has been played in an event, and where one player stands in it."""

    def __init__(self, connection: Connection, event: Event, player: PlayerId) -> None:
        self.event = event
        entered = connection.execute(
            select(entries).where(entries.c.event_code == event.code)
        ).all()
        self.names: dict[tuple[str, Seat], str] = {
            (row.table_code, Seat(row.seat)): row.name for row in entered
        }
        own = next((row for row in entered if row.player == player), None)
        self.own_table: str | None = own.table_code if own else None
        self.first_seat = Seat(own.seat) if own else Seat.SOUTH
        self.boards: dict[int, dict[str, _Result]] = defaultdict(dict)
        """By board and table."""
        played = select(board_results).filter_by(event_code=event.code).order_by("table_code")
        for result in _RESULT.rows(connection.execute(played)):
            self.boards[result.board][result.table_code] = result
        self.played = self.boards_of(self.own_table)
        self.last_shown = event.boards if event.closed else self.played

    def boards_of(self, table: str | None) -> int:
        return sum(table in results for results in self.boards.values())

    def percents(self, board: int, side: Side) -> dict[str, float]:
        """Each table's matchpoints with a side's cards."""
        results = self.boards[board]
        shares = matchpoints([result.points for result in results.values()], side)
        return {table: 100 * share for table, share in zip(results, shares, strict=True)}

    def name_at(self, table: str, first_seat: Seat) -> str:
        return self.names.get((table, first_seat), f"{self.event.level.title()} bot")


def event_for(
    connection: Connection, event: Event, player: PlayerId, origin: str | None
) -> EventDetail:
    """An event's page."""
    results = _Results(connection, event, player)
    status: EntryStatus = "new"
    table = None
    if results.played == event.boards:
        status = "finished"
    elif results.own_table:
        status = "playing" if is_member(connection, results.own_table, player) else "left"
        table = results.own_table if status == "playing" else None
    else:
        table = waiting_tables(connection, player).get(event.code)
    own_side = event.rules.side_of(results.first_seat)
    sides = sorted(event.rules.sides, key=lambda side: side != own_side)
    standings = (_standings(results, side) for side in sides if results.last_shown == event.boards)
    return EventDetail(
        code=event.code,
        title=event.title,
        boards=event.boards,
        closes_at=event.closes_at,
        closed=event.closed,
        rules=rules_in_force(event.rules),
        level=event.level,
        origin=origin,
        seed_hash=seed_hash(event.seed),
        seed=event.seed if event.closed else None,
        tables=len({table for table, _ in results.names}),
        status=status,
        table=table,
        results=[_line(results, number) for number in range(1, results.last_shown + 1)],
        standings=[one for one in standings if len(one.placings) > 1],
        bots_done=results.boards_of(BOT_TABLE) == event.boards,
    )


def board_for(connection: Connection, event: Event, player: PlayerId, number: int) -> Board:
    """One board at every table."""
    results = _Results(connection, event, player)
    if not 1 <= number <= event.boards:
        raise RefusedError("missing", "This event has no board with that number")
    if number > results.last_shown:
        raise RefusedError("forbidden", "A board’s results wait until you have played it")
    rules, seat = event.rules, event.seat_on(number, results.first_seat)
    first_seats = {event.seat_on(number, first): first for first in rules.seats}
    sides = sorted(rules.sides, key=lambda side: seat not in side)
    percents = {side: results.percents(number, side) for side in sides}

    def side_shown(row: _Result, side: Side) -> BoardSide:
        seats = [
            BoardSeat(
                seat=one,
                name=results.name_at(row.table_code, first_seats[one]),
                bid=row.bids.get(one),
                tricks=row.tricks[one],
            )
            for one in rules.seats_of(side)
        ]
        return BoardSide(
            side=side,
            seats=seats,
            points=row.points[side],
            margin=round(margin(row.points, side), 1),
            percent=round(percents[side][row.table_code], 1),
        )

    tables = [
        BoardTable(
            game_id=row.game_id,
            yours=row.table_code == results.own_table,
            bots_only=row.table_code == BOT_TABLE,
            sides=[side_shown(row, side) for side in sides],
        )
        for row in results.boards[number].values()
    ]
    return Board(
        title=event.title,
        number=number,
        seat=seat,
        last_shown=results.last_shown,
        tables=sorted(tables, key=lambda table: -table.sides[0].percent),
    )


def _line(results: _Results, number: int) -> BoardLine:
    table = results.own_table
    if table is None or table not in results.boards[number]:
        return BoardLine(number=number)
    side = results.event.rules.side_of(results.event.seat_on(number, results.first_seat))
    points = results.boards[number][table].points
    return BoardLine(
        number=number,
        points=points[side],
        rival_points=[points[other] for other in points if other != side],
        margin=round(margin(points, side), 1),
        percent=round(results.percents(number, side)[table], 1),
    )


def _standings(results: _Results, first_side: Side) -> Standings:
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
        Placing(
            rank=1 + sum(other > score for other in scores.values()),
            people=[results.names[table, s] for s in seats if (table, s) in results.names],
            percent=score,
            boards=results.boards_of(table),
            you=table == results.own_table and results.first_seat in first_side,
        )
        for table, score in scores.items()
    ]
    return Standings(side=first_side, placings=sorted(placings, key=lambda one: one.rank))
