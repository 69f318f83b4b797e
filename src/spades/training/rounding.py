"""What it costs to round a network's weights for the core."""

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from spades.core.batch import NO_ACTION, Hands
from spades.training.model import Model
from spades.training.variety import classic_rules, first_standing, house_rules, shuffled_decks


@dataclass(frozen=True)
class RoundingCost:
    """How the integer network's choices compare with the float network's."""

    choices: int
    changed: float
    """The share that differ."""
    probability_lost: float
    """Where they differ, how much less likely the float network found the other's choice."""


@torch.no_grad()
def rounding_cost(floats: Path, tables: int = 500) -> RoundingCost:
    """Compare the two over a hand at each of so many tables, half of them Classic."""
    model, rng = Model.from_arrays(np.load(floats)), random.Random(0)
    rules = [(classic_rules, house_rules)[table % 2](rng) for table in range(tables)]
    network, hands = (
        model.to_network(),
        Hands.before_deals([(r, first_standing(r, rng)) for r in rules]),
    )
    hands.deal(network, shuffled_decks(tables, np.random.default_rng(0)))
    hands.act(np.full(tables, NO_ACTION))
    losses = []
    while len(hands := hands[hands.options()[:, 0] != NO_ACTION]):
        each, picks = np.arange(len(hands)), hands.logits(network).argmax(1)
        policy = model.player(hands.observe()).exp().numpy()
        losses.append(policy.max(1) - policy[each, picks])
        hands.act(hands.options()[each, picks])
    lost = np.concatenate(losses)
    changed = np.count_nonzero(lost)
    return RoundingCost(len(lost), float(changed / len(lost)), float(lost.sum() / max(changed, 1)))
