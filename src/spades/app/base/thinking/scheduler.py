"""The order of all costly work. Addresses take turns, and so do the players behind each."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias, TypeVar

from spades.app.base.caller import Caller
from spades.app.base.clock import Clock
from spades.app.base.errors import RefusedError
from spades.app.base.thinking.thinker import OnProgress, Thinker
from spades.coach.slices import Slices, finish

T = TypeVar("T")

MOST_TURNS_MISSED = 8
"""A hint lets this many moves go first, so that an overloaded runtime still answers it."""
PLAYERS_AN_ADDRESS = 2
"""An address may have as much waiting as this many players may."""
LONG_GAME_HANDS = 30
"""Replaying more than this takes too long to go among the hints."""
STINT_SECONDS = 0.25

_Ticket: TypeAlias = asyncio.Future[None]


class _FairQueue:
    """Waiting work. Its owners take turns, however much each has asked for."""

    def __init__(self, most_each: int | None = None) -> None:
        self.turns_missed = 0
        self.count = 0
        self._most_each = most_each
        self._addresses: dict[str, dict[str, deque[_Ticket]]] = {}

    def __bool__(self) -> bool:
        return bool(self.count)

    def join(self, owner: Caller) -> _Ticket:
        if most := self._most_each:
            own = sum(len(players.get(owner.player, ())) for players in self._addresses.values())
            shared = sum(map(len, self._addresses.get(owner.address, {}).values()))
            if own >= most:
                raise RefusedError("limit", "The coach is still on your earlier questions")
            if owner.address and shared >= most * PLAYERS_AN_ADDRESS:
                raise RefusedError("limit", "The coach is still on questions from your network")
        ticket = asyncio.get_running_loop().create_future()
        players = self._addresses.setdefault(owner.address, {})
        players.setdefault(owner.player, deque()).append(ticket)
        self.count += 1
        return ticket

    def leave(self, address: str, player: str, ticket: _Ticket) -> None:
        players = self._addresses.get(address, {})
        if ticket in players.get(player, ()):
            players[player].remove(ticket)
            self.count -= 1
            if not players[player]:
                del players[player]
            if not players:
                del self._addresses[address]

    def next_ticket(self) -> _Ticket:
        address, players = _rotate(self._addresses)
        player, tickets = _rotate(players)
        ticket = tickets[0]
        self.leave(address, player, ticket)
        return ticket


def _rotate(line: dict[str, T]) -> tuple[str, T]:
    """The first in a line, who goes to its back."""
    first = next(iter(line))
    line[first] = line.pop(first)
    return first, line[first]


@contextmanager
def _cancelled_if_gone(ticket: _Ticket, gone: asyncio.Future[None] | None) -> Iterator[None]:
    """Only a wait is ever cancelled, so no change is left half made."""

    def cancel(_: object) -> None:
        ticket.cancel()

    if gone is None:
        yield
        return
    if gone.done():
        ticket.cancel()
    gone.add_done_callback(cancel)
    try:
        yield
    finally:
        gone.remove_done_callback(cancel)


class _Lane:
    """Slots for work, each given to the first queue that has any waiting."""

    def __init__(self, slots: int, *queues: _FairQueue) -> None:
        self._free = slots
        self._queues = queues

    @asynccontextmanager
    async def turn(self, queue: _FairQueue, owner: Caller) -> AsyncIterator[None]:
        ticket = queue.join(owner)
        try:
            with _cancelled_if_gone(ticket, owner.gone):
                self._admit()
                await ticket
            yield
        finally:
            if ticket.cancelled():
                queue.leave(owner.address, owner.player, ticket)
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
    """Hands work to the runtime's thinker. Work whose caller is cancelled or gone is dropped.

    `function` may run on another thread, so it takes values and changes nothing.
    """

    def __init__(self, thinker: Thinker, clock: Clock, most_each: int) -> None:
        self._clock = clock
        self._thinker = thinker
        self.is_quick = thinker.is_quick
        self._moves = _FairQueue()
        self._hints = _FairQueue(most_each)
        self._reviews = _FairQueue(most_each)
        self._loads = _FairQueue(most_each)
        self._short = _Lane(thinker.slots, self._moves, self._hints)
        self._hinting = self._short
        if thinker.hint_slots:
            self._short = _Lane(thinker.slots, self._moves)
            self._hinting = _Lane(thinker.hint_slots, self._hints)
        self._long = _Lane(1, self._reviews)
        self._bulk = _Lane(1, self._loads)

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
        async with self._short.turn(self._moves, Caller(table_code)):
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
        async with self._hinting.turn(self._hints, caller):
            check()
            return await self._thinker.run_hint(partial(function, *args))

    async def review(
        self,
        caller: Caller,
        function: Callable[..., Slices[T]],
        *args: object,
        on_progress: OnProgress = lambda _: None,
    ) -> T:
        """Think at length. The work may be paused, or dropped, between its slices."""
        async with self._long.turn(self._reviews, caller):
            return await self._thinker.run_long(function(*args), on_progress)

    async def replay(
        self, caller: Caller, hands: int, function: Callable[..., T], *args: object
    ) -> T:
        """Go through a game of about so many hands."""
        run = self.bulk if hands > LONG_GAME_HANDS else self.hint
        return await run(caller, function, *args)

    async def replay_in_slices(self, caller: Caller, hands: int, slices: Slices[T]) -> T:
        """Like `replay`, for work that a runtime may do a slice at a time."""
        if hands > LONG_GAME_HANDS or self._thinker.slices_replays:
            return await self.bulk_in_stints(caller, slices)
        return await self.hint(caller, finish, slices)

    async def bulk(self, caller: Caller, function: Callable[..., T], *args: object) -> T:
        """Do work that grows with a player's files. No move, hint or review waits for it."""

        def whole() -> Slices[T]:
            yield 0
            return function(*args)

        async with self._bulk.turn(self._loads, caller):
            return await self._thinker.run_bulk(whole())

    async def bulk_in_stints(self, caller: Caller, slices: Slices[T]) -> T:
        """Like `bulk`, for work that lasts so long that others must have turns in between."""

        def stint() -> Slices[list[T]]:
            end = self._clock.monotonic() + STINT_SECONDS
            try:
                while self._clock.monotonic() < end:
                    yield next(slices)
            except StopIteration as finished:
                return [finished.value]
            return []

        while True:
            async with self._bulk.turn(self._loads, caller):
                if result := await self._thinker.run_bulk(stint()):
                    return result[0]

    def close(self) -> None:
        """Release the thinker."""
        self._thinker.close()
