"""Ratings: openskill's Bradley-Terry model, on a scale that the five levels pin down."""

import json
import math
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from spades.bots.levels import Level

ANCHORS_FILE = Path(__file__).with_name("anchors.json")
"""How often each level beats the one below. Written by benchmarks/anchors.py."""
INTERMEDIATE_RATING = 1500
SCALE = 2 * 400 / math.log(10)
"""A pair whose mean rating is 400 higher wins ten games to one."""
DRIFT = 8
"""The doubt that each game adds, so that a rating can follow a player who improves."""
SETTLED_SIGMA = 150


class Rating(NamedTuple):
    """An estimate of strength, and its standard deviation."""

    mu: float
    sigma: float

    @property
    def is_settled(self) -> bool:
        """Whether it is sure enough to be ranked."""
        return self.sigma <= SETTLED_SIGMA


NEWCOMER = Rating(1400, 300)


@cache
def anchors() -> dict[Level, int]:
    """Each level's rating, weakest first."""
    matches = json.loads(ANCHORS_FILE.read_text(encoding="utf-8"))["against_the_level_below"]
    shares = (matches[level]["wins"] for level in list(Level)[1:])
    gaps = (SCALE / 2 * math.log(wins / (1 - wins)) for wins in shares)
    heights = dict(zip(Level, accumulate(gaps, initial=0.0), strict=True))
    shift = INTERMEDIATE_RATING - heights[Level.INTERMEDIATE]
    return {level: round(height + shift) for level, height in heights.items()}


def bot_rating(level: Level) -> Rating:
    """A level's rating. It has no doubt, so no result moves it."""
    return Rating(anchors()[level], 0)


def after_game(own: Rating, others: Sequence[Rating], *, won: bool) -> Rating:
    """A rating after one more result. `others` are the partner and the two opponents."""
    from openskill.models import BradleyTerryFull

    # The model's default damps the fall in doubt, for games with many teams. Here there are two.
    model = BradleyTerryFull(beta=SCALE / math.sqrt(2), tau=DRIFT, gamma=lambda *_: 1.0)
    players = [model.rating(*rating) for rating in (own, *others)]
    rated = model.rate([players[:2], players[2:]], ranks=[1, 2] if won else [2, 1])[0][0]
    return Rating(rated.mu, rated.sigma)


def nearest_level(mu: float) -> Level:
    """The level whose rating is closest."""
    return min(Level, key=lambda level: abs(anchors()[level] - mu))


def suggested_opponents(mu: float, partner: Level) -> Level:
    """The level that makes the most even game, which also says most about the player."""
    return nearest_level((mu + anchors()[partner]) / 2)


def in_words(mu: float) -> str:
    """Where a rating stands among the levels: "between Intermediate and Advanced"."""
    below = [level for level in Level if anchors()[level] <= mu]
    above = [level for level in Level if anchors()[level] > mu]
    if not below:
        return f"below {above[0].title()}"
    if not above:
        return f"above {below[-1].title()}"
    return f"between {below[-1].title()} and {above[0].title()}"
