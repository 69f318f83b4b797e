"""A player of another style, since people are not copies of the network.

It imitates the counting bot, lapses and all. The bot itself is far too slow to train with.
"""

import copy
import random

import numpy as np
import torch

from spades.bots.counting import CASUAL, CountingBot
from spades.core import Position
from spades.core.batch import Flags, Hands, Ints
from spades.core.encoding import action_codes
from spades.rules.actions import Estimate
from spades.rules.dealing import shuffle
from spades.rules.hand import Hand
from spades.training.model import Model
from spades.training.variety import CLASSIC_SHARE, classic_rules, first_standing, house_rules

_PASSES, _BATCH, _RATE = 3, 256, 2e-3
_SEATINGS = {
    (0, 0, 0, 0): 0.5,
    (1, 1, 0, 0): 0.3,  # an imitator as each side's partner
    (1, 0, 0, 0): 0.05,
    (1, 0, 1, 0): 0.05,
    (1, 1, 1, 0): 0.1,
}


def seat_imitators(tables: int, rng: np.random.Generator) -> Flags:
    """The chairs that an imitator takes in this hand."""
    seatings = rng.choice(np.array(list(_SEATINGS), bool), tables, p=list(_SEATINGS.values()))
    turned = (np.arange(4) + rng.integers(4, size=(tables, 1))) % 4
    return np.take_along_axis(seatings, turned, 1)


def learn_imitator(model: Model, hands: int, seed: int) -> Model:
    """A copy of a model, taught to choose as the counting bot did in so many hands."""
    positions, picks = _counting_bots_choices(model, hands, random.Random(seed))
    imitator, rng = copy.deepcopy(model), np.random.default_rng(seed)
    player = imitator.player
    batches = [
        rows
        for _ in range(_PASSES)
        for rows in np.array_split(rng.permutation(len(picks)), len(picks) // _BATCH + 1)
    ]
    optimiser = torch.optim.Adam(player.parameters())
    for done, rows in enumerate(batches):
        optimiser.zero_grad()
        optimiser.param_groups[0]["lr"] = _RATE * (1 - done / len(batches))
        loss = torch.nn.functional.nll_loss(
            player(positions[rows].observe()), player.tensor(picks[rows])
        )
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
    return imitator


def _counting_bots_choices(model: Model, count: int, rng: random.Random) -> tuple[Hands, Ints]:
    """Positions from the counting bot's play, and the place of its choice among their options."""
    network, positions, picks = model.to_network(), [], []
    for _ in range(count):
        rules = classic_rules(rng) if rng.random() < CLASSIC_SHARE else house_rules(rng)
        bot = rng.choice([CountingBot(), CountingBot(), CountingBot(CASUAL)])
        hand = Hand.deal(rules, shuffle(rules, str(rng.random()), 1), first_standing(rules, rng))
        while seat := hand.progress.turn:
            view = hand.view(seat)
            action = bot.choose(view, rng.getrandbits(31))
            hand, position = hand.act(action), Position(network, view)
            if isinstance(action, Estimate):
                action = action.sure + (action.possibles + 1) // 2
            codes = sorted(action_codes(rules.pack)[option] for option in position.policy())
            chosen = action_codes(rules.pack)[position.standing_for(action)]
            if len(codes) > 1 and chosen in codes:
                positions.append(Hands.seen_from([position]))
                picks.append(codes.index(chosen))
    return Hands.join(positions), np.array(picks)
