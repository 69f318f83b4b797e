"""Advanced and Expert: the network, and search on top of it."""

from collections import defaultdict
from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from spades.bots.manners import best_duck, decides_a_contract, unexpected_cards
from spades.bots.network import Network
from spades.bots.rollouts import Position
from spades.rules.actions import Action, Phase
from spades.rules.view import View

Worths = NDArray[np.float64]
"""Worth is counted in chance of winning the game."""

_CANDIDATES = 4
_FIRST_DEALS = 16
_LONGEST_SHOT = 13
"""In logits below the best. Most of search's gain is from cards that the network ruled out."""
_UNEXPECTED_LOGITS = 2

_LOSS_PER_SQUARED_LOGIT = 0.0003
_PRIOR_SPREAD = 0.02
"""How far a card's true worth tends to be from what its logit suggests."""
_DEPARTURE, _WINCE, _WINCE_AT_A_SET = 0.003, 0.01, 0.03
"""What a card must gain beyond the noise: any but the network's own, and an unexpected one."""
_WORTH_OF_POINT = 0.0001
"""Keeps the play proper when the game is all but decided."""
_PRICE_PER_TRICK = 0.00004
"""What more deals must promise to gain, for each trick that they have to play out."""


@dataclass(frozen=True)
class NetworkBot:
    """Plays the network's choice, unless rollouts on up to `deals` sampled deals show a better."""

    network: Network
    deals: int = 0

    def choose(self, view: View, seed: int) -> Action:
        """One of `view.legal_actions`. The same view and seed always give the same action."""
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        position, unexpected = Position(self.network, view), unexpected_cards(view)
        policy: dict[Action, float] = defaultdict(float)
        for action, probability in position.policy().items():
            policy[best_duck(view, action)] += probability
        logits = {
            action: log(probability + 1e-9) - _UNEXPECTED_LOGITS * (action in unexpected)
            for action, probability in policy.items()
        }
        best, *others = sorted(logits, key=lambda action: -logits[action])[:_CANDIDATES]
        actions = [best, *(one for one in others if logits[best] - logits[one] < _LONGEST_SHOT)]
        if not self.deals or view.phase not in (Phase.BID, Phase.PLAY) or len(actions) == 1:
            return best

        priors = np.array(
            [-_LOSS_PER_SQUARED_LOGIT * (logits[best] - logits[a]) ** 2 for a in actions]
        )
        wince = _WINCE_AT_A_SET if decides_a_contract(view) else _WINCE
        margins = np.array([_DEPARTURE * (a != best) + wince * (a in unexpected) for a in actions])
        rng = np.random.default_rng(seed % 2**64)
        results: Worths = np.empty((len(actions), 0))
        while len(actions) > 1 and (done := results.shape[1]) < self.deals:
            # Drawing a deal costs more than playing it out, so none is drawn before it is needed.
            deals = position.sample(min(max(done, _FIRST_DEALS), self.deals - done), rng)
            outcomes = position.roll_out(actions, deals)
            results = np.hstack([results, outcomes.chances + _WORTH_OF_POINT * outcomes.points])
            kept = contenders(results, priors, margins, _PRICE_PER_TRICK * len(view.cards))
            actions = [actions[row] for row in kept]
            results, priors, margins = results[kept], priors[kept], margins[kept]
        return actions[0]


def contenders(results: Worths, priors: Worths, margins: Worths, price: float) -> list[int]:
    """The best row, then those worth more deals. Each is compared with row 0, deal by deal."""
    gains, deals = results - results[0], results.shape[1]
    # A rare swing may not have shown in a few deals, so the noise is never taken as zero.
    noise = (gains.var(1) + 0.01 / deals) / deals
    trust = _PRIOR_SPREAD**2 / (_PRIOR_SPREAD**2 + noise)
    doubts = np.sqrt(trust * noise)
    worths = trust * gains.mean(1) + (1 - trust) * (priors - priors[0])
    worths -= margins + (margins > 0) * doubts.max()
    best, *others = np.argsort(-worths, kind="stable").tolist()
    doubts[0] = doubts[best]
    # Near enough the expected gain from learning a row's true worth.
    upside = 0.4 * doubts * np.exp(-1.5 * (worths[best] - worths) / doubts)
    return [best, *(row for row in others if upside[row] > price)]
