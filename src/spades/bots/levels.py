"""The five levels, and what every bot has in common."""

from enum import StrEnum
from reprlib import repr as short_repr
from typing import Protocol

from spades.bots.counting import BEGINNER, CASUAL, INTERMEDIATE, CountingBot
from spades.rules.actions import Action
from spades.rules.errors import NotationError
from spades.rules.view import View

EXPERT_DEALS = 256
"""The most deals that Expert samples for one choice."""


class Bot(Protocol):
    """Anything that can take a seat."""

    def choose(self, view: View, seed: int) -> Action:
        """One of `view.legal_actions`. The same view and seed always give the same action."""


class Level(StrEnum):
    """How strong a bot is, weakest first."""

    BEGINNER = "beginner"
    CASUAL = "casual"
    INTERMEDIATE = "intermediate"
    ADVANCED = "advanced"
    EXPERT = "expert"

    @classmethod
    def parse(cls, text: str) -> "Level":
        """Read a level's name in any letter case."""
        if level := cls.__members__.get(text.strip().upper()):
            return level
        raise NotationError(f"{short_repr(text)} is not a level: choose from {', '.join(cls)}")


_LAPSES = {Level.BEGINNER: BEGINNER, Level.CASUAL: CASUAL, Level.INTERMEDIATE: INTERMEDIATE}


def make_bot(level: Level | str, *, deals: int = EXPERT_DEALS) -> Bot:
    """A bot of this level. It keeps no state, so threads may share it.

    `deals` is Expert's budget; with 0 it plays as Advanced does.
    """
    level = Level.parse(level)
    if level in _LAPSES:
        return CountingBot(_LAPSES[level])
    # NumPy and Numba take a second to import, which the other levels need not pay.
    from spades.bots.network import load_network
    from spades.bots.search import NetworkBot

    return NetworkBot(load_network(), deals if level is Level.EXPERT else 0)
