"""Finding the best action from a seat's view, and measuring others against it.

The best is chosen on some sampled deals and measured on others. Doing both on the same deals
would count the luck that made it look best as a loss for every other action.
"""

from collections.abc import Sequence
from hashlib import sha256

import numpy as np

from spades.bots.levels import Level, make_bot
from spades.bots.network import load_network
from spades.bots.rollouts import Outcomes, Position
from spades.rules.actions import Action
from spades.rules.cards import Card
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
        self._seed = int.from_bytes(sha256(f"{sample}/{view!r}".encode()).digest()[:8])
        self.actions = list(self._position.policy())
        """The actions that differ in effect, those that the network likes first."""

    def ranked(self) -> list[Action]:
        """The best action, then its nearest rivals.

        It is Expert's choice, unless a wider look finds another that is clearly better.
        """
        if len(self.actions) == 1:
            return self.actions
        expert = self.standing_for(make_bot(Level.EXPERT).choose(self.view, self._seed))
        actions = list(dict.fromkeys([expert, *self.actions]))[:_SURVEYED_ACTIONS]
        survey = self.measure(actions, _SURVEY_DEALS, "survey")
        rivals = sorted(range(1, len(actions)), key=lambda row: -survey.chances[row].mean())
        gain, noise = gap(survey, rivals[0], 0)
        rows = [rivals[0], 0, *rivals[1:]] if gain > noise else [0, *rivals]
        return [actions[row] for row in rows]

    def measure(self, actions: Sequence[Action], deals: int = DEALS, name: str = "") -> Outcomes:
        """Play each action out on the same deals. Each name has deals of its own."""
        rng = np.random.default_rng([self._seed, 1, *name.encode()])
        return self._position.roll_out(actions, self._position.sample(deals, rng))

    def standing_for(self, action: Action) -> Action:
        """The entry of `actions` that does the same work. Cards that touch share one."""
        if not isinstance(action, Card):
            return action
        return next(card for card in self._position.touching(action) if card in self.actions)


def gap(outcomes: Outcomes, better: int, worse: int) -> tuple[float, float]:
    """How much more often one row wins than another, and the most that noise would explain."""
    gains = outcomes.chances[better].astype(np.float64) - outcomes.chances[worse]
    error = gains.std(ddof=1) / np.sqrt(len(gains))
    return float(gains.mean()), max(float(_STANDARD_ERRORS * error), _LEAST_NOISE)
