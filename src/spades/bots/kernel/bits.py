"""Sets of cards as 64-bit masks.

A card is `16 * suit + depth`: suit 0 is trumps, and depth 0 is the highest card of its suit.
"""

from collections.abc import Callable
from typing import cast

import numba
from numba.extending import intrinsic

from spades.bots.kernel.compiling import jit

TRUMPS = 0xFFFF


def _population_count(_context: object, _mask: object) -> tuple[object, object]:
    """Numba has no `int.bit_count`, so this emits the instruction."""
    return numba.int64(numba.int64), lambda _target, builder, _types, args: builder.ctpop(*args)


size = cast(Callable[[int], int], intrinsic(_population_count))
"""How many cards a mask holds."""


@jit
def highest(mask: int) -> int:
    """The first card of a mask: within one suit, the highest."""
    return size((mask & -mask) - 1)


@jit
def suit_mask(suit: int) -> int:
    """Every card of a suit."""
    return TRUMPS << 16 * suit


@jit
def above(card: int) -> int:
    """The higher cards of a card's suit."""
    return suit_mask(card >> 4) & (1 << card) - 1


@jit
def below(card: int) -> int:
    """The lower cards of a card's suit."""
    return suit_mask(card >> 4) & -(2 << card)


@jit
def beats(card: int, best: int) -> bool:
    """Whether a card takes over a trick that `best` is winning."""
    return card < best and (card < 16 or card >> 4 == best >> 4)
