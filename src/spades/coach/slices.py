"""Long work as a generator, so that a host with one thread can do other things meanwhile."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Slices: TypeAlias = Generator[float, None, T]
"""Yields how much is done, from 0 to 1, every few milliseconds, and returns the result."""


def finish(slices: Slices[T], on_progress: Callable[[float], None] = lambda _: None) -> T:
    """Do all of the work now."""
    with closing(slices):
        while True:
            try:
                on_progress(next(slices))
            except StopIteration as end:
                result: T = end.value
                return result
