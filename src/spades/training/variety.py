"""The rules that self-play is dealt: mostly Classic, then the presets, then anything."""

import random
from contextlib import suppress
from dataclasses import replace

from spades.rules.errors import RulesError
from spades.rules.house_rules import CHOICES, CLASSIC, Rules
from spades.rules.presets import PRESETS

CLASSIC_SHARE = 0.72
_TARGETS = (200, 350, 500, 500, 500, 500)
# The tables without partners have the least to gain from Classic.
_PRESET_WEIGHTS = {"classic": 0, "1v1": 3, "three-player": 2, "solo": 2, "kitchen-table": 2}


def classic_rules(rng: random.Random) -> Rules:
    """Classic, to one of its usual targets."""
    return replace(CLASSIC, target=rng.choice(_TARGETS))


def house_rules(rng: random.Random) -> Rules:
    """A preset, or one time in three a playable mix of options."""
    if rng.random() < 2 / 3:
        weights = [_PRESET_WEIGHTS.get(name, 1) for name in PRESETS]
        return replace(rng.choices(list(PRESETS.values()), weights)[0], target=rng.choice(_TARGETS))
    choices = CHOICES | {"floor": (-200, -500), "hand_limit": (1, 4, 8), "target": (100, 300, 1000)}
    while True:
        options = {
            name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.4
        }
        with suppress(RulesError):
            return Rules(**options)  # type: ignore[arg-type]
