"""A player's own mistakes, and when each comes back as a puzzle."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select, update

from spades.app.base.caller import PlayerId
from spades.app.base.store.dialect import insert_if_new
from spades.app.history.schema import history, mistakes
from spades.coach.findings import MISTAKES, HandReview
from spades.coach.habits import Habit, comes_back
from spades.rules.actions import Phase

MOST_LISTED = 100


@dataclass(frozen=True)
class Mistake:
    """A step of a stored game, and how its player has done at it since."""

    game_id: str
    hand: int
    step: int
    habit: Habit | None
    loss: float
    streak: int
    due_at: float | None

    @property
    def id(self) -> str:
        """Its name as a puzzle."""
        return f"{self.game_id}-{self.hand}-{self.step}"


def note_mistakes(connection: Connection, game_id: str, review: HandReview) -> None:
    """Enter a review's mistakes for whoever had its seat. Bids and cards come back as puzzles."""
    sat = select(history.c.player).where(
        history.c.game_id == game_id, history.c.seat == review.seat
    )
    for player in connection.scalars(sat).all():
        for choice in review.prices:
            if choice.verdict in MISTAKES:
                due_at = 0 if choice.phase in (Phase.BID, Phase.PLAY) else None
                row = Mistake(
                    game_id, choice.hand, choice.step, choice.habit, choice.loss, 0, due_at
                )
                insert_if_new(connection, mistakes, {"player": player, **vars(row)})


def due_mistakes(connection: Connection, player: PlayerId, now: float) -> tuple[list[Mistake], int]:
    """Those to try now, the costliest first, and how many more will come back later."""
    own = mistakes.c.player == player
    order = mistakes.c.loss.desc(), *mistakes.c["game_id", "hand", "step"]
    due = select(mistakes).where(own, mistakes.c.due_at <= now).order_by(*order).limit(MOST_LISTED)
    later = connection.scalar(select(func.count()).where(own, mistakes.c.due_at > now))
    return [_mistake(row) for row in connection.execute(due)], later or 0


def load_mistake(connection: Connection, player: PlayerId, puzzle_id: str) -> Mistake | None:
    """One of a player's mistakes, by its name as a puzzle."""
    game_id = puzzle_id.rsplit("-", 2)[0]
    of_game = select(mistakes).where(mistakes.c.player == player, mistakes.c.game_id == game_id)
    found = map(_mistake, connection.execute(of_game).all())
    return next((mistake for mistake in found if mistake.id == puzzle_id), None)


def note_answer(
    connection: Connection, player: PlayerId, mistake: Mistake, correct: bool, now: float
) -> None:
    """Put a mistake off. A right answer counts only when it is due, so a second try does not."""
    row = update(mistakes).where(_is_row(player, mistake))
    if correct:
        streak = mistake.streak + 1
        row = row.where(mistakes.c.due_at <= now)
    else:
        streak = 0
    connection.execute(row, {"streak": streak, "due_at": comes_back(streak, now)})


def _is_row(player: PlayerId, mistake: Mistake) -> ColumnElement[bool]:
    of_game = (mistakes.c.player == player) & (mistakes.c.game_id == mistake.game_id)
    return of_game & (mistakes.c.hand == mistake.hand) & (mistakes.c.step == mistake.step)


def _mistake(row: Row[Any]) -> Mistake:
    return Mistake(row.game_id, row.hand, row.step, row.habit, row.loss, row.streak, row.due_at)
