"""A table's WebSocket: one task reads, and another drains the viewer's outbox."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import TypeAdapter, ValidationError

from spades.rules.errors import SpadesError
from spades.server.errors import RefusedError, problem_of, unreadable
from spades.server.guards import address_of
from spades.server.limits import RateLimit
from spades.server.live.commands import carry_out
from spades.server.live.presence import Viewer
from spades.server.live.room import Room
from spades.server.messages.commands import ClientMessage
from spades.server.messages.common import Problem
from spades.server.routes.context import Server, Services, player_id, token_of

FINAL_CLOSE_CODES = {"forbidden": 4403, "missing": 4404}

router = APIRouter(prefix="/api/tables")
_MESSAGES: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


@router.websocket("/{code}/socket")
async def watch_table(socket: WebSocket, code: str, server: Server) -> None:
    await socket.accept()
    address, token = address_of(socket), token_of(socket)
    with suppress(WebSocketDisconnect):
        try:
            if token is None:
                raise RefusedError("forbidden", "Spades needs a cookie to keep your seat")
            with _counted(server, address):
                viewer = Viewer(player_id(token), server.limits.backlog)
                room = await server.rooms.find(code, viewer.player, address)
                room.attach(viewer)
                try:
                    await _converse(socket, room, viewer)
                finally:
                    room.detach(viewer)
        except RefusedError as error:
            await _close(socket, problem_of(error))


@contextmanager
def _counted(server: Services, address: str) -> Iterator[None]:
    sockets, limits = server.sockets, server.limits
    if sockets.total() >= limits.connections or sockets[address] >= limits.connections_per_address:
        raise RefusedError("limit", "This server has as many connections as it can take")
    sockets[address] += 1
    try:
        yield
    finally:
        sockets -= Counter([address])


async def _converse(socket: WebSocket, room: Room, viewer: Viewer) -> None:
    jobs = (_read(socket, room, viewer), _write(socket, viewer), viewer.overflowed.wait())
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


async def _read(socket: WebSocket, room: Room, viewer: Viewer) -> None:
    rate = RateLimit(room.limits.messages_per_minute)
    while (frame := await socket.receive())["type"] == "websocket.receive":
        if not rate.spend():
            raise RefusedError("limit", "Too many messages: slow down")
        # A change that has begun is stored and shown even if this socket drops meanwhile.
        await asyncio.shield(_answer(room, viewer, frame.get("text") or frame.get("bytes") or ""))


async def _answer(room: Room, viewer: Viewer, text: str | bytes) -> None:
    try:
        await carry_out(room, viewer, _MESSAGES.validate_json(text))
    except ValidationError as error:
        viewer.send(problem_of(unreadable(error)))
    except SpadesError as error:
        viewer.send(problem_of(error))


async def _write(socket: WebSocket, viewer: Viewer) -> None:
    while isinstance(item := await viewer.outbox.get(), str):
        await socket.send_text(item)
    await _close(socket, item)


async def _close(socket: WebSocket, problem: Problem) -> None:
    await socket.send_text(problem.model_dump_json())
    await socket.close(FINAL_CLOSE_CODES.get(problem.kind, status.WS_1013_TRY_AGAIN_LATER))
