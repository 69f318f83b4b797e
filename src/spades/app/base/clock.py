"""The app's only source of time, so that a test can move it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    """A call that is waiting for its time."""

    def cancel(self) -> None:
        """Never make the call."""


class Clock:
    """Real time. A subclass replaces the first three methods."""

    def now(self) -> float:
        """Seconds since 1970, for dates that are stored."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds that never run backwards, for deadlines."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        """Call a function on the event loop after a time."""
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def wait(self, event: asyncio.Event, seconds: float | None) -> None:
        """Wait for an event, and set it if the time runs out first."""
        timer = None if seconds is None else self.call_later(seconds, event.set)
        try:
            await event.wait()
        finally:
            if timer:
                timer.cancel()

    async def sleep(self, seconds: float) -> None:
        """Wait for a time."""
        await self.wait(asyncio.Event(), seconds)
