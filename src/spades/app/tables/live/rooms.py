"""The tables in memory. An idle one leaves, and comes back from the store."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import Connection

from spades.app.base.allowance import HAND_BYTES, TABLE_BYTES
from spades.app.base.caller import Caller, PlayerId
from spades.app.base.codes import read_code
from spades.app.base.errors import RefusedError
from spades.app.base.limits import RateLimit
from spades.app.base.services import Services
from spades.app.base.thinking.scheduler import LONG_GAME_HANDS
from spades.app.tables.live.driver import Driver
from spades.app.tables.live.peers import Peers
from spades.app.tables.live.room import Room, not_admitted
from spades.app.tables.queries import add_table, hands_at, load_table
from spades.app.tables.table import Table


class Rooms:
    """Creates tables, and finds them by code for those who may see them."""

    def __init__(self, app: Services) -> None:
        self.find_peers: Callable[[Room], Peers] = lambda room: Peers()
        """Links each new room to other processes. A runtime that shares its store replaces it."""
        self._app = app
        self._started_at = app.clock.now()
        self._rooms: dict[str, Room] = {}
        self._drivers: dict[str, asyncio.Task[None]] = {}
        self._loading: dict[str, asyncio.Task[Table | None]] = {}
        self._new_tables = RateLimit(app.limits.new_tables_per_minute, app.clock.monotonic)
        self._wrong_codes = RateLimit(app.limits.wrong_codes_per_minute, app.clock.monotonic)

    @property
    def count(self) -> int:
        """How many tables are in memory."""
        return len(self._rooms)

    async def create(
        self, table: Table, caller: Caller, add: Callable[[Connection, Table], Table] = add_table
    ) -> Table:
        """Store a new table. It enters memory when someone opens it."""
        self._check_space()
        if not self._new_tables.spend(caller.address):
            raise RefusedError("limit", "Too many new tables: wait a minute")
        hands = len(table.match.game.hands) if table.match else 0
        self._app.allowance.spend(caller, TABLE_BYTES + hands * HAND_BYTES)
        return await self._app.store.write(add, table)

    async def find(self, typed_code: str, caller: Caller) -> Room:
        """A table's room, up to date. Attach to it before the next `await`, or it may idle out."""
        code, player, address = read_code(typed_code), caller.player, caller.address
        if room := self._rooms.get(code):
            await room.refresh()
        table = room.table if room else await self._load(code, caller)
        # A guesser's right code is refused like the wrong ones; those who have joined still pass.
        if not (table and table.person_of(player)) and not self._wrong_codes.allows(address):
            raise RefusedError("limit", "Too many wrong table codes: wait a minute")
        if table and player in table.removed:
            raise not_admitted()
        if table is None or not table.admits(player):
            self._wrong_codes.spend(address)
            raise RefusedError("missing", "No table has that code")
        return self._rooms.get(code) or self._open(table)

    async def refresh_for(self, player: PlayerId) -> None:
        """Show what the store now holds at the tables where a player was."""
        for room in list(self._rooms.values()):
            match = room.table.match
            if room.table.person_of(player) or (match and match.seat_of(player)):
                await room.refresh()

    async def close(self) -> None:
        """Stop every table. All that was shown is already stored."""
        drivers = list(self._drivers.values())
        for driver in drivers:
            driver.cancel()
        await asyncio.gather(*drivers, return_exceptions=True)

    async def _load(self, code: str, caller: Caller) -> Table | None:
        # After a restart a table's people all come back at once, and one replay serves them all.
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._read(code, replace(caller, gone=None)))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def _read(self, code: str, caller: Caller) -> Table | None:
        store = self._app.store
        if await store.read(hands_at, code) > LONG_GAME_HANDS:
            return await self._app.scheduler.bulk(caller, store.read_now, load_table, code)
        return await store.read(load_table, code)

    def _open(self, table: Table) -> Room:
        if spare := self._check_space():
            spare.idle_out()
        app = self._app
        invite_url = f"{app.invite_origin}/t/{table.code}" if app.invite_origin else None
        room = self._rooms[table.code] = Room(table, app.store, app.clock, app.limits, invite_url)
        room.peers = self.find_peers(room)
        self._drivers[table.code] = asyncio.create_task(self._drive(room))
        return room

    async def _drive(self, room: Room) -> None:
        after_restart = room.table.changed_at < self._started_at
        try:
            await Driver(room, self._app, after_restart=after_restart).run()
        finally:
            room.peers.close()
            del self._rooms[room.table.code], self._drivers[room.table.code]

    def _check_space(self) -> Room | None:
        """Refuse if the server is full. A table that nobody is at gives up its place first."""
        if len(self._rooms) < self._app.limits.tables:
            return None
        staying = [room for room in self._rooms.values() if not room.is_idling_out]
        if len(staying) < self._app.limits.tables:
            return None
        if empty := [room for room in staying if not room.presence.viewers]:
            return min(empty, key=lambda room: room.presence.last_left)
        raise RefusedError("limit", "This server has as many tables as it can take")
