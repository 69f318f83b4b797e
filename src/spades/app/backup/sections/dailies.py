"""Daily results. A restored one counts towards the streak, but has no place in a ranking."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, delete, select

from spades.app.backup.saved_games import day_in
from spades.app.backup.section import Owner, Points, Section, Word, check_count
from spades.app.messages.coach import Day
from spades.app.messages.common import Message
from spades.app.store.dialect import insert_if_new
from spades.app.store.schema import dailies, games, history
from spades.app.tables.kinds import DAILY
from spades.coach.daily import HANDS

_MOST = 20_000
_HandPoints = Annotated[list[Points], Field(min_length=1, max_length=HANDS)] | None


class DailyAttempt(Message):
    """A first attempt. It has no points until it is finished."""

    day: Day
    on_time: bool
    points: _HandPoints
    par: _HandPoints
    bots: Word | None


def _export(connection: Connection, owner: Owner) -> list[DailyAttempt]:
    own = select(*dailies.c[tuple(DailyAttempt.model_fields)]).where(
        dailies.c.player == owner.player
    )
    return [DailyAttempt(**row) for row in connection.execute(own.order_by("day")).mappings()]


def _restore(connection: Connection, owner: Owner, items: list[DailyAttempt]) -> int:
    """An attempt that was made here stands. The games have been restored first."""
    own = dailies.c.player == owner.player
    # An attempt under way loses its game when the backup's copy has gone further.
    connection.execute(
        delete(dailies).where(own, *(c.is_(None) for c in dailies.c["game_id", "score"]))
    )
    known = set(connection.scalars(select(dailies.c.day).where(own)))
    check_count(known | {item.day for item in items}, _MOST)
    rows = connection.execute(
        select(games.c.seed, games.c.ended_at, games.c.id)
        .join_from(history, games)
        .where(history.c.player == owner.player, history.c.kind == DAILY.name)
    )
    game_ids = {(day_in(seed), ended_at is not None): game_id for seed, ended_at, game_id in rows}
    added = 0
    for item in {item.day: item for item in items if item.day not in known}.values():
        game_id = game_ids.get((str(item.day), item.points is not None))
        if game_id or item.points:
            row = item.model_dump(exclude_none=True) | {"player": owner.player, "game_id": game_id}
            row |= {"score": item.points and sum(item.points), "restored": not owner.is_personal}
            added += insert_if_new(connection, dailies, row)
    return added


SECTION = Section("dailies", "Daily deals", (dailies,), DailyAttempt, _export, _restore)
