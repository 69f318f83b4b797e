"""The order of all thinking: moves, then hints, then reviews, and players in turn within each."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from spades.app.errors import RefusedError
from spades.app.thinking.thinker import OnProgress, Thinker

T = TypeVar("T")


class _FairQueue:
    """Waiting work. Its owners take turns, however much each has asked for."""

    def __init__(self, most_each: int | None = None) -> None:
        self.size = 0
        self._most_each = most_each
        self._tickets: dict[str, deque[asyncio.Future[None]]] = {}

    def join(self, owner: str) -> asyncio.Future[None]:
        tickets = self._tickets.setdefault(owner, deque())
        if len(tickets) == self._most_each:
            raise RefusedError("limit", "The coach is still on your earlier questions")
        tickets.append(asyncio.get_running_loop().create_future())
        self.size += 1
        return tickets[-1]

    def leave(self, owner: str, ticket: asyncio.Future[None]) -> None:
        if ticket in self._tickets.get(owner, ()):
            self._tickets[owner].remove(ticket)
            self.size -= 1
            if not self._tickets[owner]:
                del self._tickets[owner]

    def admit_next(self) -> bool:
        while self._tickets:
            owner = next(iter(self._tickets))
            self._tickets[owner] = tickets = self._tickets.pop(owner)
            ticket = tickets[0]
            self.leave(owner, ticket)
            if not ticket.cancelled():
                ticket.set_result(None)
                return True
        return False


class _Lane:
    """Slots for work, each given to the first queue that has any waiting."""

    def __init__(self, slots: int, *queues: _FairQueue) -> None:
        self._free = slots
        self._queues = queues

    @asynccontextmanager
    async def turn(self, queue: _FairQueue, owner: str) -> AsyncIterator[None]:
        ticket = queue.join(owner)
        self._admit()
        try:
            await ticket
            yield
        finally:
            if ticket.cancelled():
                queue.leave(owner, ticket)
            else:
                self._free += 1
                self._admit()

    def _admit(self) -> None:
        while self._free and any(queue.admit_next() for queue in self._queues):
            self._free -= 1


class Scheduler:
    """Hands work to the host's thinker. Work whose caller is cancelled is dropped.

    `function` is a module's own function, and its arguments and result can be pickled.
    """

    def __init__(self, thinker: Thinker, most_each: int) -> None:
        self._thinker = thinker
        self._moves = _FairQueue()
        self._hints = _FairQueue(most_each)
        self._reviews = _FairQueue(most_each)
        self._short = _Lane(thinker.slots, self._moves, self._hints)
        self._long = _Lane(1, self._reviews)

    @property
    def backlog(self) -> float:
        """The moves that are waiting, for each slot."""
        return self._moves.size / self._thinker.slots

    async def move(self, table_code: str, function: Callable[..., T], *args: object) -> T:
        """Think for a bot whose table is waiting."""
        async with self._short.turn(self._moves, table_code):
            return await self._thinker.run(partial(function, *args))

    async def hint(self, player: str, function: Callable[..., T], *args: object) -> T:
        """Think for a moment, for a player who is waiting for the answer."""
        async with self._short.turn(self._hints, player):
            return await self._thinker.run(partial(function, *args))

    async def review(
        self, player: str, function: Callable[..., T], *args: object, on_progress: OnProgress
    ) -> T:
        """Think at length. `function` takes `on_progress`, and may be paused where it calls it."""
        async with self._long.turn(self._reviews, player):
            return await self._thinker.run_long(partial(function, *args), on_progress)

    def close(self) -> None:
        """Release the thinker."""
        self._thinker.close()
