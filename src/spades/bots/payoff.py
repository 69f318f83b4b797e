"""What a finished hand was worth to each side. Sides are numbered as in that hand."""

import numpy as np

from spades.bots.kernel.state import NOBODY, Floats, Ints, States

_BAG_COST = 9
"""A bag's share of the penalty to come, a little less because the game may end first."""
_SIDES = np.arange(4)


def _as_before_closing(closed: States, by_side: Floats) -> Floats:
    """Undo the renumbering of `close_hands`."""
    sides = closed["sides"][:, None]
    return np.take_along_axis(by_side, (_SIDES - 1) % sides, 1) * (sides > _SIDES)


def chances_with_winners(closed: States, chances: Floats, winners: Ints) -> Floats:
    """The chances after a hand: as estimated, or certain where the game is over."""
    certain = winners[:, None] == _SIDES
    return _as_before_closing(closed, np.where(winners[:, None] == NOBODY, chances, certain))


def points_gained(finished: States, closed: States) -> Floats:
    """Each side's points from a hand, less the other sides' average."""

    def worth(states: States) -> Floats:
        return np.asarray(states["scores"] - _BAG_COST * states["bags"], np.float32)

    gains, sides = _as_before_closing(closed, worth(closed)) - worth(finished), closed["sides"]
    others = (gains.sum(1, keepdims=True) - gains) / (sides[:, None] - 1)
    return np.asarray(gains - others, np.float32)


def by_chair(states: States, by_side: Floats) -> Floats:
    """A value for each side, given to each of its chairs."""
    return np.take_along_axis(by_side, _SIDES % states["sides"][:, None], 1)
