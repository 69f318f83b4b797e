"""A player's rating, and the server's ranking."""

from sqlalchemy import Connection

from spades.app.base.caller import PlayerId
from spades.app.base.operation import operation
from spades.app.club.ratings import rating
from spades.app.club.ratings.kinds import rated_table_of
from spades.app.club.ratings.messages import (
    LevelRating,
    OwnRating,
    RankedPlayer,
    RatedGame,
    RatingRanking,
)
from spades.app.club.ratings.queries import count_results, ranking_for, ratings_of, results_of
from spades.app.club.ratings.rating import NEWCOMER, Rating
from spades.app.tables.application import App

CHARTED_GAMES = 200


@operation("GET", "/rating")
async def get_rating(app: App, player: PlayerId) -> OwnRating:
    return await app.store.read(show_rating, player)


@operation("GET", "/rating/ranking")
async def get_rating_ranking(app: App, player: PlayerId) -> RatingRanking:
    ranking = [
        RankedPlayer(
            rank=x.rank, name=x.name or "Player", you=x.player == player, **_shown(x.rating)
        )
        for x in await app.store.read(ranking_for, player)
    ]
    return RatingRanking(ranking=ranking)


def show_rating(connection: Connection, player: PlayerId) -> OwnRating:
    """A player's rating, with its latest games."""
    own, latest, before = ratings_of(connection, [player])[player], [], round(NEWCOMER.mu)
    for result in results_of(connection, player, latest=CHARTED_GAMES + 1):
        game = RatedGame(
            game_id=result.game_id,
            ended_at=result.ended_at,
            outcome=result.outcome,
            change=round(result.mu) - before,
            **_shown(Rating(result.mu, result.sigma)),
        )
        latest.append(game)
        before = game.rating
    return OwnRating(
        **_shown(own),
        words=rating.in_words(own.mu),
        settled=own.is_settled,
        games=count_results(connection, player),
        latest=latest[-CHARTED_GAMES:],
        levels=[
            LevelRating(level=level, rating=mu, opponents=rating.suggested_opponents(own.mu, level))
            for level, mu in rating.anchors().items()
        ],
        under_way=rated_table_of(connection, player),
    )


def _shown(rated: Rating) -> dict[str, int]:
    return {"rating": round(rated.mu), "doubt": round(2 * rated.sigma)}
