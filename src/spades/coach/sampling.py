"""Trying a seat's actions on deals that fit its view, and comparing them deal by deal."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from math import fsum, sqrt
from typing import NamedTuple

from spades.bots.search import WORTH_OF_POINT
from spades.core import Deals, Example, Outcome, Position, Rollouts, load_network
from spades.rules.actions import Action
from spades.rules.cards import format_hand
from spades.rules.view import View

BATCHES = (32, 48, 80)
"""Deals come in batches, so that a poor action can be dropped early."""
DEALS = sum(BATCHES)
"""The deals behind every figure that is shown."""


class Gap(NamedTuple):
    """A mean difference, and its standard error."""

    mean: float
    error: float


def mean(values: Sequence[float]) -> float:
    """The same on every Python, which `sum` of floats is not."""
    return fsum(values) / len(values)


def gap(first: Sequence[float], second: Sequence[float]) -> Gap:
    """How far the first is above the second, on the deals that both were tried on."""
    gains = [one - other for one, other in zip(first, second, strict=False)]
    middle, count = mean(gains), len(gains)
    squares = fsum((gain - middle) * (gain - middle) for gain in gains)
    return Gap(middle, sqrt(squares / (count - 1) / count))


class Trial:
    """How one action fared, deal by deal."""

    def __init__(self, action: Action, batches: Sequence[Rollouts]) -> None:
        self.action, self._batches = action, tuple(batches)
        self.chances = [chance for batch in batches for chance in batch.chances]
        self.points = [points for batch in batches for points in batch.points]
        self.worths = [
            chance + WORTH_OF_POINT * points
            for chance, points in zip(self.chances, self.points, strict=True)
        ]

    @property
    def outcomes(self) -> list[Outcome]:
        """What happened on each deal."""
        return [outcome for batch in self._batches for outcome in batch.outcomes]


class Sample:
    """The deals for a seat on turn. The same view and `number` always give the same deals."""

    def __init__(self, view: View, number: int = 0) -> None:
        self.position = Position(load_network(), view)
        progress = view.progress
        known = (number, view.seat, format_hand(view.cards), *progress.calls, *progress.plays)
        self._seed = int.from_bytes(sha256(" ".join(map(str, known)).encode()).digest()[:7])
        self._deals: list[Deals] = []
        self._rollouts: dict[Action, list[Rollouts]] = {}

    def trial(self, action: Action, batches: int = len(BATCHES)) -> Trial:
        """An action on the first so many batches. None is played out twice."""
        list(self.play_out([action], batches))
        return Trial(action, self._rollouts[action][:batches])

    def play_out(self, actions: Sequence[Action], batches: int = len(BATCHES)) -> Iterator[None]:
        """Do the slow part of some actions' trials, pausing after each batch."""
        for action in actions:
            done = self._rollouts.setdefault(action, [])
            while len(done) < batches:
                if len(self._deals) == len(done):
                    self._batch(len(done))
                    yield
                done.append(self.position.roll_out(action, self._batch(len(done))))
                yield

    def example(self, action: Action, deal: int) -> Example:
        """Every card of the rollout that stands at this place in a `Trial`."""
        batch = 0
        while deal >= BATCHES[batch]:
            deal, batch = deal - BATCHES[batch], batch + 1
        return self.position.example(action, self._batch(batch), deal)

    def _batch(self, place: int) -> Deals:
        while (drawn := len(self._deals)) <= place:
            self._deals.append(self.position.sample(BATCHES[drawn], self._seed + drawn))
        return self._deals[place]
