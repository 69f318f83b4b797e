"""How many players made each score on a day, so that a place is found without counting them all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date

from sqlalchemy import ColumnElement, Connection, func, select

from spades.app.base.store.dialect import upsert
from spades.app.daily.schema import dailies, daily_scores

IS_RANKED = dailies.c.score.is_not(None) & ~dailies.c.restored


@contextmanager
def recounting(connection: Connection, changing: ColumnElement[bool]) -> Iterator[None]:
    """Keep the counts true while the attempts that meet a condition are scored or deleted."""
    scores = select(dailies.c.day, dailies.c.score).where(changing, IS_RANKED)
    before = connection.execute(scores).all()
    yield
    _recount(connection, {(day, score) for day, score in (*before, *connection.execute(scores))})


def count_players(connection: Connection, day: date, above: int | None = None) -> int:
    """How many players have a place on a day, or how many of them beat a score."""
    total = select(func.sum(daily_scores.c.players)).where(daily_scores.c.day == day)
    if above is not None:
        total = total.where(daily_scores.c.score > above)
    return connection.scalar(total) or 0


def _recount(connection: Connection, scores: Iterable[tuple[date, int]]) -> None:
    for day, score in scores:
        same = select(func.count()).where(dailies.c.day == day, dailies.c.score == score, IS_RANKED)
        row = {"day": day, "score": score, "players": connection.scalar(same)}
        upsert(connection, daily_scores, row)
