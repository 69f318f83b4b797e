"""Learning from experience: PPO for the policy, and plain regression for the rest."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from spades.core.batch import Floats, Hands, Ints
from spades.core.encoding import FIRST_BID, PHASE_CODES
from spades.rules.actions import Phase
from spades.training.model import Model
from spades.training.muon import Muon
from spades.training.selfplay import Experience

HANDS_PER_STEP = 512
# Choices within a hand are much alike, so each network learns from only a share of them.
_POLICY_SHARE, _CRITIC_SHARE, _BELIEF_SHARE = 0.35, 0.25, 0.025


class Learner:
    """A model with its optimisers."""

    def __init__(self, model: Model, seed: list[int]) -> None:
        self.model = model
        self._rng = np.random.default_rng(seed)
        weights = [*model.player.parameters(), *model.critic.parameters()]
        self._muon = Muon(weight for weight in weights if _is_large_matrix(weight))
        small = [weight for weight in weights if not _is_large_matrix(weight)]
        self._adam = torch.optim.Adam(
            [*small, *model.odds.parameters()], betas=(0.9, 0.99), fused=True
        )

    def state_dict(self) -> dict[str, Any]:
        """The optimisers' state, for a checkpoint."""
        return {"adam": self._adam.state_dict(), "muon": self._muon.momenta}

    def load_state_dict(self, saved: dict[str, Any]) -> None:
        """Restore what `state_dict` gave."""
        self._adam.load_state_dict(saved["adam"])
        self._muon.momenta = saved["muon"]

    def learn(self, played: Experience, rate: float, entropy_bonus: float) -> None:
        """Take one pass over the experience."""
        hands, choices = len(played.finished), len(played.hands)
        steps = max(hands // HANDS_PER_STEP, 1)
        advantages = played.advantages / (played.advantages.std() + 1e-6)
        chances = _chances_of_use(played, advantages)

        def batches(chance: Floats | float, among: int = choices) -> list[Ints]:
            rows = np.flatnonzero(self._rng.random(among) < chance)
            return np.array_split(self._rng.permutation(rows), steps)

        for policy_rows, critic_rows, belief_rows, tables in zip(
            batches(chances),
            batches(_CRITIC_SHARE),
            batches(_BELIEF_SHARE),
            batches(1.0, hands),
            strict=True,
        ):
            self.model.zero_grad()
            weights = steps / (choices * chances[policy_rows])
            losses = self._policy_losses(played, policy_rows, advantages, entropy_bonus)
            _descend((losses * self.model.player.tensor(weights)).sum())
            _descend(self._critic_loss(played, critic_rows))
            _descend(0.3 * self._belief_loss(played.hands[belief_rows]))
            _descend(self._odds_loss(played, tables))
            self._step(rate)
        self.model.hands += hands

    def _step(self, rate: float) -> None:
        for part in (self.model.player, self.model.critic):
            nn.utils.clip_grad_norm_(part.parameters(), 1.0)
        self._adam.param_groups[0]["lr"] = rate / 2
        self._adam.step()
        self._muon.step(rate)

    def _policy_losses(
        self, played: Experience, rows: Ints, advantages: Floats, entropy_bonus: float
    ) -> Tensor:
        player, hands = self.model.player, played.hands[rows]
        log_probabilities: Tensor = player(hands.observe())
        picked = log_probabilities.gather(1, player.tensor(played.picks[rows, None]))[:, 0]
        ratio = (picked - player.tensor(played.log_probabilities[rows])).clamp(max=1).exp()
        advantage = player.tensor(advantages[rows] * played.on_policy[rows])
        gain = torch.minimum(ratio * advantage, ratio.clamp(0.8, 1.25) * advantage)
        entropy = -(log_probabilities.exp() * log_probabilities).sum(1)
        # Entropy alone lets nil and blind nil die out for good.
        phases = hands.summary()["phase"]
        may_nil = player.tensor(
            (phases == PHASE_CODES[Phase.BID]) & (hands.options()[:, 0] == FIRST_BID)
        )
        daring = log_probabilities[:, 0] * may_nil
        daring += 0.3 * log_probabilities[:, 1] * player.tensor(phases == PHASE_CODES[Phase.BLIND])
        return -gain - entropy_bonus * entropy - 35 * entropy_bonus**2 * daring

    def _critic_loss(self, played: Experience, rows: Ints) -> Tensor:
        critic = self.model.critic
        values: Tensor = critic(*played.hands[rows].table(open_hands=True))
        return (values - critic.tensor(played.returns[rows])).square().mean()

    def _belief_loss(self, hands: Hands) -> Tensor:
        player, unseen = self.model.player, hands.unseen()
        guesses = player.guess(hands.observe(), unseen)
        return nn.functional.nll_loss(guesses, player.tensor(unseen.true_slots))

    def _odds_loss(self, played: Experience, tables: Ints) -> Tensor:
        log_chances: Tensor = self.model.odds(played.standings[tables])
        return -(log_chances * self.model.odds.tensor(played.outcomes[tables])).sum(1).mean()


def _is_large_matrix(weight: Tensor) -> bool:
    return weight.dim() == 2 and min(weight.shape) >= 32


def _descend(loss: Tensor) -> None:
    loss.backward()  # type: ignore[no-untyped-call]


def _chances_of_use(played: Experience, advantages: Floats) -> Floats:
    """The chance of learning from each choice: about the size of its gradient.

    Most choices are near-certain or change nothing. Weighting the rest by the inverse of this
    chance keeps the gradient unbiased at under half the cost.
    """
    surprise = 1.03 - np.exp(played.log_probabilities)
    size = surprise * (np.abs(advantages) * played.on_policy + 0.1)
    chances = size * _POLICY_SHARE / size.mean()
    for _ in range(3):
        chances = np.clip(chances * _POLICY_SHARE / chances.mean(), 0.05, 1)
    return np.asarray(chances, np.float32)
