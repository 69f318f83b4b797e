"""Search: trying a few actions on the same sampled deals, for as long as it can change the choice.

Worth is counted in chance of winning the game. Only exactly rounded arithmetic is used, so that
every machine and every Python makes the same choice.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt

from spades.bots.budget import is_much_at_stake
from spades.core import Position, Rollouts, exp
from spades.rules.actions import Action, Phase

WORTH_OF_POINT = 0.0001
"""Keeps the play proper when the game is all but decided."""

_BATCH = 16
"""Each round adds half as many deals again, in batches of this size."""
_RARE_SWING, _RARE_SWING_AT_STAKE = 0.003, 0.02
"""A rare swing may not have shown in a few deals, so the noise is never taken as zero."""
_LEAST_GAIN = 1e-6
"""What more deals must promise. It rises with their cost: the tricks left, and the deals so far."""


@dataclass
class Candidate:
    """An action that search weighs."""

    action: Action
    prior: float = 0
    """Its worth before any rollout."""
    margin: float = 0
    """What it must gain, beyond the noise, to be chosen."""
    results: list[float] = field(default_factory=list)
    """Its worth on each deal so far."""


def worths(phase: Phase, rollouts: Rollouts) -> list[float]:
    """An action's worth on each deal. A bid earns nothing by points that the game does not need."""
    if phase is Phase.BID:
        return rollouts.chances
    pairs = zip(rollouts.chances, rollouts.points, strict=True)
    return [chance + WORTH_OF_POINT * points for chance, points in pairs]


def search(
    position: Position,
    candidates: Sequence[Candidate],
    prior_error: float,
    deals: int,
    seed: int,
) -> Candidate:
    """The best candidate, on up to so many deals."""
    left = position.view.progress.tricks_left
    rare_swing = _RARE_SWING_AT_STAKE if is_much_at_stake(position.view) else _RARE_SWING
    while len(candidates) > 1 and (done := len(candidates[0].results)) < deals:
        # Drawing a deal costs as much as playing it out, so none is drawn before it is needed.
        more = min(_BATCH * max(done // (2 * _BATCH), 1), deals - done)
        sample = position.sample(more, seed * deals + done)
        for candidate in candidates:
            rollouts = position.roll_out(candidate.action, sample)
            candidate.results += worths(position.view.phase, rollouts)
        least_gain = _LEAST_GAIN * left * left * sqrt(done + more)
        candidates = contenders(candidates, prior_error, least_gain, rare_swing)
    return candidates[0]


def contenders(
    candidates: Sequence[Candidate], prior_error: float, least_gain: float, rare_swing: float
) -> list[Candidate]:
    """The best, then those worth more deals. Each is compared with the first, deal by deal."""
    gains, errors = zip(
        *(_gain(one, candidates[0], prior_error, rare_swing) for one in candidates), strict=True
    )
    # Compared with itself the first has no error, so it takes the largest of the others'.
    cautious = [
        gain - (one.margin + error if one.margin else 0)
        for one, gain, error in zip(candidates, gains, (max(errors), *errors[1:]), strict=True)
    ]
    best, *others = sorted(range(len(candidates)), key=lambda row: -cautious[row])

    def upside(row: int) -> float:
        """Near enough the expected gain from learning a candidate's true worth."""
        error: float = errors[row or best]
        return 0.4 * error * exp(-1.5 * (cautious[best] - cautious[row]) / error)

    return [candidates[row] for row in (best, *(row for row in others if upside(row) > least_gain))]


def _gain(
    candidate: Candidate, first: Candidate, prior_error: float, rare_swing: float
) -> tuple[float, float]:
    """What the rollouts and the priors together say that it gains, and its standard error."""
    gains = [ours - theirs for ours, theirs in zip(candidate.results, first.results, strict=True)]
    mean = fsum(gains) / len(gains)
    variance = fsum((gain - mean) * (gain - mean) for gain in gains) / len(gains)
    noise = (variance + rare_swing / len(gains)) / len(gains)
    trust = prior_error * prior_error / (prior_error * prior_error + noise)
    return trust * mean + (1 - trust) * (candidate.prior - first.prior), sqrt(trust * noise)
