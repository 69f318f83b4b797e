"""Rated results. Anyone can write a file, so a server that others share takes none from one."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, select

from spades.app.backup.section import Moment, Owner, Section, Word
from spades.app.messages.club import Outcome
from spades.app.messages.common import Message
from spades.app.store.dialect import insert_if_new
from spades.app.store.ratings import rerate
from spades.app.store.schema import rated_games, ratings

_Rating = tuple[Annotated[float, Field(ge=-1e4, le=1e4)], Annotated[float, Field(ge=0, le=1e4)]]


class RatedResult(Message):
    """A row of `rated_games`. The player's own rating is worked out again."""

    game_id: Word
    ended_at: Moment
    outcome: Outcome
    others: tuple[_Rating, _Rating, _Rating]


def _export(connection: Connection, owner: Owner) -> list[RatedResult]:
    own = select(*rated_games.c[tuple(RatedResult.model_fields)]).where(
        rated_games.c.player == owner.player
    )
    rows = connection.execute(own.order_by(rated_games.c.ended_at, rated_games.c.game_id))
    return [RatedResult(**row) for row in rows.mappings()]


def _restore(connection: Connection, owner: Owner, items: list[RatedResult]) -> int:
    if not owner.is_personal:
        return 0
    unrated = {"player": owner.player, "mu": 0, "sigma": 0}
    added = sum(insert_if_new(connection, rated_games, unrated | dict(item)) for item in items)
    rerate(connection, owner.player)
    return added


SECTION = Section(
    "ratings", "Rated results", (rated_games, ratings), RatedResult, _export, _restore
)
