"""The coach's thinking, on threads of its own, so that no bot or table ever waits for it."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar

from spades.coach.daily import par_of
from spades.coach.findings import HandReview
from spades.rules.seats import Seat
from spades.server.errors import RefusedError
from spades.server.store.dailies import set_par
from spades.server.store.database import Database
from spades.server.store.games import load_match
from spades.server.store.reviews import save_review
from spades.server.tables.table import PlayerId

T = TypeVar("T")

log = logging.getLogger(__name__)
_par_of = lru_cache(maxsize=64)(par_of)


@dataclass
class Job:
    """Work that goes on when its request has been answered."""

    task: asyncio.Task[None] = field(init=False)
    progress: float = 0


class Desk:
    """One thread gives the answers that take a moment, and another does the long jobs."""

    def __init__(self, database: Database, most_waiting: int) -> None:
        self._database = database
        self._most_waiting = most_waiting
        self._quick = ThreadPoolExecutor(1, "hint")
        self._slow = ThreadPoolExecutor(1, "review")
        self._waiting = dict.fromkeys((self._quick, self._slow), 0)
        self._jobs: dict[Hashable, Job] = {}

    async def answer(self, question: Callable[[], T]) -> T:
        """Think for a moment."""
        return await self._think(self._quick, question)

    def review(self, game_id: str, seat: Seat, number: int) -> Job:
        """Review and store a finished hand, unless another of this seat's is in work."""

        async def work(job: Job) -> None:
            match = await self._database.read(load_match, game_id)

            def think() -> HandReview:
                from spades.coach.review import review_hand

                hand = match.game.hands[number - 1]
                return review_hand(hand, seat, on_progress=lambda p: setattr(job, "progress", p))

            await self._database.write(save_review, game_id, await self._think(self._slow, think))

        return self._job((game_id, seat), work)

    def settle_par(self, player: PlayerId, day: date) -> Job:
        """Work out par with today's bots, and store it with a player's attempt."""

        async def work(_: Job) -> None:
            par = await self._think(self._slow, lambda: _par_of(day))
            await self._database.write(set_par, player, day, par)

        return self._job((player, day), work)

    def close(self) -> None:
        """Drop the work that is not finished. It is done again when next asked for."""
        for job in self._jobs.values():
            job.task.cancel()
        for executor in self._waiting:
            executor.shutdown(wait=False, cancel_futures=True)

    def _job(self, key: Hashable, work: Callable[[Job], Coroutine[Any, Any, None]]) -> Job:
        def forget(task: asyncio.Task[None]) -> None:
            del self._jobs[key]
            error = None if task.cancelled() else task.exception()
            if error and not isinstance(error, RefusedError):
                log.error("The coach failed", exc_info=error)

        if key not in self._jobs:
            job = self._jobs[key] = Job()
            job.task = asyncio.create_task(work(job))
            job.task.add_done_callback(forget)
        return self._jobs[key]

    async def _think(self, executor: ThreadPoolExecutor, question: Callable[[], T]) -> T:
        if self._waiting[executor] >= self._most_waiting:
            raise RefusedError("limit", "The coach is busy: try again in a moment")
        self._waiting[executor] += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, question)
        finally:
            self._waiting[executor] -= 1
