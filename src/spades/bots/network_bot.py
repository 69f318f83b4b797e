"""Advanced and Expert: the network, and search on top of it."""

from dataclasses import dataclass

from spades.bots.bidding import choose_bid, choose_blind
from spades.bots.card_play import choose_card
from spades.bots.search import Candidate
from spades.core import Network, Position
from spades.rules.actions import Action, Phase
from spades.rules.errors import IllegalActionError
from spades.rules.view import View


@dataclass(frozen=True)
class NetworkBot:
    """Plays the network's card, unless rollouts on up to `deals` sampled deals show a better."""

    network: Network
    deals: int = 0

    def choose(self, view: View, seed: int) -> Action:
        """One of `view.legal_actions`. The same view and seed always give the same action."""
        return self.think(view, seed).action

    def think(self, view: View, seed: int) -> Candidate:
        """The choice, with its worth on each deal that was played out."""
        if not view.legal_actions:
            raise IllegalActionError("It is not your turn")
        if len(view.legal_actions) == 1:
            return Candidate(view.legal_actions[0])
        position = Position(self.network, view)
        match view.phase:
            case Phase.BLIND:
                return choose_blind(position, seed)
            case Phase.BID:
                return choose_bid(position, self.deals, seed)
            case Phase.PLAY:
                return choose_card(position, self.deals, seed)
            case _:
                return Candidate(next(iter(position.policy())))
