"""The kinds of mistake that a player can make a habit of, and when one comes back as a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from typing import Literal, NamedTuple, TypeAlias

from spades.bots.counting.team_bidding import expected_tricks
from spades.coach.puzzles import Theme
from spades.coach.reasons import Reason, aim_of
from spades.coach.rules_of_thumb import Aim
from spades.rules.actions import NIL, Action, Choice, Estimate, Phase
from spades.rules.view import View

Habit: TypeAlias = Literal[
    "underbidding",
    "overbidding",
    "risky-nils",
    "missed-nils",
    "lost-tricks",
    "missed-sets",
    "late-bags",
    "broken-nils",
    "uncovered-nils",
    "spared-nils",
]
Trend: TypeAlias = Literal["shrinking", "steady", "growing"]


class Remedy(NamedTuple):
    """A habit's name, and where to work on it."""

    title: str
    lesson: str
    theme: Theme


HABITS: dict[Habit, Remedy] = {
    "underbidding": Remedy("Underbidding", "bidding", "bidding"),
    "overbidding": Remedy("Overbidding", "bidding", "bidding"),
    "risky-nils": Remedy("Bidding nil too readily", "nil", "bidding"),
    "missed-nils": Remedy("Passing up a nil", "nil", "bidding"),
    "lost-tricks": Remedy("Letting your own bid slip", "trumps", "making"),
    "missed-sets": Remedy("Missing a set", "trumps", "setting"),
    "late-bags": Remedy("Taking needless bags", "bags", "bags"),
    "broken-nils": Remedy("Risking your own nil", "nil", "nil"),
    "uncovered-nils": Remedy("Leaving a nil uncovered", "covering", "covering"),
    "spared-nils": Remedy("Letting their nil off", "nil", "attacking"),
}
_OF_AIM: dict[Aim | None, Habit] = {
    "nil": "broken-nils",
    "covering": "uncovered-nils",
    "attacking": "spared-nils",
    "bags": "late-bags",
}
HANDS_NEEDED = 10
"""With fewer reviewed hands, no habit is clear and none has a trend."""
_HABITS_NAMED, _MISTAKES_NEEDED, _SURE_ERRORS = 3, 3, 2
_DAY = 24 * 60 * 60
_WAITS = (600, _DAY, 4 * _DAY)
"""Seconds until a mistake comes back: after a wrong answer, one right one, and two in a row."""


@dataclass(frozen=True)
class Slip:
    """One mistake, and where to find it."""

    game_id: str
    hand: int
    step: int
    phase: Phase
    trick: int | None
    action: Action
    best: Action
    loss: float


@dataclass(frozen=True)
class CostlyHabit:
    """A habit over some reviewed hands."""

    habit: Habit
    title: str
    lesson: str
    theme: Theme
    mistakes: int
    loss: float
    """The chance of winning that it lost, added over the hands."""
    hands: int
    earlier: int
    lately: int
    """Its mistakes in the older and in the newer half of the hands."""
    trend: Trend | None
    """Null while the hands are too few to say."""
    is_clear: bool
    """Whether there are enough hands, and it is in enough of them, to call it a habit."""
    worst: tuple[Slip, ...] = ()
    """Its costliest mistakes."""


def costliest_habits(hands: Sequence[Sequence[tuple[Habit, float]]]) -> list[CostlyHabit]:
    """The few habits that lost most, from each hand's mistakes and losses, oldest first."""
    half, found = len(hands) // 2, []
    for habit, remedy in HABITS.items():
        losses = [[loss for kind, loss in hand if kind == habit] for hand in hands]
        earlier, lately = (sum(map(len, part)) for part in (losses[:half], losses[-half:]))
        # Counts that differ by less than twice their spread may well do so by chance.
        is_steady = abs(lately - earlier) <= _SURE_ERRORS * sqrt(lately + earlier)
        change: Trend = "steady" if is_steady else "growing" if lately > earlier else "shrinking"
        if count := sum(map(len, losses)):
            loss = round(fsum(map(fsum, losses)), 2)
            is_enough = len(hands) >= HANDS_NEEDED
            is_clear = is_enough and sum(map(bool, losses)) >= _MISTAKES_NEEDED
            trend = change if is_enough else None
            figures = count, loss, len(hands), earlier, lately, trend, is_clear
            found.append(CostlyHabit(habit, remedy.title, remedy.lesson, remedy.theme, *figures))
    return sorted(found, key=lambda one: (not one.is_clear, -one.loss))[:_HABITS_NAMED]


def habit_of(view: View, reason: Reason) -> Habit | None:
    """The kind of mistake that the worse action of a reason is, if it is of a common kind."""
    better, worse = reason.better, reason.worse
    if view.phase in (Phase.BLIND, Phase.BID):
        if worse in (NIL, Choice.BLIND):
            return "risky-nils"
        if better in (NIL, Choice.BLIND):
            return "missed-nils"
        if isinstance(better, int | Estimate) and isinstance(worse, int | Estimate):
            is_under = expected_tricks(worse) < expected_tricks(better)
            return "underbidding" if is_under else "overbidding"
        return None
    for consequence in reason.consequences:
        if (aim := aim_of(view, consequence)) == "tricks":
            ours = consequence.who == view.rules.side_of(view.seat)
            return "lost-tricks" if ours else "missed-sets"
        if aim in _OF_AIM:
            return _OF_AIM[aim]
    return None


def comes_back(streak: int, now: float) -> float | None:
    """When a mistake is next asked, after so many right answers in a row. None if never."""
    return now + _WAITS[streak] if streak < len(_WAITS) else None
