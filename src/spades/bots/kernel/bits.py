"""The compiler's settings, and sets of cards as 64-bit masks.

A card is `16 * suit + depth`: suit 0 is trumps, and depth 0 is the highest card of its suit.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

TRUMPS = 0xFFFF


def jit_as(signature: str | None) -> Callable[[Function], Function]:
    """Compile a function once per machine, and let it run beside other threads.

    With no signature, Numba compiles it again for each constant and width of number passed to it.
    """
    settings: dict[str, Any] = {"nogil": True, "no_cfunc_wrapper": True, "error_model": "numpy"}

    def compiled(function: Function) -> Function:
        try:
            return cast(Function, numba.njit(signature, cache=True, **settings)(function))
        except RuntimeError:  # Neither the package nor the user's cache folder can be written.
            return cast(Function, numba.njit(signature, **settings)(function))

    return compiled


def jit(function: Function) -> Function:
    """Compile a function at its first call, for the types then given."""
    return jit_as(None)(function)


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
