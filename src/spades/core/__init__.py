"""The compiled hot loop: the hand, the networks, sampled deals and rollouts.

It takes views and gives plain values, the same on every processor. Its records stay in here.
"""

from spades.core.library import VECTOR_PATH, exp
from spades.core.network import SHIPPED_WEIGHTS, Network, load_network
from spades.core.position import (
    MOST_DEALS,
    SOLVED_TRICKS,
    Deals,
    Example,
    Outcome,
    Position,
    Rollouts,
)

__all__ = [
    "MOST_DEALS",
    "SHIPPED_WEIGHTS",
    "SOLVED_TRICKS",
    "VECTOR_PATH",
    "Deals",
    "Example",
    "Network",
    "Outcome",
    "Position",
    "Rollouts",
    "exp",
    "load_network",
]
