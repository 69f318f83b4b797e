"""Trying a seat's actions on deals that fit its view, and comparing them deal by deal."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import sha256
from math import fsum, sqrt
from typing import NamedTuple

from spades.bots.search import worths
from spades.core import Deals, Example, Outcome, Position, Rollouts, load_network
from spades.rules.actions import Action, Phase
from spades.rules.cards import format_hand
from spades.rules.view import View

BATCHES = (32, 48, 80)
"""Deals come in batches, so that a poor action can be dropped early."""
DEALS = sum(BATCHES)
"""The deals behind every figure that is shown."""
_PIECE = 8
"""The deals that are played out between two pauses. A tap on a phone may wait for so many."""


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

    def __init__(self, phase: Phase, action: Action, pieces: Sequence[Rollouts]) -> None:
        self.action, self._pieces = action, tuple(pieces)
        self.chances = [chance for piece in pieces for chance in piece.chances]
        self.points = [points for piece in pieces for points in piece.points]
        self.worths = [worth for piece in pieces for worth in worths(phase, piece)]

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """What happened on each deal."""
        return [outcome for piece in self._pieces for outcome in piece.outcomes]


class Sample:
    """The deals for a seat on turn. The same view and `number` always give the same deals."""

    def __init__(self, view: View, number: int = 0) -> None:
        self.position = Position(load_network(), view)
        progress = view.progress
        known = (number, view.seat, format_hand(view.cards), *progress.calls, *progress.plays)
        self._seed = int.from_bytes(sha256(" ".join(map(str, known)).encode()).digest()[:7])
        self._drawn = 0
        self._pieces: list[Deals] = []
        self._rollouts: dict[Action, list[Rollouts]] = {}
        self._trials: dict[tuple[Action, int], Trial] = {}

    def trial(self, action: Action, batches: int = len(BATCHES)) -> Trial:
        """An action on the first so many batches. None is played out twice."""
        if (action, batches) not in self._trials:
            list(self.play_out([action], batches))
            pieces = self._rollouts[action][: _pieces_in(batches)]
            self._trials[action, batches] = Trial(self.position.view.phase, action, pieces)
        return self._trials[action, batches]

    def play_out(self, actions: Sequence[Action], batches: int = len(BATCHES)) -> Iterator[None]:
        """Do the slow part of some actions' trials, pausing after each piece."""
        for action in actions:
            done = self._rollouts.setdefault(action, [])
            while len(done) < _pieces_in(batches):
                if len(done) == len(self._pieces):
                    deals = self.position.sample(BATCHES[self._drawn], self._seed + self._drawn)
                    self._pieces += deals.split(_PIECE)
                    self._drawn += 1
                    yield
                done.append(self.position.roll_out(action, self._pieces[len(done)]))
                yield

    def example(self, action: Action, deal: int) -> Example:
        """Every card of the rollout that stands at this place in a `Trial`."""
        return self.position.example(action, self._pieces[deal // _PIECE], deal % _PIECE)


def _pieces_in(batches: int) -> int:
    return sum(BATCHES[:batches]) // _PIECE
