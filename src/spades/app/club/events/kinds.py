"""The table of an event."""

from dataclasses import dataclass
from typing import Any, Self

from sqlalchemy import Connection

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.club.events import boards
from spades.app.club.events.boards import BOARD
from spades.app.club.events.duplicate import Event
from spades.app.players.moderation import check_not_barred
from spades.app.tables import seating
from spades.app.tables.joining import may_join
from spades.app.tables.kinds import Kind
from spades.app.tables.messages.snapshot import EventShown
from spades.app.tables.table import Table


@dataclass(frozen=True)
class AtEvent(Kind):
    """Each of its games is one of an event's boards."""

    event: str
    seeds: tuple[str, ...]
    closes_at: float

    name = BOARD
    hands = 1
    hints = undo = tracker = in_statistics = shows_seed = False
    fixed_seats = True

    @classmethod
    def of(cls, event: Event) -> Self:
        """The kind of an event's tables."""
        return cls(event.code, event.board_seeds, event.closes_at)

    def game_count(self) -> int:
        return len(self.seeds)

    def closing_time(self) -> float:
        return self.closes_at

    def next_game(self, table: Table) -> tuple[Table, str]:
        """Before the first board the spectators leave. Before any other, all move on a seat."""
        if table.match:
            return seating.move_round(table), self.seeds[table.match.number]
        for person in table.people:
            table = table if person.seat else seating.leave(table, person)
        return table, self.seeds[0]

    def snapshot_fields(self) -> dict[str, Any]:
        return {"event": EventShown(code=self.event, boards=len(self.seeds))}

    def record(self, connection: Connection, before: Table | None, after: Table) -> None:
        if after.match and not (before and before.match):
            boards.enter(connection, self.event, after)
        if after.is_over and before and before.in_game:
            boards.score_board(connection, self.event, after)


@may_join.listen
def _check_first_turn(connection: Connection, table: Table, player: PlayerId) -> None:
    if isinstance(table.kind, AtEvent):
        check_not_barred(connection, player)
        if boards.entry_of(connection, table.kind.event, player):
            raise RefusedError("illegal", "You have had your turn at these boards")
