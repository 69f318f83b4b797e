"""A table's connection over a WebSocket: one task reads, and another writes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from spades.app.api import connect
from spades.app.base.caller import Caller
from spades.app.base.errors import RefusedError, problem_of
from spades.app.base.limits import RateLimit
from spades.app.players.devices import player_of
from spades.app.tables.application import App
from spades.app.tables.live.connection import TableConnection, too_many_messages
from spades.server.cookies import device_id, token_of
from spades.server.device_watch import DeviceWatch
from spades.server.guards import address_of, for_client
from spades.server.right_of_way import right_of_way

FINAL_CLOSE_CODES = {"forbidden": 4403, "missing": 4404}


class TableSockets:
    """Serves the sockets, and counts those of each address."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._open: Counter[str] = Counter()
        self._devices = DeviceWatch(app)

    async def serve(self, socket: WebSocket) -> None:
        """Carry messages both ways until either end closes."""
        await socket.accept()
        code, address, token = socket.path_params["code"], address_of(socket), token_of(socket)
        with suppress(WebSocketDisconnect):
            try:
                if token is None:
                    raise RefusedError("forbidden", "Spades needs a cookie to keep your seat")
                device, updates = device_id(token), "updates" in socket.query_params
                player = await self._app.store.read(player_of, device)
                with self._counted(address):
                    table = await connect(
                        self._app, code, Caller(player, address, device), updates=updates
                    )
                    with closing(table):
                        jobs = self._read(socket, table), self._write(socket, table)
                        await table.run(*jobs, self._devices.watch(device, player))
            except RefusedError as error:
                await socket.send_text(for_client(problem_of(error).model_dump_json(), socket))
                await socket.close(
                    FINAL_CLOSE_CODES.get(error.kind, status.WS_1013_TRY_AGAIN_LATER)
                )

    @contextmanager
    def _counted(self, address: str) -> Iterator[None]:
        sockets, limits = self._open, self._app.limits
        if (
            sockets.total() >= limits.connections
            or sockets[address] >= limits.connections_per_address
        ):
            raise RefusedError("limit", "This server has as many connections as it can take")
        sockets[address] += 1
        try:
            yield
        finally:
            sockets -= Counter([address])

    async def _read(self, socket: WebSocket, table: TableConnection) -> None:
        rate = RateLimit(self._app.limits.messages_per_minute)
        while (frame := await socket.receive())["type"] == "websocket.receive":
            if not rate.spend():
                raise too_many_messages()
            with right_of_way.claimed():
                await table.send(frame.get("text") or frame.get("bytes") or "")

    async def _write(self, socket: WebSocket, table: TableConnection) -> None:
        while True:
            await socket.send_text(for_client(await table.receive(), socket))
