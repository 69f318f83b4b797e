"""Ratings, and the results that made them. A player has at most one result for a game."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, func, select, update

from spades.app.club import rating
from spades.app.club.rating import NEWCOMER, Rating
from spades.app.messages.club import (
    LevelRating,
    Outcome,
    OwnRating,
    RankedPlayer,
    RatedGame,
    RatingRanking,
)
from spades.app.store.damage import skipping
from spades.app.store.dialect import insert_if_new, upsert
from spades.app.store.schema import games, members, players, rated_games, ratings, sanctions, tables
from spades.app.tables.absence import has_abandoned, is_excused
from spades.app.tables.kinds import KINDS
from spades.app.tables.table import PlayerId, Table
from spades.rules.seats import Seat

CHARTED_GAMES = 200
RANKED_PLAYERS = 20


def ratings_of(connection: Connection, wanted: Iterable[PlayerId]) -> dict[PlayerId, Rating]:
    """Each player's rating."""
    found = dict.fromkeys(wanted, NEWCOMER)
    rows = connection.execute(select(ratings).where(ratings.c.player.in_(found)))
    return found | {row.player: Rating(row.mu, row.sigma) for row in rows}


def rate_change(connection: Connection, before: Table, after: Table) -> None:
    """Count the results that a change to a rated table settles: its end, or someone's leaving."""
    if not (before.in_game and after.match):
        return
    winner, rules, levels = after.match.game.winner, after.setup.rules, after.match.levels
    people = {person.seat: person.player for person in before.seated if person.seat}
    outcomes: dict[Seat, Outcome] = {}
    for seat, player in people.items():
        if not after.person_of(player) or (winner and has_abandoned(after, seat)):
            if not is_excused(after, seat):
                outcomes[seat] = "left"
        elif winner:
            outcomes[seat] = "won" if seat in winner else "lost"
    known = ratings_of(connection, people.values())
    strengths = {
        seat: known[people[seat]]
        if seat in people and not has_abandoned(after, seat)
        else rating.bot_rating(levels[seat])
        for seat in rules.seats
    }
    for seat, outcome in outcomes.items():
        player = people[seat]
        others = [strengths[rules.seat_after(seat, steps)] for steps in (2, 1, 3)]
        rated = rating.after_game(known[player], others, won=outcome == "won")
        result = {"ended_at": after.changed_at, "outcome": outcome, "others": others}
        row = {"player": player, "game_id": after.match.id} | result | rated._asdict()
        if insert_if_new(connection, rated_games, row):
            _save(connection, player, rated)


def rerate(connection: Connection, player: PlayerId) -> None:
    """Work a rating out again from all of a player's results, after some were added."""
    own, rated = rated_games.c.player == player, NEWCOMER
    results = connection.execute(
        select(rated_games).where(own).order_by(rated_games.c.ended_at, rated_games.c.game_id)
    ).all()
    for result in results:
        with skipping("rated result", result.game_id):
            others = [Rating(*other) for other in result.others]
            rated = rating.after_game(rated, others, won=result.outcome == "won")
        this_game = update(rated_games).where(own, rated_games.c.game_id == result.game_id)
        connection.execute(this_game, rated._asdict())
    connection.execute(delete(ratings).where(ratings.c.player == player))
    if results:
        _save(connection, player, rated)


def rated_table_of(connection: Connection, player: PlayerId) -> str | None:
    """The code of the rated game that a player has under way."""
    rated_kinds = [kind.name for kind in KINDS.values() if kind.rated]
    code: str | None = connection.scalar(
        select(tables.c.code)
        .select_from(members.join(tables).join(games))
        .where(
            members.c.player == player, tables.c.kind.in_(rated_kinds), games.c.ended_at.is_(None)
        )
        .order_by(games.c.started_at)
    )
    return code


def own_rating(connection: Connection, player: PlayerId) -> OwnRating:
    """A player's rating, with its latest games."""
    own = ratings_of(connection, [player])[player]
    results = connection.execute(
        select(rated_games)
        .where(rated_games.c.player == player)
        .order_by(rated_games.c.ended_at.desc(), rated_games.c.sigma)
        .limit(CHARTED_GAMES + 1)
    ).all()[::-1]
    latest: list[RatedGame] = []
    for result in results:
        with skipping("rated result", result.game_id):
            latest.append(_rated_game(result, latest[-1].rating if latest else round(NEWCOMER.mu)))
    return OwnRating(
        rating=round(own.mu),
        doubt=_doubt(own.sigma),
        words=rating.in_words(own.mu),
        settled=own.is_settled,
        games=connection.scalar(select(ratings.c.games).where(ratings.c.player == player)) or 0,
        latest=latest[-CHARTED_GAMES:],
        levels=[
            LevelRating(level=level, rating=mu, opponents=rating.suggested_opponents(own.mu, level))
            for level, mu in rating.anchors().items()
        ],
        under_way=rated_table_of(connection, player),
    )


def ranking_for(connection: Connection, player: PlayerId) -> RatingRanking:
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
    return RatingRanking(
        ranking=[
            RankedPlayer(
                rank=rank,
                name=row.name or "Player",
                rating=round(row.mu),
                doubt=_doubt(row.sigma),
                you=row.player == player,
            )
            for rank, row in places
        ]
    )


def _rated_game(result: Row[Any], rating_before: int) -> RatedGame:
    return RatedGame(
        game_id=result.game_id,
        ended_at=result.ended_at,
        outcome=result.outcome,
        rating=round(result.mu),
        doubt=_doubt(result.sigma),
        change=round(result.mu) - rating_before,
    )


def _save(connection: Connection, player: PlayerId, rated: Rating) -> None:
    count = connection.scalar(select(func.count()).where(rated_games.c.player == player))
    barred = select(exists().where(sanctions.c.player == player, sanctions.c.barred))
    ranked = rated.mu if rated.is_settled and not connection.scalar(barred) else None
    row = {"player": player, "games": count, "ranked": ranked}
    upsert(connection, ratings, row | rated._asdict())


def _doubt(sigma: float) -> int:
    return round(2 * sigma)
