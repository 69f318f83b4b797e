"""A sequential probability ratio test, which ends a match as soon as its games are enough."""

import math
from collections.abc import Sequence

from spades.arena.players import ArenaError
from spades.arena.results import Verdict

ERROR_RATE = 0.05
"""How often the test may take either share for the other."""
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)


class SequentialTest:
    """Decides whether the first player wins the `low` share of the games or the `high` one.

    A round is one sample, and the mean of the samples is taken to be normal.
    """

    def __init__(self, low: float, high: float) -> None:
        if not 0 < low < high < 1:
            raise ArenaError("A sequential test needs a lower and a higher share, within 0 to 100%")
        self._low, self._high = low, high
        self._rounds = 0
        self._sum = self._squares = 0.0

    def add(self, wins: Sequence[bool]) -> None:
        """Count one round."""
        share = sum(wins) / len(wins)
        self._rounds += 1
        self._sum += share
        self._squares += share * share

    @property
    def llr(self) -> float:
        """The log of how much likelier the games are under the high share than the low."""
        # Two imagined rounds won and two lost keep a lucky start from looking certain.
        count = self._rounds + 4
        variance = (self._squares + 2) / count - ((self._sum + 2) / count) ** 2
        middle = (self._low + self._high) / 2
        return (self._high - self._low) * (self._sum - self._rounds * middle) / variance

    @property
    def verdict(self) -> Verdict | None:
        """The share that the games point to, once they are enough."""
        if abs(self.llr) < BOUND:
            return None
        return "high" if self.llr > 0 else "low"
