"""One tab's connection to a table, whatever carries its messages."""

import asyncio
from collections.abc import Awaitable

from pydantic import TypeAdapter, ValidationError

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError, problem_of, unreadable
from spades.app.tables.live.commands import carry_out
from spades.app.tables.live.presence import Viewer
from spades.app.tables.live.room import Room
from spades.app.tables.messages.commands import ClientMessage
from spades.rules.errors import SpadesError

_MESSAGES: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


class TableConnection:
    """Takes a `ClientMessage` and gives a `ServerMessage`, both as JSON. Close it when done."""

    def __init__(self, room: Room, player: PlayerId, *, updates: bool = False) -> None:
        self._room = room
        self._viewer = Viewer(player, room.limits.backlog, takes_updates=updates)
        self.overflowed = self._viewer.overflowed
        """Set when too many messages wait to be received."""
        room.attach(self._viewer)

    async def send(self, text: str | bytes) -> None:
        """Carry out a message. Its answer, a snapshot or a problem, comes from `receive`."""
        # A change that has begun is stored and shown even if the sender goes meanwhile.
        await asyncio.shield(self._answer(text))

    async def receive(self) -> str:
        """The next message. Raises `RefusedError` once the table has shut this player out."""
        item = await self._viewer.outbox.get()
        if isinstance(item, str):
            return item
        raise RefusedError(item.kind, item.message)

    async def run(self, *jobs: Awaitable[object]) -> None:
        """Do a runtime's reading and writing, until a job ends or too many messages wait."""
        tasks = [asyncio.ensure_future(job) for job in (*jobs, self.overflowed.wait())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    def close(self) -> None:
        """Stop following the table."""
        self._room.detach(self._viewer)

    async def _answer(self, text: str | bytes) -> None:
        try:
            await carry_out(self._room, self._viewer, _MESSAGES.validate_json(text))
        except ValidationError as error:
            self._viewer.send(problem_of(unreadable(error)))
        except SpadesError as error:
            self._viewer.send(problem_of(error))


def too_many_messages() -> RefusedError:
    """The refusal that ends a connection which has passed its rate."""
    return RefusedError("limit", "Too many messages: slow down")
