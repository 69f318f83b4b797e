"""Expert's choices in a fixed set of positions: its speed, and a signature of its play."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from spades.bots.budget import EXPERT_DEALS
from spades.bots.network_bot import NetworkBot
from spades.core import VECTOR_PATH, load_network
from spades.rules.dealing import shuffle
from spades.rules.hand import Hand
from spades.rules.presets import PRESETS
from spades.rules.standing import Standing
from spades.rules.view import View

_CHOICES_APART = 13


@dataclass(frozen=True)
class Bench:
    """The signature is the same on every processor, and changes only with a change to play."""

    signature: str
    expert_ms: float
    positions: int
    vector_path: str


def bench() -> Bench:
    """Have Expert choose in each position."""
    expert, views = NetworkBot(load_network(), EXPERT_DEALS), list(_positions())
    digest, began = sha256(), time.perf_counter()
    for seed, view in enumerate(views):
        choice = expert.think(view, seed)
        digest.update(f"{choice.action} {' '.join(map(float.hex, choice.results))}\n".encode())
    milliseconds = 1000 * (time.perf_counter() - began) / len(views)
    return Bench(digest.hexdigest()[:16], round(milliseconds, 1), len(views), VECTOR_PATH)


def _positions() -> Iterator[View]:
    """Some choices from a hand under each preset, played by Advanced in a close game."""
    advanced, choices = NetworkBot(load_network()), 0
    for name, rules in PRESETS.items():
        scores = tuple(rules.target // 2 + 30 * place for place in range(len(rules.sides)))
        standing = replace(Standing.opening(rules), scores=scores, hands_played=4)
        hand = Hand.deal(rules, shuffle(rules, f"bench/{name}", 5), standing)
        while seat := hand.progress.turn:
            view = hand.view(seat)
            choices += len(view.legal_actions) > 1
            if len(view.legal_actions) > 1 and choices % _CHOICES_APART == 0:
                yield view
            hand = hand.act(advanced.choose(view, 0))
