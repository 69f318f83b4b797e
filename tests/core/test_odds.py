"""The chance of winning from a score."""

from dataclasses import replace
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


@pytest.mark.parametrize("name", PRESETS)
def test_the_chance_of_winning_never_falls_as_the_score_rises(name):
    # Where only a side far behind may go blind, catching up does cost something.
    rules = PRESETS[name]
    rules = replace(rules, blind_nil="any-time") if rules.blind_nil == "behind" else rules
    scores = range(-190, rules.target, 10)
    counts = [(0, 0), (8, 2), (2, 8)] if rules.bag_rule.limit else [(0, 0)]
    for rival, bags in product(scores[::8], counts):
        assert worst_fall(rules, rival, bags, scores) < NEVER_SHOWN, (rival, bags)
