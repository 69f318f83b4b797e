"""Work that goes on after the request that began it has been answered."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeAlias

from spades.app.base.clock import Clock, Timer
from spades.app.base.errors import RefusedError
from spades.app.base.thinking.thinker import OnProgress

Work: TypeAlias = Callable[[OnProgress], Coroutine[Any, Any, None]]

log = logging.getLogger(__name__)


class Job:
    """A task that stores its own result, and how far it has come."""

    def __init__(self, work: Work, clock: Clock) -> None:
        self.progress = 0.0
        self.task = asyncio.create_task(work(self._note_progress))
        self._clock = clock
        self._expiry: Timer | None = None

    async def wait(self, seconds: float | None = None) -> bool:
        """Whether the job ended within a time. If it failed, its error is raised here."""
        ended = asyncio.Event()
        self.task.add_done_callback(lambda _: ended.set())
        await self._clock.wait(ended, seconds)
        if not self.task.done() or self.task.cancelled():
            return False
        self.task.result()
        return True

    def drop_after(self, seconds: float) -> None:
        """Give the job up after a time, unless this is called again meanwhile."""
        if self._expiry:
            self._expiry.cancel()
        self._expiry = self._clock.call_later(seconds, self.task.cancel)

    def _note_progress(self, progress: float) -> None:
        self.progress = progress


class Jobs:
    """The jobs under way, one for each key."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._jobs: dict[Hashable, Job] = {}

    def start(self, key: Hashable, work: Work) -> Job:
        """The job with this key, begun now if there is none."""

        def forget(task: asyncio.Task[None]) -> None:
            del self._jobs[key]
            error = None if task.cancelled() else task.exception()
            if error and not isinstance(error, RefusedError):
                log.error("A job failed", exc_info=error)

        if key not in self._jobs:
            self._jobs[key] = Job(work, self._clock)
            self._jobs[key].task.add_done_callback(forget)
        return self._jobs[key]

    async def close(self) -> None:
        """Drop the unfinished jobs. Each is done again when next asked for."""
        tasks = [job.task for job in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
