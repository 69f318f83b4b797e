"""Ratings, and the results that made them. A player has at most one result for a game."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from spades.app.base.caller import PlayerId
from spades.app.base.store.damage import Decoder
from spades.app.base.store.dialect import insert_if_new, upsert
from spades.app.club.ratings.messages import Outcome
from spades.app.club.ratings.rating import NEWCOMER, Rating, after_game
from spades.app.club.schema import rated_games, ratings
from spades.app.history.queries import abandoned
from spades.app.players.moderation import is_barred
from spades.app.players.schema import players

RANKED_PLAYERS = 20


@dataclass(frozen=True)
class RatedResult:
    """A row of `rated_games`."""

    game_id: str
    ended_at: float
    outcome: Outcome
    others: tuple[Rating, Rating, Rating]
    mu: float = 0
    sigma: float = 0


class RankedRating(NamedTuple):
    """A line of the ranking."""

    rank: int
    player: PlayerId
    name: str | None
    rating: Rating


_RESULT = Decoder(RatedResult, "rated result")


def ratings_of(connection: Connection, wanted: Iterable[PlayerId]) -> dict[PlayerId, Rating]:
    """Each player's rating."""
    found = dict.fromkeys(wanted, NEWCOMER)
    rows = connection.execute(select(ratings).where(ratings.c.player.in_(found)))
    return found | {row.player: Rating(row.mu, row.sigma) for row in rows}


def results_of(
    connection: Connection,
    player: PlayerId,
    damaged: list[str] | None = None,
    latest: int | None = None,
) -> list[RatedResult]:
    """A player's results, oldest first."""
    columns = rated_games.c["game_id", "ended_at", "outcome", "others", "mu", "sigma"]
    newest_first = rated_games.c.ended_at.desc(), rated_games.c.sigma, rated_games.c.game_id.desc()
    own = select(*columns).where(rated_games.c.player == player).order_by(*newest_first)
    return _RESULT.rows(connection.execute(own.limit(latest)), damaged)[::-1]


def count_results(connection: Connection, player: PlayerId) -> int:
    """How many rated games a player has ended."""
    return connection.scalar(select(func.count()).where(rated_games.c.player == player)) or 0


@abandoned.listen
def _left_among(connection: Connection, player: PlayerId, games: Collection[str]) -> set[str]:
    left = select(rated_games.c.game_id).filter_by(player=player, outcome="left")
    return set(connection.scalars(left.where(rated_games.c.game_id.in_(games))))


def add_result(connection: Connection, player: PlayerId, result: RatedResult) -> bool:
    """Store a result, unless the player has one for its game."""
    return insert_if_new(connection, rated_games, {"player": player, **vars(result)})


def rerate(connection: Connection, player: PlayerId) -> None:
    """Work a rating out again from all of a player's results."""
    results, rated = results_of(connection, player), NEWCOMER
    for result in results:
        rated = after_game(rated, result.others, won=result.outcome == "won")
        this_game = update(rated_games).filter_by(player=player, game_id=result.game_id)
        connection.execute(this_game, rated._asdict())
    connection.execute(delete(ratings).where(ratings.c.player == player))
    if results:
        save_rating(connection, player, rated)


def save_rating(connection: Connection, player: PlayerId, rated: Rating) -> None:
    """Store a player's present rating."""
    ranked = rated.mu if rated.is_settled and not is_barred(connection, player) else None
    row = {"player": player, "games": count_results(connection, player), "ranked": ranked}
    upsert(connection, ratings, row | rated._asdict())


def ranking_for(connection: Connection, player: PlayerId) -> list[RankedRating]:
    """The top of the ranking, and the player's own place if that is lower."""
    lines = (
        select(ratings, players.c.name)
        .outerjoin_from(ratings, players, players.c.id == ratings.c.player)
        .where(ratings.c.ranked.is_not(None))
    )
    top = connection.execute(lines.order_by(ratings.c.ranked.desc()).limit(RANKED_PLAYERS))
    places = list(enumerate(top, 1))
    own = connection.execute(lines.where(ratings.c.player == player)).first()
    if own and all(row.player != player for _, row in places):
        above = connection.scalar(select(func.count()).where(ratings.c.ranked > own.ranked)) or 0
        places.append((above + 1, own))
    return [RankedRating(rank, x.player, x.name, Rating(x.mu, x.sigma)) for rank, x in places]
