"""All that a guest can reach: one table, and a few operations on it."""

import asyncio
from collections.abc import Callable
from contextlib import closing

from pydantic import ValidationError

from spades.app.base.caller import Caller
from spades.app.base.codes import hash_of
from spades.app.base.errors import RefusedError, problem_of
from spades.app.base.limits import RateLimit
from spades.app.base.operation import DECLARED
from spades.app.guests.kinds import check_open
from spades.app.guests.messages import Call, ShutOut
from spades.app.tables.application import App
from spades.app.tables.live.connection import TableConnection, too_many_messages
from spades.app.tables.live.room import Room
from spades.app.tables.seating import member
from spades.rules.errors import SpadesError

OPEN_TO_ONLOOKERS = frozenset({"get_catalogue"})
OPEN_TO_GUESTS = OPEN_TO_ONLOOKERS | {
    *("get_hint", "show_hint_example", "get_bid_help", "claim", "finish_hand"),
    *("export_table", "export_played", "leave_table", "change_profile", "check_rules"),
}
"""The operations for those who have joined. The profile is the guest's own, at this table."""


class GuestConnection:
    """One guest's page. Whoever has a token is that guest, at this table and no other."""

    def __init__(self, app: App, code: str, token: str, rate: RateLimit) -> None:
        """`rate` outlives the connection, so that coming back earns no new messages."""
        self._app, self._code, self._rate = app, code, rate
        self._caller = Caller(hash_of(f"guest/{code}/{token}"), address=f"guests/{code}")
        self._inbox: asyncio.Queue[str] = asyncio.Queue()
        self._calls: asyncio.Queue[Call] = asyncio.Queue()
        """These wait apart, so that no card is held up by a hint or a record."""
        self._broke_limit: asyncio.Future[None] = asyncio.get_event_loop().create_future()

    def take(self, text: str) -> None:
        """Queue a `ClientMessage` or a `Call`. Nothing slows its sender, so it is counted now."""
        if self._broke_limit.done():
            return
        if len(text.encode()) > self._app.limits.message_bytes:
            self._broke_limit.set_exception(RefusedError("limit", "That message is too large"))
        elif not self._rate.spend(self._caller.player):
            self._broke_limit.set_exception(too_many_messages())
        else:
            self._inbox.put_nowait(text)

    async def serve(self, deliver: Callable[[str], None]) -> None:
        """Deliver the table's messages and the answers to calls, until the guest is shut out."""
        try:
            room = await self._app.rooms.find(self._code, self._caller)
            check_open(room.table)
            with closing(TableConnection(room, self._caller.player, updates=True)) as table:
                answering, writing = self._answer(room, deliver), _write(room, table, deliver)
                await table.run(self._broke_limit, self._read(table), answering, writing)
        except SpadesError as error:
            problem = problem_of(error)
            final = problem.kind in ("forbidden", "missing")
            deliver(ShutOut(problem=problem, final=final).model_dump_json())

    async def _read(self, table: TableConnection) -> None:
        while True:
            text = await self._inbox.get()
            try:
                self._calls.put_nowait(Call.model_validate_json(text))
            except ValidationError:
                await table.send(text)

    async def _answer(self, room: Room, deliver: Callable[[str], None]) -> None:
        while True:
            call = await self._calls.get()
            outcome = await asyncio.shield(self._outcome(room, call))
            deliver(f'{{"type":"answer","id":{call.id},{outcome}}}')

    async def _outcome(self, room: Room, call: Call) -> str:
        try:
            if call.name not in OPEN_TO_GUESTS:
                raise RefusedError("forbidden", "A guest cannot do that on the host’s phone")
            if call.name not in OPEN_TO_ONLOOKERS:
                member(room.table, self._caller.player)
            operation = DECLARED[call.name]
            here = {"code": self._code} if "code" in operation.url_fields else {}
            reply = await operation.run(self._app, self._caller, {**call.arguments, **here})
        except SpadesError as error:
            return f'"problem":{problem_of(error).model_dump_json()}'
        return f'"reply":{reply.decode()}'


async def _write(room: Room, table: TableConnection, deliver: Callable[[str], None]) -> None:
    while True:
        text = await table.receive()
        check_open(room.table)
        deliver(text)
