"""What self-play is dealt: mostly Classic from the start, then other rules, scores and freaks."""

import random
from contextlib import suppress
from dataclasses import replace

import numpy as np

from spades.core.batch import Ints
from spades.rules.errors import RulesError
from spades.rules.house_rules import CHOICES, CLASSIC, Rules
from spades.rules.presets import PRESETS
from spades.rules.standing import Standing

CLASSIC_SHARE = 0.72
_CLOSE_ENDINGS, _FREAK_DEALS = 0.3, 0.03
_TARGETS = (200, 350, 500, 500, 500, 500)
# The tables without partners have the least to gain from Classic.
_PRESET_WEIGHTS = {
    "classic": 0,
    "1v1": 3,
    "three-player": 2,
    "solo": 2,
    "kitchen-table": 2,
    "cookout": 3,
}


def classic_rules(rng: random.Random) -> Rules:
    """Classic, to one of its usual targets."""
    return replace(CLASSIC, target=rng.choice(_TARGETS))


def house_rules(rng: random.Random) -> Rules:
    """A preset, or one time in three a playable mix of options."""
    if rng.random() < 2 / 3:
        weights = [_PRESET_WEIGHTS.get(name, 1) for name in PRESETS]
        return replace(rng.choices(list(PRESETS.values()), weights)[0], target=rng.choice(_TARGETS))
    choices = CHOICES | {"floor": (-200, -500), "hand_limit": (1, 4, 8), "target": (100, 300, 1000)}
    choices |= {"nil": (0, 50, 150, 200), "board": (2, 4, 6), "pass_size": (1, 3, 4)}
    while True:
        options = {
            name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.3
        }
        with suppress(RulesError):
            return Rules(**options)  # type: ignore[arg-type]


def first_standing(rules: Rules, rng: random.Random) -> Standing:
    """No score, or at times a close one near the end, which whole games seldom reach."""
    if rng.random() >= _CLOSE_ENDINGS:
        return Standing.opening(rules)
    scores = tuple(rules.target - rng.randint(1, min(rules.target, 140)) for _ in rules.sides)
    bags = tuple(rng.randrange(rules.bag_rule.limit or 1) for _ in rules.sides)
    return Standing(scores, bags, min(rng.randint(4, 8), rules.hand_limit - 1))


def shuffled_decks(count: int, rng: np.random.Generator) -> Ints:
    """Fair shuffles of 0 to 51, and a few that give one of four chairs most of the trumps."""
    keys = rng.random((count, 52))
    is_freak = rng.random((count, 1)) < _FREAK_DEALS
    keys[:, :13] -= is_freak * rng.random((count, 1))
    # Each chair takes a quarter of the order, and cards are dealt one to each in turn.
    hands = rng.permuted(np.argsort(keys).reshape(count, 4, 13), axis=2)
    chairs = np.argsort(rng.random((count, 4)))
    return np.take_along_axis(hands, chairs[:, :, None], 1).transpose(0, 2, 1).reshape(count, 52)
