"""A phone's time. While it sleeps no guest can play, so no guest's timer may run."""

import asyncio

from spades.app.base.clock import Clock

ASLEEP_SECONDS = 5


class DeviceClock(Clock):
    """While it is watched, its deadlines leave out any long gap between two readings."""

    def __init__(self) -> None:
        self._watchers = 0
        self._last_read = self._slept = 0.0

    def monotonic(self) -> float:
        now = super().monotonic()
        if self._watchers and now - self._last_read > ASLEEP_SECONDS:
            self._slept += now - self._last_read
        self._last_read = now
        return now - self._slept

    async def watch(self) -> None:
        """Read the time every second, until this is cancelled."""
        self.monotonic()
        self._watchers += 1
        try:
            while True:
                await asyncio.sleep(1)
                self.monotonic()
        finally:
            self._watchers -= 1
