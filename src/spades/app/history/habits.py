"""What a player should work on: the habits that their reviewed hands show."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select

from spades.app.base.caller import PlayerId
from spades.app.base.store.damage import DamagedError
from spades.app.history.reviews import load_review
from spades.app.history.schema import history, mistakes, reviews
from spades.coach.habits import CostlyHabit, Slip, costliest_habits
from spades.rules.seats import Seat

HANDS_FOR_HABITS = 200
EXAMPLES = 3


def habits_of(
    connection: Connection, player: PlayerId, counted: ColumnElement[bool]
) -> tuple[list[CostlyHabit], int]:
    """The habits in the latest reviewed hands, and how many hands those are.

    The first release's reviews named no habits, so they are left out.
    """
    own_seat = (reviews.c.game_id == history.c.game_id) & (reviews.c.seat == history.c.seat)
    latest = connection.execute(
        select(reviews.c.game_id, reviews.c.hand, reviews.c.seat)
        .join_from(history, reviews, own_seat)
        .where(counted, reviews.c.bots.is_not(None))
        .order_by(history.c.started_at.desc(), reviews.c.game_id, reviews.c.hand.desc())
        .limit(HANDS_FOR_HABITS)
    ).all()
    seats = {(row.game_id, row.hand): Seat(row.seat) for row in reversed(latest)}
    in_latest = mistakes.c.game_id.in_({row.game_id for row in latest})
    own = select(mistakes).where(mistakes.c.player == player, in_latest)
    by_hand, by_habit = defaultdict(list), defaultdict(list)
    for row in connection.execute(own.order_by(mistakes.c.loss.desc(), *mistakes.primary_key)):
        if row.habit and (row.game_id, row.hand) in seats:
            by_hand[row.game_id, row.hand].append((row.habit, row.loss))
            by_habit[row.habit].append(row)
    found = costliest_habits([by_hand[hand] for hand in seats])
    return [
        replace(one, worst=tuple(_slips(connection, by_habit[one.habit][:EXAMPLES], seats)))
        for one in found
    ], len(seats)


def _slips(
    connection: Connection, rows: Sequence[Row[Any]], seats: dict[tuple[str, int], Seat]
) -> Iterator[Slip]:
    for row in rows:
        with suppress(DamagedError):  # A damaged review costs only its own example.
            review = load_review(connection, row.game_id, seats[row.game_id, row.hand], row.hand)
            for x in review.prices:
                if x.step == row.step:
                    yield Slip(
                        row.game_id, x.hand, x.step, x.phase, x.trick, x.action, x.best, x.loss
                    )
