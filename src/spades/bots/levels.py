"""The five levels, and what every bot has in common."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from reprlib import repr as short_repr
from typing import Protocol

from spades.bots.budget import EXPERT_DEALS, is_worth_searching
from spades.bots.counting import BEGINNER, CASUAL, CountingBot
from spades.bots.intermediate import IntermediateBot
from spades.bots.network_bot import NetworkBot
from spades.core import MOST_DEALS, load_network
from spades.rules.actions import Action, Choice, Phase
from spades.rules.errors import NotationError, SpadesError
from spades.rules.view import View

_PLAY_REVISION = 4
"""Goes up when a release changes any level's play other than by new weights."""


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


_LAPSES = {Level.BEGINNER: BEGINNER, Level.CASUAL: CASUAL}


def make_bot(
    level: Level | str,
    *,
    deals: int = EXPERT_DEALS,
    weights: Path | None = None,
) -> Bot:
    """A bot of this level. It keeps no state, so threads may share it.

    `deals` is Expert's budget; with 0 it plays as Advanced does. `weights` is a file from
    `spades train`, to play from in place of the package's own.
    """
    level = Level.parse(level)
    if not 0 <= deals <= MOST_DEALS:
        raise SpadesError(f"Expert's budget is from 0 to {MOST_DEALS:,} deals")
    if level not in _LAPSES:
        network = load_network(Path(weights)) if weights else load_network()
        bot = NetworkBot(network, deals if level is Level.EXPERT else 0)
        return IntermediateBot(bot) if level is Level.INTERMEDIATE else bot
    if weights:
        raise SpadesError(f"{level.title()} has no network, so it takes no weights")
    return CountingBot(_LAPSES[level])


def may_search(level: Level, view: View) -> bool:
    """Whether a level's choice may take rollouts, and so more than an instant."""
    if view.phase is Phase.PLAY:
        return level is Level.EXPERT and is_worth_searching(view, EXPERT_DEALS)
    is_call = view.phase is Phase.BID or Choice.BLIND_BID in view.legal_actions
    return is_call and level not in _LAPSES


@cache
def bots_version() -> str:
    """Names the way that the bots play. Figures from different versions do not compare."""
    return f"{_PLAY_REVISION}.{load_network().digest}"
