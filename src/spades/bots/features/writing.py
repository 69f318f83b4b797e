"""Writing features along a row. Each writer returns the next free place."""

from spades.bots.kernel.bits import highest, size
from spades.bots.kernel.compiling import jit, jit_as
from spades.bots.kernel.state import Floats


@jit_as("i8(f4[::1], i8, f8)")
def put(row: Floats, at: int, value: float) -> int:
    """One number."""
    row[at] = value
    return at + 1


@jit_as("i8(f4[::1], i8, f8, f8, f8)")
def put_clipped(row: Floats, at: int, value: float, low: float, high: float) -> int:
    """One number, kept within bounds."""
    row[at] = min(max(value, low), high)
    return at + 1


@jit_as("i8(f4[::1], i8, i8, i8, i8)")
def put_steps(row: Floats, at: int, value: int, first: int, count: int) -> int:
    """Whether a number reaches `first`, `first + 1` and so on."""
    for step in range(count):
        row[at + step] = value >= first + step
    return at + count


@jit_as("i8(f4[::1], i8, i8, i8)")
def put_one_of(row: Floats, at: int, value: int, count: int) -> int:
    """A mark at one of `count` places, or none if the value is out of range."""
    if 0 <= value < count:
        row[at + value] = 1
    return at + count


@jit
def put_ranks(row: Floats, at: int, cards: int, live: int, top: int, bottom: int) -> int:
    """Which of a suit's `top` highest and `bottom` lowest live cards are among `cards`."""
    while cards:
        higher = size(live & (1 << highest(cards)) - 1)
        lower = size(live) - 1 - higher
        cards &= cards - 1
        if higher < top:
            row[at + higher] = 1
        if lower < bottom:
            row[at + top + lower] = 1
    return at + top + bottom
