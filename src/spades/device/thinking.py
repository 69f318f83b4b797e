"""Where a device thinks. It has no threads, so long work goes to a second worker."""

import asyncio
import pickle
from collections.abc import Callable
from typing import TypeVar

from spades.app.thinking.thinker import OnProgress, Thinker
from spades.device.browser import Browser

T = TypeVar("T")


class DeviceThinker(Thinker):
    """Moves and hints take a moment, and run in place. A review never holds them up."""

    is_quick = False

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def run(self, work: Callable[[], T]) -> T:
        # The card that was just played leaves for the page before a bot starts to answer it.
        await asyncio.sleep(0)
        return work()

    async def run_long(self, work: Callable[..., T], on_progress: OnProgress) -> T:
        try:
            reply = await self._browser.think(pickle.dumps(work).hex(), on_progress)
        except asyncio.CancelledError:
            self._browser.interrupt()
            raise
        outcome: T | Exception = pickle.loads(bytes.fromhex(reply))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def think(work: str, on_progress: OnProgress) -> str:
    """The second worker's one job: pickled work in, and its result or its error out."""
    try:
        outcome = pickle.loads(bytes.fromhex(work))(on_progress=on_progress)
    except Exception as error:
        outcome = error
    return pickle.dumps(outcome).hex()
