"""Intermediate: a player who knows better than the rules of thumb, about half of the time."""

from dataclasses import dataclass
from random import Random

from spades.bots.arithmetic import bids_that_matter, numbers_to_say
from spades.bots.counting import INTERMEDIATE, CountingBot
from spades.bots.network_bot import NetworkBot
from spades.rules.actions import Action, Phase
from spades.rules.view import View

_BY_RULE_OF_THUMB = 0.5


@dataclass(frozen=True)
class IntermediateBot:
    """Each choice is the counting bot's, with rare lapses, or else Advanced's."""

    advanced: NetworkBot

    def choose(self, view: View, seed: int) -> Action:
        """One of `view.legal_actions`. The same view and seed always give the same action."""
        chance = Random(f"{seed}/{view.seat}/{view.phase}/{' '.join(view.cards)}")
        if chance.random() < _BY_RULE_OF_THUMB:
            action = CountingBot(INTERMEDIATE).choose(view, seed)
            if view.phase is not Phase.BID or _is_ordinary_bid(view, action):
                return action
        return self.advanced.choose(view, seed)


def _is_ordinary_bid(view: View, bid: Action) -> bool:
    """Whether the arithmetic has nothing to say against a bid."""
    numbers = numbers_to_say(view)
    return isinstance(bid, int) and bid in numbers and not bids_that_matter(view, bid, numbers)
