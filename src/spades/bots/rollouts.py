"""Playing hands out with the network in every chair.

Each chair sees only its own cards, so there is none of the foresight of double-dummy solving.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from spades.bots.features.observation import NO_ACTION, observe
from spades.bots.inference import Evidence, gather_evidence, likely_deals
from spades.bots.kernel.batch import advance
from spades.bots.kernel.encoding import (
    action_codes,
    actions_by_code,
    encode_actions,
    encode_standing,
    encode_view,
)
from spades.bots.kernel.options import touching
from spades.bots.kernel.scoring import close_hands
from spades.bots.kernel.state import Floats, Ints, States
from spades.bots.network import Network, softmax
from spades.bots.payoff import chances_with_winners, points_gained
from spades.rules.actions import Action
from spades.rules.cards import Card
from spades.rules.house_rules import Rules
from spades.rules.scoring import Standing
from spades.rules.seats import Seat
from spades.rules.view import View


class Outcomes(NamedTuple):
    """How rollouts ended for one seat: a row for each action, a column for each deal."""

    chances: Floats
    """Its side's chance of winning the game."""
    points: Floats
    """Its side's points, less the others' average."""
    tricks: Ints
    """The seat's own tricks."""


class Position:
    """The view of a seat on turn, ready to be weighed by the network."""

    def __init__(self, network: Network, view: View) -> None:
        self._network, self._pack = network, view.rules.pack
        self._known = encode_view(view)
        self._progress = progress = view.progress
        self._known["chances"] = _chances(network, view.rules, progress.standing, progress.dealer)

    def policy(self) -> dict[Action, float]:
        """The network's probability for each distinct action, likeliest first."""
        seen = observe(self._known, np.arange(1))
        actions = actions_by_code(self._pack)
        if len(seen.options) == 1:
            return {actions[seen.actions[0, 0]]: 1.0}
        probabilities = softmax(self._network.logits(seen))[0]
        return {
            actions[seen.actions[0, place]]: float(probabilities[place])
            for place in np.argsort(-probabilities, kind="stable")
            if seen.actions[0, place] != NO_ACTION
        }

    def touching(self, card: Card) -> list[Card]:
        """A held card, and the others that do the same work."""
        codes = action_codes(self._pack)
        run = touching(self._known[0], codes[card])
        return [one for one in self._pack.cards if run >> codes[one] & 1]

    def sample(self, count: int, rng: np.random.Generator) -> States:
        """Deals that fit the view, and explain the others' bids and cards."""
        return likely_deals(self._network, self._known, self._evidence, count, rng)

    @cached_property
    def _evidence(self) -> Evidence:
        return gather_evidence(self._progress, self._known)

    def roll_out(self, actions: Sequence[Action], deals: States) -> Outcomes:
        """Try each legal action on the same deals, so that luck cancels between them."""
        states = deals.take(np.arange(len(actions) * len(deals)) % len(deals))
        first = encode_actions(self._pack, actions).repeat(len(deals))
        chances, points = play_out(
            self._network, states, advance(states, np.arange(len(states)), first)
        )
        chair, shape = self._known["turn"][0], (len(actions), len(deals))
        side = chair % self._known["sides"][0]
        return Outcomes(
            chances[:, side].reshape(shape),
            points[:, side].reshape(shape),
            states["won"][:, chair].astype(np.int64).reshape(shape),
        )


@lru_cache(maxsize=4096)
def _chances(network: Network, rules: Rules, standing: Standing, dealer: Seat) -> Floats:
    return network.chances(encode_standing(rules, standing, dealer))[0]


def play_out(network: Network, states: States, rows: Ints) -> tuple[Floats, Floats]:
    """Finish these rows' hands in place. Returns each side's chance of winning, and its points."""
    while len(rows):
        seen = observe(states, rows)
        picks = network.logits(seen).argmax(1)
        rows = advance(states, rows, seen.actions[np.arange(len(rows)), picks])
    closed = states.take(np.arange(len(states)))
    close_hands(closed)
    return chances_with_winners(closed, *network.chances(closed)), points_gained(states, closed)
