"""The order of all thinking: moves, then hints, then reviews, and players in turn within each."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from spades.app.base.caller import Caller
from spades.app.base.clock import Clock
from spades.app.base.errors import RefusedError
from spades.app.base.thinking.thinker import OnProgress, Thinker
from spades.coach.slices import Slices

T = TypeVar("T")

MOST_TURNS_MISSED = 8
"""A hint lets this many moves go first, so that an overloaded runtime still answers it."""


class _FairQueue:
    """Waiting work. Its owners take turns, however much each has asked for."""

    def __init__(self, most_each: int | None = None) -> None:
        self.turns_missed = 0
        self._most_each = most_each
        self._tickets: dict[str, deque[asyncio.Future[None]]] = {}

    def __bool__(self) -> bool:
        return bool(self._tickets)

    @property
    def count(self) -> int:
        # The copy lets a runtime's metrics ask from another thread.
        return sum(map(len, list(self._tickets.values())))

    def join(self, owner: str) -> asyncio.Future[None]:
        tickets = self._tickets.setdefault(owner, deque())
        if len(tickets) == self._most_each:
            raise RefusedError("limit", "The coach is still on your earlier questions")
        tickets.append(asyncio.get_running_loop().create_future())
        return tickets[-1]

    def leave(self, owner: str, ticket: asyncio.Future[None]) -> None:
        if ticket in self._tickets.get(owner, ()):
            self._tickets[owner].remove(ticket)
            if not self._tickets[owner]:
                del self._tickets[owner]

    def next_ticket(self) -> asyncio.Future[None]:
        owner = next(iter(self._tickets))
        # The owner goes to the back of the line.
        self._tickets[owner] = tickets = self._tickets.pop(owner)
        ticket = tickets[0]
        self.leave(owner, ticket)
        return ticket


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
        while self._free and (waiting := [queue for queue in self._queues if queue]):
            overdue = (queue for queue in waiting if queue.turns_missed >= MOST_TURNS_MISSED)
            chosen = next(overdue, waiting[0])
            for queue in waiting:
                queue.turns_missed = 0 if queue is chosen else queue.turns_missed + 1
            if not (ticket := chosen.next_ticket()).cancelled():
                ticket.set_result(None)
                self._free -= 1


@dataclass(frozen=True)
class Turn:
    """The use of a slot, for work that depends on how long it waited."""

    waited: float
    _thinker: Thinker

    async def think(self, function: Callable[..., T], *args: object) -> T:
        """Do the work."""
        return await self._thinker.run(partial(function, *args))


class Scheduler:
    """Hands work to the runtime's thinker. Work whose caller is cancelled is dropped.

    `function` may run on another thread, so it takes values and changes nothing.
    """

    def __init__(self, thinker: Thinker, clock: Clock, most_each: int) -> None:
        self._clock = clock
        self._thinker = thinker
        self.is_quick = thinker.is_quick
        self._moves = _FairQueue()
        self._hints = _FairQueue(most_each)
        self._reviews = _FairQueue(most_each)
        self._short = _Lane(thinker.slots, self._moves, self._hints)
        self._long = _Lane(1, self._reviews)

    @property
    def moves_waiting(self) -> int:
        """How many bots' moves are waiting for a turn."""
        return self._moves.count

    async def instant(self, function: Callable[..., T], *args: object) -> T:
        """Think so briefly that waiting for a turn would take longer."""
        return await self._thinker.run_instant(partial(function, *args))

    @asynccontextmanager
    async def move(self, table_code: str) -> AsyncIterator[Turn]:
        """A turn to think, for a bot whose table is waiting."""
        asked = self._clock.monotonic()
        async with self._short.turn(self._moves, table_code):
            yield Turn(self._clock.monotonic() - asked, self._thinker)

    async def hint(
        self,
        caller: Caller,
        function: Callable[..., T],
        *args: object,
        check: Callable[[], None] = lambda: None,
    ) -> T:
        """Think for a moment, for a player who is waiting for the answer.

        `check` is called when the turn comes, and raises if the answer is no longer wanted.
        """
        async with self._short.turn(self._hints, caller.player):
            check()
            return await self._thinker.run(partial(function, *args))

    async def review(
        self,
        caller: Caller,
        function: Callable[..., Slices[T]],
        *args: object,
        on_progress: OnProgress = lambda _: None,
    ) -> T:
        """Think at length. The work may be paused, or dropped, between its slices."""
        async with self._long.turn(self._reviews, caller.player):
            return await self._thinker.run_long(function(*args), on_progress)

    def close(self) -> None:
        """Release the thinker."""
        self._thinker.close()
