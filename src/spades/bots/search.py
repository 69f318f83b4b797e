"""Advanced and Expert: the network, and search on top of it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spades.bots.manners import unexpected_cards
from spades.bots.network import Network
from spades.bots.rollouts import Position
from spades.rules.actions import Action, Phase
from spades.rules.cards import Card
from spades.rules.view import View

# Worth is counted in chance of winning the game.
_WORTH_OF_LOGIT = 0.001
"""What an action tends to lose for each unit that its logit is below the best."""
_PRIOR_SPREAD = 0.005
"""How far an action's true worth tends to be from that."""
_WORTH_OF_MANNERS = 0.002
_WORTH_OF_POINT = 0.0001
"""Keeps the play proper when the game is all but decided."""

_CANDIDATES = 3
_LONG_SHOT = 0.006
_FIRST_DEALS = 16
_WORTH_MORE_DEALS = 0.00008

Worths = NDArray[np.float64]


@dataclass(frozen=True)
class NetworkBot:
    """Plays the network's choice, unless rollouts on up to `deals` sampled deals show a better."""

    network: Network
    deals: int = 0

    def choose(self, view: View, seed: int) -> Action:
        """One of `view.legal_actions`. The same view and seed always give the same action."""
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        position = Position(self.network, view)
        priors = _priors(view, position.policy())
        # Search was measured to add nothing to bids.
        if not self.deals or view.phase is not Phase.PLAY:
            return next(iter(priors))
        return self._search(position, priors, np.random.default_rng(seed % 2**64))

    def _search(
        self, position: Position, priors: dict[Action, float], rng: np.random.Generator
    ) -> Action:
        """Roll the candidates out on more and more deals, dropping those that fall behind."""
        best_prior = max(priors.values())
        actions = [action for action, prior in priors.items() if best_prior - prior < _LONG_SHOT]
        actions = actions[:_CANDIDATES]
        if len(actions) == 1:
            return actions[0]
        deals = position.sample(self.deals, rng)
        results: Worths = np.empty((len(actions), 0))
        while len(actions) > 1 and (done := results.shape[1]) < self.deals:
            outcomes = position.roll_out(actions, deals[done : max(2 * done, _FIRST_DEALS)])
            results = np.hstack([results, outcomes.chances + _WORTH_OF_POINT * outcomes.points])
            kept = _contenders(np.array([priors[action] for action in actions]), results)
            actions, results = [actions[row] for row in kept], results[kept]
        return actions[0]


def _priors(view: View, policy: dict[Action, float]) -> dict[Action, float]:
    """What each action seems worth before any search, best first."""
    unexpected = unexpected_cards(view)
    worths = {
        action: _WORTH_OF_LOGIT * float(np.log(probability + 1e-9))
        - _WORTH_OF_MANNERS * (isinstance(action, Card) and action in unexpected)
        for action, probability in policy.items()
    }
    return dict(sorted(worths.items(), key=lambda item: -item[1]))


def _contenders(priors: Worths, results: Worths) -> list[int]:
    """The rows that may yet be best, best first. Each is compared with row 0, deal by deal."""
    gains, deals = results - results[0], results.shape[1]
    # A rare swing may not have shown in a few deals, so the noise is never taken as zero.
    noise = (gains.var(1) + 0.02 / deals) / deals
    trust = _PRIOR_SPREAD**2 / (_PRIOR_SPREAD**2 + noise)
    worths = trust * gains.mean(1) + (1 - trust) * (priors - priors[0])
    doubts = np.sqrt(trust * noise)
    best, *others = np.argsort(-worths, kind="stable").tolist()
    doubts[0] = doubts[best]
    # Near enough the expected gain from learning a row's true worth.
    upside = 0.4 * doubts * np.exp(-1.5 * (worths[best] - worths) / doubts)
    return [best, *(row for row in others if upside[row] > _WORTH_MORE_DEALS)]
