"""Where a device thinks. It has one thread, so long work runs between everything else."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from time import monotonic
from typing import TypeVar

from spades.app.base.thinking.thinker import OnProgress, Thinker
from spades.coach.slices import Slices

T = TypeVar("T")

RIGHT_OF_WAY_SECONDS = 0.1
"""A card takes many turns of the event loop to be saved and shown, and none should wait."""
LONGEST_PAUSE_SECONDS = 0.5
"""Long work then has a turn all the same, or whoever kept tapping would stop it for good."""
TURN_SECONDS = 0.015
"""Short slices run together for this long."""
REST_SECONDS = 0.003
"""After each turn. With no real wait, the browser runs more turns before the page's messages."""


class DeviceThinker(Thinker):
    """Moves and hints take a moment, and run in place. They wait for one slice at most."""

    is_quick = False
    slices_replays = True

    def __init__(self) -> None:
        self._paused_until = 0.0

    def give_way(self) -> None:
        """Pause long work, because a table has something to do."""
        self._paused_until = monotonic() + RIGHT_OF_WAY_SECONDS

    async def run(self, work: Callable[[], T]) -> T:
        self.give_way()
        # The card that was just played leaves for the page before a bot starts to answer it.
        await asyncio.sleep(0)
        try:
            return work()
        finally:
            self.give_way()

    async def run_long(self, slices: Slices[T], on_progress: OnProgress) -> T:
        with closing(slices):
            while True:
                await asyncio.sleep(REST_SECONDS)
                latest = monotonic() + LONGEST_PAUSE_SECONDS
                while (pause := min(self._paused_until, latest) - monotonic()) > 0:
                    await asyncio.sleep(pause)
                end = monotonic() + TURN_SECONDS
                try:
                    while monotonic() < end:
                        on_progress(next(slices))
                except StopIteration as stop:
                    result: T = stop.value
                    return result
