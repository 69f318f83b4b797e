"""What a player's games add up to."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, func, select

from spades.app.base.caller import PlayerId
from spades.app.history.habits import habits_of
from spades.app.history.messages import GameLoss, Statistics
from spades.app.history.queries import games_left
from spades.app.history.schema import history, reviews
from spades.app.rules.titles import RulesNames
from spades.app.tables.kinds import KINDS
from spades.app.tables.schema import games
from spades.coach.findings import mean_loss
from spades.coach.habits import HANDS_NEEDED
from spades.coach.statistics import Result, add_up

CHARTED_GAMES = 200


def statistics_of(connection: Connection, player: PlayerId) -> Statistics:
    """A player's statistics. Practice repeats known deals, so it is left out."""
    kinds = [kind.name for kind in KINDS.values() if kind.in_statistics]
    counted = (history.c.player == player) & history.c.kind.in_(kinds)
    totals = add_up(_results(connection, player, counted))
    own_seat = (reviews.c.game_id == history.c.game_id) & (reviews.c.seat == history.c.seat)
    sums = func.sum(reviews.c.choices), func.sum(reviews.c.loss)
    latest = connection.execute(
        select(history.c.game_id, history.c.started_at, *sums)
        .join_from(history, reviews, own_seat)
        .where(counted)
        .group_by(history.c.game_id, history.c.started_at)
        .order_by(history.c.started_at.desc())
        .limit(CHARTED_GAMES)
    )
    losses = [
        GameLoss(game_id=game, started_at=at, choices=choices, mean_loss=mean_loss(loss, choices))
        for game, at, choices, loss in latest
    ]
    habits, reviewed = habits_of(connection, player, counted)
    return Statistics(
        totals=totals,
        losses=losses[::-1],
        habits=habits,
        hands_to_review=max(HANDS_NEEDED - reviewed, 0),
    )


def _results(
    connection: Connection, player: PlayerId, counted: ColumnElement[bool]
) -> Iterator[Result]:
    columns = history.c["game_id", "kind", "opponents", "rules_name", "won", "helped", "tally"]
    rows = connection.execute(
        select(*columns, games.c.rules).join_from(history, games).where(counted)
    ).all()
    names, left = RulesNames(connection, player), games_left(connection, player, rows)
    for row in rows:
        # Whatever a bot made of a game that was abandoned, it is a loss and no more.
        won, tally = (False, {}) if row.game_id in left else (row.won, row.tally)
        # A game under way has no tally, and a damaged one costs only its own game.
        if isinstance(tally, dict):
            yield Result(row.opponents, names.of(row.rules, row.rules_name), won, row.helped, tally)
