"""First attempts at the daily deal. A result outlasts its game, and keeps its par."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, insert, select, update

from spades.app.base.caller import PlayerId
from spades.app.base.store.damage import Decoder
from spades.app.daily.schema import dailies
from spades.app.daily.scores import IS_RANKED, count_players, recounting
from spades.app.players.schema import players
from spades.bots.levels import bots_version

RANKED_PLAYERS = 20


@dataclass(frozen=True)
class FirstAttempt:
    """`points` come when it is finished, and `par` when that has been worked out."""

    day: date
    on_time: bool
    game_id: str | None
    points: list[int] | None
    par: list[int] | None
    bots: str | None
    restored: bool


class Place(NamedTuple):
    """A line of a day's ranking."""

    rank: int
    player: PlayerId
    name: str | None
    score: int


_ATTEMPT = Decoder(FirstAttempt, "daily deal")
_ATTEMPTS = select(*dailies.c["day", "on_time", "game_id", "points", "par", "bots", "restored"])


def load_attempt(connection: Connection, player: PlayerId, day: date) -> FirstAttempt | None:
    """A player's first attempt at a day."""
    row = connection.execute(_ATTEMPTS.where(is_attempt(player, day))).first()
    return _ATTEMPT.row(row, day) if row else None


def list_attempts(
    connection: Connection,
    player: PlayerId,
    damaged: list[str] | None = None,
    days: Collection[date] = (),
) -> list[FirstAttempt]:
    """A player's first attempts, oldest first: all of them, or those of some days."""
    own = _ATTEMPTS.where(dailies.c.player == player).order_by(dailies.c.day)
    rows = connection.execute(own.where(dailies.c.day.in_(days)) if days else own)
    return _ATTEMPT.rows(rows, damaged)


def add_attempt(
    connection: Connection, player: PlayerId, day: date, today: date, game_id: str
) -> None:
    """Note that a stored game is a player's first attempt."""
    row = {"player": player, "day": day, "on_time": day == today, "game_id": game_id}
    connection.execute(insert(dailies), row)


def score_attempt(connection: Connection, game_id: str, points: list[int]) -> None:
    """Give the attempt that a game is its result, unless it has one."""
    attempt = dailies.c.game_id == game_id
    with recounting(connection, attempt):
        unscored = update(dailies).where(attempt, dailies.c.score.is_(None))
        connection.execute(unscored, {"points": points, "score": sum(points)})


def set_par(connection: Connection, player: PlayerId, day: date, par: list[int]) -> None:
    """Give an attempt its par, once and for good."""
    without_par = update(dailies).where(is_attempt(player, day), dailies.c.par.is_(None))
    connection.execute(without_par, {"par": par, "bots": bots_version()})


def ranking_of(connection: Connection, player: PlayerId, day: date) -> list[Place]:
    """The best of a day and the player's own line, without reading everyone's."""
    lines = (
        select(dailies.c.player, dailies.c.score, players.c.name)
        .outerjoin_from(dailies, players, players.c.id == dailies.c.player)
        .where(dailies.c.day == day, IS_RANKED)
    )
    best_first = lines.order_by(dailies.c.score.desc(), players.c.name)
    top = connection.execute(best_first.limit(RANKED_PLAYERS)).all()
    places = [(1 + sum(other.score > row.score for other in top), row) for row in top]
    own = connection.execute(lines.where(dailies.c.player == player)).first()
    if own and own not in top:
        places.append((1 + count_players(connection, day, above=own.score), own))
    return [Place(rank, row.player, row.name, row.score) for rank, row in places]


def is_attempt(player: PlayerId, day: date) -> ColumnElement[bool]:
    """The condition for a player's row of a day."""
    return (dailies.c.player == player) & (dailies.c.day == day)
