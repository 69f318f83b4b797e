"""The place to think that a runtime provides."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from spades.coach.slices import Slices, finish

T = TypeVar("T")
OnProgress: TypeAlias = Callable[[float], None]
"""Told how much of some work is done, from 0 to 1."""


class Thinker:
    """Thinks on the event loop itself, which suits a terminal. Other runtimes subclass it."""

    slots = 1
    """How many calls of `run` may be under way at once. Long and bulk work come besides."""
    hint_slots = 0
    """How many calls of `run_hint` may be under way too. With none, hints share the `slots`."""
    slices_replays = False
    """Whether even a short game's replay is long work here, since a card would wait for it."""
    is_quick = True
    """Whether a bot that does not search picks its card sooner than a player could notice."""

    async def run(self, work: Callable[[], T]) -> T:
        """Do work that someone is waiting for."""
        return work()

    async def run_hint(self, work: Callable[[], T]) -> T:
        """Do work that one player is waiting for."""
        return await self.run(work)

    async def run_instant(self, work: Callable[[], T]) -> T:
        """Do work that takes under a millisecond. It comes at any time, and holds no slot."""
        return await self.run(work)

    async def run_long(self, slices: Slices[T], on_progress: OnProgress) -> T:
        """Do work that takes seconds, and that should give way to `run`."""
        return finish(slices, on_progress)

    async def run_bulk(self, slices: Slices[T]) -> T:
        """Do long work that is mostly Python, such as replaying games."""
        return await self.run_long(slices, lambda _: None)

    def close(self) -> None:
        """Release whatever does the thinking."""
