"""The server's threads, which keep the disk and the thinking off its event loop."""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from sqlalchemy import Connection, Engine

from spades.app.base.store.store import Store
from spades.app.base.thinking.thinker import OnProgress, Thinker
from spades.coach.slices import Slices, finish
from spades.rules.game import pause_point
from spades.server.right_of_way import right_of_way

T = TypeVar("T")

GATHER_SECONDS = 0.01
"""A commit costs about as much as an action, so a busy server waits to share one among many."""
LONGEST_PAUSE_SECONDS = 1
"""Long work takes a step at least this often, so that a busy server still finishes a review."""


class ThreadedStore(Store):
    """Reads on any thread, and commits on one."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._writer = ThreadPoolExecutor(1, "store")
        self._connection: Connection | None = None

    async def run_read(self, read: Callable[[], T]) -> T:
        return await asyncio.to_thread(read)

    async def run_commit(self, commit: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._writer.submit(commit))

    async def write_bulk(self, change: Callable[[Connection], T]) -> T:
        await asyncio.to_thread(right_of_way.give_way)
        return await super().write_bulk(change)

    def connect_to_commit(self) -> AbstractContextManager[Connection]:
        # Taking one from the pool for each commit costs as much as a statement.
        self._connection = self._connection or self._engine.connect()
        return nullcontext(self._connection)

    async def gather_writes(self) -> None:
        await asyncio.sleep(GATHER_SECONDS)

    def close(self) -> None:
        self._writer.shutdown()
        if self._connection:
            self._connection.close()
        super().close()


class ThreadedThinker(Thinker):
    """Leaves a core to the event loop, and pauses long work while moves fill every slot."""

    def __init__(self) -> None:
        self.slots = max((os.cpu_count() or 1) - 1, 1)
        self.hint_slots = max(self.slots // 2, 1)
        self._short = ThreadPoolExecutor(self.slots, "think")
        self._hints = ThreadPoolExecutor(self.hint_slots, "hint")
        self._long = ThreadPoolExecutor(1, "review")
        self._bulk = ThreadPoolExecutor(1, "bulk", pause_point.set, (right_of_way.give_way,))
        self._running = 0
        self._has_spare_slot = threading.Event()
        self._has_spare_slot.set()

    async def run(self, work: Callable[[], T]) -> T:
        self._running += 1
        if self._running == self.slots:
            self._has_spare_slot.clear()
        try:
            return await asyncio.wrap_future(self._short.submit(work))
        finally:
            self._running -= 1
            self._has_spare_slot.set()

    async def run_hint(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._hints.submit(work))

    async def run_instant(self, work: Callable[[], T]) -> T:
        # Handing it to a thread would cost more than doing it.
        return work()

    async def run_long(self, slices: Slices[T], on_progress: OnProgress) -> T:
        def between_slices(progress: float) -> None:
            on_progress(progress)
            self._has_spare_slot.wait(LONGEST_PAUSE_SECONDS)

        return await _run_slices(self._long, slices, between_slices)

    async def run_bulk(self, slices: Slices[T]) -> T:
        return await _run_slices(self._bulk, slices, lambda _: right_of_way.give_way())

    def close(self) -> None:
        for executor in (self._short, self._hints, self._long, self._bulk):
            executor.shutdown(wait=False, cancel_futures=True)


async def _run_slices(executor: Executor, slices: Slices[T], on_progress: OnProgress) -> T:
    abandoned = threading.Event()

    def between_slices(progress: float) -> None:
        on_progress(progress)
        if abandoned.is_set():
            raise CancelledError

    try:
        return await asyncio.wrap_future(executor.submit(finish, slices, between_slices))
    finally:
        abandoned.set()
