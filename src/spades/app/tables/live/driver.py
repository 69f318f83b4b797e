"""What a table does by itself: bots' turns, timers, the next deal, and who is host."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from spades.app.base.errors import RefusedError, StaleError, problem_of
from spades.app.base.services import Services
from spades.app.players.profiles import load_profile
from spades.app.tables import absence, blind, hosting, play, seat_requests, stand_ins
from spades.app.tables.live.bots import BotMove, bot_move, instant_card
from spades.app.tables.live.own_bots import OwnBotSeats
from spades.app.tables.live.room import Room
from spades.app.tables.table import Status, Table
from spades.rules.actions import Choice, Phase
from spades.rules.seats import Seat

RETRY_SECONDS = 1

_Chore: TypeAlias = Callable[[], Awaitable[None]]

log = logging.getLogger(__name__)


class Driver:
    """Keeps one room moving."""

    def __init__(self, room: Room, app: Services, *, after_restart: bool) -> None:
        self._room = room
        self._scheduler = app.scheduler
        self._own_bots = OwnBotSeats(room, app.own_bots)
        self._failing = False
        self._cut_off = absence.cut_off_players(room.table, after_failure=after_restart)
        if app.scheduler.is_quick:
            room.instant_reply = self._after_instant_card

    async def run(self) -> None:
        """Do each chore as it falls due. Returns once nobody has been connected for a while."""
        room = self._room
        while True:
            room.changed.clear()
            while room.presence.lost:
                self._cut_off.add(room.presence.lost.pop())
            if self._cut_off and not self._failing:
                self._cut_off -= room.presence.here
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
            (None if self._with_presence(room.table) is room.table else 0, self._follow_presence),
            (self._turn_due(), self._take_turn),
            (self._deal_due(), self._deal),
            (self._closing_due(), self._close),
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
            self._cut_off = absence.cut_off_players(self._room.table, after_failure=True)
            await self._room.clock.sleep(RETRY_SECONDS)

    async def _expire_grace(self) -> None:
        self._room.presence.expire(self._room.table.people)
        self._room.publish()

    def _with_presence(self, table: Table) -> Table:
        here = self._room.presence.here
        table = stand_ins.follow_presence(seat_requests.settle(table, here), here)
        return hosting.follow_presence(table, here, self._room.presence.gone)

    async def _follow_presence(self) -> None:
        await self._room.change(self._with_presence)

    def _turn_due(self) -> float | None:
        room = self._room
        if room.table.turn is None or not room.present:
            return None
        person = room.table.person_at(room.table.turn)
        if person is None or stand_ins.bot_plays_for(room.table, person, room.presence.gone):
            return 0
        # Nobody passes a device round for the last card.
        hand = room.table.kind.one_device and room.table.hand
        return 0 if hand and hand.progress.tricks_left == 1 else room.deadline

    async def _take_turn(self) -> None:
        table = self._room.table
        seat = table.turn
        assert seat
        action, hurried = await self._choose(table, seat)
        ask_nil = action is Choice.BLIND and await self._partner_wants_asking(table, seat)

        def step(now: Table) -> Table:
            self._check_still_due(now, table.state, self._turn_due())
            # A partner's look closes the blind bid, even while the bot is thinking.
            closed = action is Choice.BLIND_BID and action not in blind.open_calls(now, seat)
            now = absence.miss_turn(now, seat, self._cut_off)
            now = replace(now, hurried=True) if hurried else now
            return play.act(now, seat, Choice.LOOK if closed else action, ask_nil=ask_nil)

        await self._room.change(step)

    def _after_instant_card(self, table: Table) -> Table | None:
        hand, seat, room = table.hand, table.turn, self._room
        if not (hand and seat and hand.progress.phase is Phase.PLAY) or table.person_at(seat):
            return None
        if seat in table.own_bots:
            return None
        card = room.peers.is_owner and room.present and instant_card(table, hand.view(seat))
        return play.act(table, seat, card) if card else None

    async def _choose(self, table: Table, seat: Seat) -> BotMove:
        assert table.hand
        # A stand-in never stakes a person's game on a blind call, its own or a partner's.
        if table.hand.progress.phase is Phase.BLIND and (table.proposal or table.person_at(seat)):
            return BotMove(Choice.LOOK)
        view = table.hand.view(seat)
        if (action := await self._own_bots.choose(table, view)) is not None:
            return BotMove(action)
        return await bot_move(self._scheduler, table, view)

    async def _partner_wants_asking(self, table: Table, seat: Seat) -> bool:
        partner = table.person_at(table.setup.rules.partner_of(seat))
        if partner is None:
            return False
        return (await self._room.store.read(load_profile, partner.player)).partner_asks

    def _deal_due(self) -> float | None:
        table, present = self._room.table, self._room.present
        if not (table.pausing or table.is_over) or not present or table.status is Status.FINISHED:
            return None
        if self._room.awaits_return:
            return None
        return 0 if all(person.id in table.ready for person in present) else self._room.deadline

    async def _deal(self) -> None:
        state = self._room.table.state

        def step(table: Table, offers: play.BlindNilOffers) -> Table:
            self._check_still_due(table, state, self._deal_due())
            return play.start(table, offers) if table.is_over else play.deal(table, offers)

        await self._room.deal(step)

    def _closing_due(self) -> float | None:
        table, clock = self._room.table, self._room.clock
        closing_time = table.kind.closing_time()
        if closing_time is None or table.status is Status.FINISHED:
            return None
        return clock.monotonic() + closing_time - clock.now()

    async def _close(self) -> None:
        # Any change made after the closing time is stored as finished.
        await self._room.change(lambda now: now.but(state=now.state + now.is_closed))

    def _check_still_due(self, table: Table, state: int, due: float | None) -> None:
        """Someone may have acted, come back or left while a chore was being prepared."""
        play.check_state(table, state)
        if due is None or due > self._room.clock.monotonic():
            raise StaleError
