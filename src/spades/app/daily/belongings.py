"""Daily results in a merge. A restored one counts towards the streak, but is not ranked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Annotated, NamedTuple

from pydantic import ConfigDict, Field
from sqlalchemy import ColumnElement, Connection, Select, delete, exists, select, update

from spades.app.base.belongings import LeftOut, Owner, Points, Section, Sections, Word
from spades.app.base.caller import PlayerId
from spades.app.base.limits import Limits
from spades.app.base.messages import Message
from spades.app.base.store.dialect import upsert
from spades.app.daily.kinds import Daily, Practice, day_of_seed
from spades.app.daily.messages import Day
from spades.app.daily.queries import FirstAttempt, is_attempt, list_attempts
from spades.app.daily.schema import dailies, daily_scores
from spades.app.daily.scores import recounting
from spades.app.history.belongings import Games
from spades.app.history.schema import history
from spades.app.tables.games import table_showing
from spades.app.tables.queries import rewrite_table
from spades.app.tables.schema import games
from spades.coach import daily

_MOST = 20_000
_HandPoints = Annotated[list[Points], Field(min_length=1, max_length=daily.HANDS)] | None


class DailyAttempt(Message):
    """A first attempt. It has no points until it is finished."""

    day: Day
    on_time: bool
    points: _HandPoints
    par: _HandPoints
    bots: Word | None


class _Course(Message):
    """What a merge needs of an attempt's game, from a backup or from the store."""

    model_config = ConfigDict(extra="ignore", from_attributes=True)

    started_at: float
    ended_at: float | None
    actions: str


class _Copy(NamedTuple):
    attempt: FirstAttempt
    game: _Course | None
    """None once the game has been deleted."""

    @property
    def progress(self) -> tuple[bool, int]:
        if self.attempt.points:
            return True, self.attempt.on_time
        return False, len(self.game.actions.split()) if self.game else -1


class Dailies(Section[DailyAttempt, _Copy]):
    """The attempt that went further stands, and of two finished, the earlier."""

    name, title, saved = "dailies", "Daily deals", DailyAttempt
    tables = (dailies, daily_scores)

    def identity(self, thing: _Copy) -> date:
        return thing.attempt.day

    def covers(self, one: _Copy, other: _Copy) -> bool:
        if one.progress != other.progress:
            return one.progress > other.progress
        ends = [copy.game.ended_at for copy in (one, other) if copy.game and copy.game.ended_at]
        if len(set(ends)) == 2:
            return ends[0] < ends[1]
        return other.attempt.restored or not one.attempt.restored

    def held(self, connection: Connection, player: PlayerId, like: Sequence[_Copy]) -> list[_Copy]:
        attempts = list_attempts(connection, player, days={copy.attempt.day for copy in like})
        played = select(games).where(games.c.id.in_({one.game_id for one in attempts}))
        courses = {row.id: _Course.model_validate(row) for row in connection.execute(played)}
        return [_Copy(one, courses.get(one.game_id)) for one in attempts]

    def add(self, connection: Connection, owner: Owner, thing: _Copy) -> None:
        """The games have been restored first."""
        attempt, game = thing
        game_id = game and connection.scalar(
            _daily_games(owner.player)
            .where(games.c.seed == daily.daily_game(attempt.day).seed)
            .where(games.c.started_at == game.started_at, games.c.ended_at == game.ended_at)
        )
        if game_id or attempt.points:
            row = {name: value for name, value in vars(attempt).items() if value is not None}
            row |= {"player": owner.player, "game_id": game_id, "restored": not owner.is_personal}
            with recounting(connection, is_attempt(owner.player, attempt.day)):
                upsert(connection, dailies, row | {"score": attempt.points and sum(attempt.points)})

    def remove(self, connection: Connection, player: PlayerId, thing: _Copy) -> None:
        _delete(connection, is_attempt(player, thing.attempt.day))

    def export(self, connection: Connection, owner: Owner) -> Iterator[DailyAttempt | LeftOut]:
        damaged: list[str] = []
        for attempt in list_attempts(connection, owner.player, damaged):
            yield DailyAttempt(
                **{name: getattr(attempt, name) for name in DailyAttempt.model_fields}
            )
        yield from (LeftOut.DAMAGED for _ in damaged)

    def read(self, sections: Sections, owner: Owner) -> Iterator[_Copy]:
        played = (game for game in sections.get(Games.name, ()) if game["kind"] == Daily.name)
        courses = {(game["seed"], game["ended_at"] is None): game for game in played}
        for item in self.items(sections):
            game = courses.get((daily.daily_game(item.day).seed, item.points is None))
            attempt = FirstAttempt(**dict(item), game_id=None, restored=True)
            if game or item.points:
                yield _Copy(attempt, _Course.model_validate(game) if game else None)

    def most(self, limits: Limits) -> int:
        return _MOST

    def settle(self, connection: Connection, player: PlayerId) -> None:
        """A game that is no longer a day's first attempt goes on as practice."""
        own = dailies.c.player == player
        _delete(connection, own & dailies.c.game_id.is_(None) & dailies.c.score.is_(None))
        is_first = exists().where(own, dailies.c.game_id == games.c.id)
        for game_id, seed in connection.execute(
            _daily_games(player).add_columns(games.c.seed).where(~is_first)
        ).all():
            for column in (games.c.id, history.c.game_id):
                connection.execute(
                    update(column.table).where(column == game_id), {"kind": Practice.name}
                )
            if (code := table_showing(connection, game_id)) and (day := day_of_seed(seed)):
                rewrite_table(connection, code, partial(replace, kind=Practice(day)))

    def forget(self, connection: Connection, owner: Owner) -> None:
        _delete(connection, dailies.c.player == owner.player)


def _daily_games(player: PlayerId) -> Select[str]:
    own = (history.c.player == player) & (history.c.kind == Daily.name)
    return select(games.c.id).join_from(history, games).where(own)


def _delete(connection: Connection, attempts: ColumnElement[bool]) -> None:
    with recounting(connection, attempts):
        connection.execute(delete(dailies).where(attempts))
