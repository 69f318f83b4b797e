"""The first of a player's games to have reached each milestone."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, exists, func, select

from spades.app.base.caller import PlayerId
from spades.app.base.store.damage import DamagedError
from spades.app.daily.queries import FirstAttempt, list_attempts
from spades.app.history.reviews import load_reviews
from spades.app.history.schema import history, mistakes, reviews
from spades.app.milestones.schema import feats
from spades.app.tables.kinds import KINDS
from spades.app.tables.schema import games
from spades.coach.findings import MISTAKES

DAYS_IN_A_WEEK = 7
HAS_FEATS = (feats.c.game_id == history.c.game_id) & (feats.c.seat == history.c.seat)


class Reached(NamedTuple):
    """The game that reached a milestone."""

    game_id: str
    started_at: float


def counted_games(query: Select[*tuple[Any, ...]], player: PlayerId) -> Select[*tuple[Any, ...]]:
    """A query of `history`, for the finished games that count in statistics, oldest first."""
    kinds = [kind.name for kind in KINDS.values() if kind.in_statistics]
    own = query.where(history.c.player == player, history.c.kind.in_(kinds))
    return own.where(history.c.tally.is_not(None)).order_by(history.c.started_at, history.c.game_id)


def firsts(connection: Connection, player: PlayerId) -> dict[str, Reached]:
    """By the milestone's id. A win's is the level of the opponents."""
    columns = history.c["game_id", "started_at", "tally", "won", "helped", "opponents"]
    query = select(*columns, feats.c.boston, feats.c.comeback).outerjoin_from(
        history, feats, HAS_FEATS
    )
    found: dict[str, Reached] = {}
    for row in connection.execute(counted_games(query, player)):
        tally = row.tally if isinstance(row.tally, dict) else {}
        reached = {
            "nil": tally.get("nil made") or tally.get("blind made"),
            "blind-nil": tally.get("blind made"),
            "boston": row.boston,
            "comeback": row.comeback,
            row.opponents: row.won and not row.helped,
        }
        for milestone in filter(reached.get, reached):
            found.setdefault(milestone, Reached(row.game_id, row.started_at))
    if flawless := next(_flawless_games(connection, player), None):
        found["flawless"] = flawless
    return found


def end_of_first_week(connection: Connection, player: PlayerId) -> FirstAttempt | None:
    """The seventh daily deal in a row to have been finished on its day."""
    runs: dict[date, int] = {}
    for attempt in list_attempts(connection, player, []):
        if attempt.on_time and attempt.points is not None:
            runs[attempt.day] = runs.get(attempt.day - timedelta(1), 0) + 1
            if runs[attempt.day] == DAYS_IN_A_WEEK:
                return attempt
    return None


def _flawless_games(connection: Connection, player: PlayerId) -> Iterator[Reached]:
    own_seat = (reviews.c.game_id == history.c.game_id) & (reviews.c.seat == history.c.seat)
    erred = exists().where(mistakes.c.player == player, mistakes.c.game_id == history.c.game_id)
    reviewed = (
        select(*history.c["game_id", "started_at", "seat"])
        .join_from(history, games)
        .where(history.c.won.is_not(None), ~history.c.helped, ~erred)
        .where(games.c.hands == select(func.count()).where(own_seat).scalar_subquery())
    )
    # Not every stored review has had its mistakes entered, so the reviews have the last word.
    for row in connection.execute(counted_games(reviewed, player)).all():
        with suppress(DamagedError):
            hands = load_reviews(connection, row.game_id, row.seat).values()
            if not any(choice.verdict in MISTAKES for hand in hands for choice in hand.prices):
                yield Reached(row.game_id, row.started_at)
