"""Rated results in a merge. Anyone can write a file, so a server takes none from one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, delete

from spades.app.base.belongings import LeftOut, Moment, Owner, Section, Sections, Word
from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.limits import Limits
from spades.app.base.messages import Message
from spades.app.club.ratings.kinds import rated_table_of
from spades.app.club.ratings.messages import Outcome
from spades.app.club.ratings.queries import (
    RatedResult,
    add_result,
    count_results,
    rerate,
    results_of,
)
from spades.app.club.schema import rated_games, ratings

_Rating = tuple[Annotated[float, Field(ge=-1e4, le=1e4)], Annotated[float, Field(ge=0, le=1e4)]]


class SavedResult(Message):
    """A row of `rated_games`. The player's own rating is worked out again."""

    game_id: Word
    ended_at: Moment
    outcome: Outcome
    others: tuple[_Rating, _Rating, _Rating]


class RatedRecord(Section[SavedResult, list[RatedResult]]):
    """A player's results are one thing, or wins could be gathered from many without their losses.

    The record with more games stands.
    """

    name, title, saved = "ratings", "Rated results", SavedResult
    tables = (rated_games, ratings)

    def identity(self, thing: list[RatedResult]) -> None:
        return None

    def covers(self, one: list[RatedResult], other: list[RatedResult]) -> bool:
        return len(one) >= len(other)

    def held(
        self, connection: Connection, player: PlayerId, like: object
    ) -> list[list[RatedResult]]:
        return [results] if (results := results_of(connection, player)) else []

    def add(self, connection: Connection, owner: Owner, thing: list[RatedResult]) -> None:
        for result in thing:
            add_result(connection, owner.player, result)

    def remove(self, connection: Connection, player: PlayerId, thing: list[RatedResult]) -> None:
        for table in self.tables:
            connection.execute(delete(table).where(table.c.player == player))

    def export(self, connection: Connection, owner: Owner) -> Iterator[SavedResult | LeftOut]:
        damaged: list[str] = []
        for result in results_of(connection, owner.player, damaged):
            yield SavedResult(**{name: getattr(result, name) for name in SavedResult.model_fields})
        yield from (LeftOut.DAMAGED for _ in damaged)

    def read(self, sections: Sections, owner: Owner) -> Iterator[list[RatedResult]]:
        if owner.is_personal and (items := list(self.items(sections))):
            yield [RatedResult(**dict(item)) for item in items]

    def most(self, limits: Limits) -> int:
        return 1

    def count(self, things: Sequence[list[RatedResult]]) -> int:
        return sum(map(len, things))

    def check_merge(self, connection: Connection, source: PlayerId, target: PlayerId) -> None:
        # A game that is all but won must not carry its result over to the record that stands.
        lesser, greater = sorted((source, target), key=partial(count_results, connection))
        is_rated = count_results(connection, greater) or rated_table_of(connection, greater)
        if is_rated and rated_table_of(connection, lesser):
            raise RefusedError("illegal", "A rated game is under way: finish or leave that first")

    def settle(self, connection: Connection, player: PlayerId) -> None:
        rerate(connection, player)
