"""Choices that the policy would not make, so that it meets nils and people."""

import numpy as np
from numpy.typing import NDArray

from spades.bots.features.observation import NO_ACTION
from spades.bots.kernel.bits import TRUMPS, size
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.state import BID, BLIND, FIRST_BID, PLAY, Ints, States

_ACES_AND_KINGS = 0x0003_0003_0003_0003


def choose_sloppy_chairs(tables: int, rng: np.random.Generator) -> NDArray[np.bool_]:
    """The chairs that will miscount and misplay in this hand."""
    return (rng.random((tables, 4)) < 0.35) & (rng.random((tables, 1)) < 0.18)


@jit
def disturb(
    states: States,
    actions: Ints,
    picks: Ints,
    sloppy: NDArray[np.bool_],
    experience: int,
    rng: np.random.Generator,
) -> NDArray[np.bool_]:
    """Change some picks, and return which are still the policy's own.

    A beginner's nils all fail, so it would stop bidding them before it learned to play them.
    """
    on_policy = np.ones(len(states), np.bool_)
    nil_rate = 0.015 + 0.4 * max(1 - experience / 400_000, 0)
    for index, state in enumerate(states):
        options, pick, luck = actions[index], picks[index], rng.random()
        held, is_sloppy = state.held[state.turn], sloppy[index, state.turn]
        count = (options != NO_ACTION).sum()
        is_weak = size(held & _ACES_AND_KINGS) <= 1 and size(held & TRUMPS) <= 3 and not held & 1
        if state.phase == BLIND and luck < 0.01:
            picks[index] = 1
        elif state.phase == BID and options[0] == FIRST_BID and is_weak and luck < nil_rate:
            picks[index] = 0
        elif state.phase == BID and is_sloppy and pick and luck > 0.4:
            picks[index] = min(max(pick + (1 if luck > 0.7 else -1), 1), count - 1)
        elif state.phase == PLAY and is_sloppy and luck < 0.2:
            picks[index] = int(rng.random() * count)
        else:
            continue
        on_policy[index] = False
    return on_policy
