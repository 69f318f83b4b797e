"""The chance of winning from a score."""

from itertools import product

import pytest

from spades import PRESETS, Standing
from spades.core import load_network

NEVER_SHOWN = 0.01
"""The odds are learnt, so they waver. Players see whole percents."""


def worst_fall(rules, rival, bags, scores):
    others, top, worst = len(rules.sides) - 1, 0, 0
    for own in scores:
        standing = Standing((own, *[rival] * others), (bags[0], *[bags[1]] * others), 5)
        chance = load_network().chances(rules, standing)[rules.sides[0]]
        top, worst = max(top, chance), max(worst, top - chance)
    return worst


def may_lose_blind_nil(rules, deficit):
    """Where only a side far behind may go blind, catching up does cost something."""
    return rules.blind_nil == "behind" and abs(deficit - rules.blind_behind) < 60


@pytest.mark.parametrize("name", PRESETS)
def test_the_chance_of_winning_never_falls_as_the_score_rises(name):
    rules = PRESETS[name]
    grid = range(-190, rules.target, 10)
    counts = [(0, 0), (8, 2), (2, 8)] if rules.bag_rule.limit else [(0, 0)]
    for rival, bags in product(grid[::8], counts):
        scores = [own for own in grid if not may_lose_blind_nil(rules, rival - own)]
        assert worst_fall(rules, rival, bags, scores) < NEVER_SHOWN, (rival, bags)
