"""The trained networks in NumPy. `spades.training.model` is the same in PyTorch."""

from functools import cache
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from spades.bots.features.game import read_standings
from spades.bots.features.observation import Observation
from spades.bots.features.suits import LED_FEATURE
from spades.bots.features.unseen import Unseen
from spades.bots.kernel.state import FIRST_BID, Floats, Ints, States

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.npz")


class Network:
    """The policy, the belief about unseen cards, and the chance of winning."""

    def __init__(self, weights: Path) -> None:
        with np.load(weights) as file:
            self._weights = {
                name.removeprefix("player."): np.ascontiguousarray(file[name].T, np.float32)
                for name in file
                if name.startswith(("player.", "odds."))
            }

    def logits(self, seen: Observation) -> Floats:
        """The policy's logit for each entry of `seen.actions`; minus infinity for padding."""
        each, whole = self._trunk(seen)
        logits = np.full(seen.actions.shape, -np.inf, np.float32)
        logits.put(seen.cells, self._head("policy", seen.options, seen.suit_rows, each, whole))
        calling = np.flatnonzero(seen.actions[:, 0] >= FIRST_BID)
        if len(calling):
            calls = np.maximum(seen.actions[calling] - FIRST_BID, 0)
            logits[calling] += np.take_along_axis(self._linear("calls", whole[calling]), calls, 1)
        return logits

    def guess(self, seen: Observation, unseen: Unseen) -> Floats:
        """The chance that each slot holds each unseen card."""
        logits = self._head("belief", unseen.features, unseen.suit_rows, *self._trunk(seen))
        return softmax(np.where(unseen.possible, logits, -np.inf))

    def chances(self, states: States) -> tuple[Floats, Ints]:
        """Each side's chance of winning from its standing, and the side that has won or NOBODY."""
        standings, winners = read_standings(states)
        hidden = np.tanh(self._linear("odds.hidden", standings.reshape(4 * len(states), -1)))
        logits = self._linear("odds.out", hidden).reshape(-1, 4)
        return softmax(np.where(standings.any(2), logits, -np.inf)), winners

    def _linear(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[f"{name}.weight"]
        if (bias := self._weights.get(f"{name}.bias")) is not None:
            outputs += bias
        return outputs

    def _trunk(self, seen: Observation) -> tuple[Floats, Floats]:
        count = len(seen.table)
        each = _relu(self._linear("trunk.suit", seen.suits.reshape(4 * count, -1)))
        pools = np.zeros((count, 3, 4), np.float32)
        pools[:, 0, 0], pools[:, 1, 1:], pools[:, 2] = 1, 1, seen.suits[:, :, LED_FEATURE]
        pooled = (pools @ each.reshape(count, 4, -1)).reshape(count, -1)
        mixed = self._linear("trunk.mix", np.hstack([seen.table, pooled]))
        mixed += self._linear(
            "trunk.outer", _relu(self._linear("trunk.inner", _relu(mixed.copy())))
        )
        return each, _relu(mixed)

    def _head(
        self, name: str, items: Floats, suit_rows: Ints, each: Floats, whole: Floats
    ) -> Floats:
        hidden = self._linear(f"{name}.item", items)
        hidden += self._linear(f"{name}.suit", each).take(suit_rows, 0)
        hidden += self._linear(f"{name}.position", whole).take(suit_rows >> 2, 0)
        return self._linear(f"{name}.out", _relu(self._linear(f"{name}.refine", _relu(hidden))))


def softmax(logits: Floats) -> Floats:
    """Probabilities along the last axis."""
    odds: Floats = np.exp(logits - logits.max(-1, keepdims=True))
    odds /= odds.sum(-1, keepdims=True)
    return odds


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)


@cache
def load_network(weights: Path = SHIPPED_WEIGHTS) -> Network:
    """The network in a weights file, read once."""
    # The matrices are small, and bots run side by side: more threads would only spin.
    threadpool_limits(1, "blas")
    return Network(weights)
