"""Finding the best action from a seat's view, and measuring others against it.

The best is chosen on some sampled deals and measured on others. Doing both on the same deals
would count the luck that made it look best as a loss for every other action.
"""

from collections.abc import Sequence
from hashlib import sha256
from json import dumps
from math import sqrt
from statistics import fmean

from spades.bots.levels import Level, make_bot
from spades.bots.protocol import request_from_view
from spades.core import Position, Rollouts, load_network
from spades.rules.actions import Action
from spades.rules.view import View

DEALS = 160
"""The deals behind every figure that is reported."""
_SURVEYED_ACTIONS, _SURVEY_DEALS = 5, 32
_STANDARD_ERRORS = 2.5
_LEAST_NOISE = 0.005
"""A rare swing may not show in a sample, so a smaller difference is never trusted."""


class Weighing:
    """The actions of a seat on turn. The same view and `sample` always give the same figures."""

    def __init__(self, view: View, sample: int = 0) -> None:
        self.view = view
        self._position = Position(load_network(), view)
        self._text = dumps(request_from_view(view, sample), sort_keys=True)
        self.actions = [view.progress.meant(action) for action in self._position.policy()]
        """The actions that differ in effect, those that the network likes first."""

    def ranked(self) -> list[Action]:
        """The best action, then its nearest rivals.

        It is Expert's choice, unless a wider look finds another that is clearly better.
        """
        if len(self.actions) == 1:
            return self.actions
        expert = self.standing_for(make_bot(Level.EXPERT).choose(self.view, self._seed("expert")))
        actions = list(dict.fromkeys([expert, *self.actions]))[:_SURVEYED_ACTIONS]
        survey = self.measure(actions, _SURVEY_DEALS, "survey")
        rivals = sorted(range(1, len(actions)), key=lambda row: -fmean(survey[row].chances))
        gain, noise = gap(survey, rivals[0], 0)
        rows = [rivals[0], 0, *rivals[1:]] if gain > noise else [0, *rivals]
        return [actions[row] for row in rows]

    def measure(
        self, actions: Sequence[Action], deals: int = DEALS, name: str = ""
    ) -> list[Rollouts]:
        """Play each action out on the same deals. Each name has deals of its own."""
        sample = self._position.sample(deals, self._seed(name))
        return [self._position.roll_out(action, sample) for action in actions]

    def standing_for(self, action: Action) -> Action:
        """The entry of `actions` that does the same work. Cards that touch share one."""
        return self._position.standing_for(action)

    def _seed(self, name: str) -> int:
        """From the view as the engine protocol writes it, which no rename can change."""
        return int.from_bytes(sha256(f"{name}/{self._text}".encode()).digest()[:8])


def gap(outcomes: Sequence[Rollouts], better: int, worse: int) -> tuple[float, float]:
    """How much more often one row wins than another, and the most that noise would explain."""
    gains = list(map(float.__sub__, outcomes[better].chances, outcomes[worse].chances))
    mean = fmean(gains)
    error = sqrt(fmean((gain - mean) * (gain - mean) for gain in gains) / (len(gains) - 1))
    return mean, max(_STANDARD_ERRORS * error, _LEAST_NOISE)
