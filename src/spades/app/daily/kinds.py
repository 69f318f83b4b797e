"""The tables of a day's deal."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from sqlalchemy import Connection

from spades.app.daily.queries import score_attempt
from spades.app.tables.kinds import Kind
from spades.app.tables.table import Table
from spades.coach import daily
from spades.rules.view import View


@dataclass(frozen=True)
class Practice(Kind):
    """A day's deal, played again."""

    day: date

    name = "practice"
    hands = daily.HANDS
    in_statistics = on_home = shows_seed = False
    public_seed = True

    def coach_fields(self, view: View) -> dict[str, Any]:
        return {"day": self.day}

    def saved_subject(self) -> str:
        return self.day.isoformat()

    @classmethod
    def resume(cls, table: Table, subject: str) -> Table | None:
        assert table.match
        if (day := day_of_seed(table.match.game.seed)) is None:
            return None
        return replace(table, kind=cls(day), setup=replace(table.setup, fixed_bots=True))


@dataclass(frozen=True)
class Daily(Practice):
    """A first attempt, which counts."""

    name = "daily"
    hints = undo = False
    in_statistics = True
    must_finish = "Finish the daily deal first: its first attempt counts"

    def record(self, connection: Connection, before: Table | None, after: Table) -> None:
        if after.match and after.is_over:
            score_attempt(connection, after.match.id, daily.points_of(after.match.game))


def day_of_seed(seed: str) -> date | None:
    """The day whose deal has this seed, if any."""
    with suppress(ValueError):
        day = date.fromisoformat(seed.rpartition("/")[2])
        if daily.daily_game(day).seed == seed:
            return day
    return None
