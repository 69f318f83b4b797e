"""What a table does by itself: bots' turns, timers, the next deal, and a new host."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from spades.app.errors import RefusedError, StaleError, problem_of
from spades.app.live.room import Room
from spades.app.tables import play
from spades.app.tables.table import Person, Table
from spades.app.thinking.bots import bot_move
from spades.app.thinking.scheduler import Scheduler
from spades.rules.actions import Action, Choice, Phase

RETRY_SECONDS = 1

_Chore: TypeAlias = Callable[[], Awaitable[None]]

log = logging.getLogger(__name__)


class Driver:
    """Keeps one room moving."""

    def __init__(self, room: Room, scheduler: Scheduler) -> None:
        self._room = room
        self._scheduler = scheduler
        self._failing = False

    async def run(self) -> None:
        """Do each chore as it falls due. Returns once nobody has been connected for a while."""
        room = self._room
        while True:
            room.changed.clear()
            if room.presence.viewers:
                due, chore = self._next_chore()
            else:
                due, chore = room.presence.last_left + room.limits.idle_seconds, None
            wait = None if due is None else due - room.clock.monotonic()
            if wait is None or wait > 0:
                await room.clock.wait(room.changed, wait)
            elif chore:
                await self._attempt(chore)
            else:
                return

    def _next_chore(self) -> tuple[float | None, _Chore | None]:
        room = self._room
        expiry = (room.presence.next_expiry(room.table.people), self._expire_grace)
        if not room.peers.is_owner:
            return expiry
        chores: list[tuple[float | None, _Chore]] = [
            expiry,
            (0 if self._heir() else None, self._pass_host_on),
            (self._turn_due(), self._take_turn),
            (self._deal_due(), self._deal),
        ]
        due = [(at, chore) for at, chore in chores if at is not None]
        return min(due, key=lambda pair: pair[0]) if due else (None, None)

    async def _attempt(self, chore: _Chore) -> None:
        try:
            with suppress(StaleError):
                await chore()
            self._failing = False
        except Exception as error:
            # The game is safe in the store, so say what is wrong once and keep trying.
            if not self._failing and isinstance(error, RefusedError):
                self._room.tell(problem_of(error))
            elif not self._failing:
                log.exception("A table could not move on")
            self._failing = True
            await self._room.clock.sleep(RETRY_SECONDS)

    async def _expire_grace(self) -> None:
        self._room.presence.expire(self._room.table.people)
        self._room.publish()

    def _heir(self) -> Person | None:
        table, presence = self._room.table, self._room.presence
        if not any(person.id == table.host and presence.is_gone(person) for person in table.people):
            return None
        return next(filter(presence.is_here, (*table.seated, *table.people)), None)

    async def _pass_host_on(self) -> None:
        await self._room.change(
            lambda table: replace(table, host=heir.id) if (heir := self._heir()) else table
        )

    def _turn_due(self) -> float | None:
        room = self._room
        if room.table.turn is None or not room.present:
            return None
        person = room.table.person_at(room.table.turn)
        return 0 if person is None or room.presence.is_gone(person) else room.deadline

    async def _take_turn(self) -> None:
        table = self._room.table
        seat, hand = table.turn, table.hand
        assert seat and hand
        action: Action = Choice.LOOK
        # A stand-in never stakes a person's game on a blind nil.
        if not (hand.progress.phase is Phase.BLIND and table.person_at(seat)):
            action = await bot_move(self._scheduler, table, hand.view(seat))

        def step(now: Table) -> Table:
            self._check_still_due(now, table.state, self._turn_due())
            return play.act(now, seat, action)

        await self._room.change(step)

    def _deal_due(self) -> float | None:
        table, present = self._room.table, self._room.present
        if not (table.pausing or table.is_over) or not present:
            return None
        return 0 if all(person.id in table.ready for person in present) else self._room.deadline

    async def _deal(self) -> None:
        state = self._room.table.state

        def step(table: Table, offers: play.BlindNilOffers) -> Table:
            self._check_still_due(table, state, self._deal_due())
            return play.start(table, offers) if table.is_over else play.deal(table, offers)

        await self._room.deal(step)

    def _check_still_due(self, table: Table, state: int, due: float | None) -> None:
        """Someone may have acted, come back or left while a chore was being prepared."""
        play.check_state(table, state)
        if due is None or due > self._room.clock.monotonic():
            raise StaleError
