"""Prometheus metrics, on a port of their own so that they are not public. They name no player."""

import asyncio
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from prometheus_client import Counter, Gauge, Histogram, start_http_server
from sqlalchemy.exc import DBAPIError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spades.app.base.errors import RefusedError
from spades.app.tables.application import App
from spades.rules.errors import SpadesError
from spades.server.threads import ThreadedStore

if TYPE_CHECKING:
    from spades.server.cluster.member import Cluster

T = TypeVar("T")

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_REQUESTS = Counter("spades_requests", "HTTP replies", ["status"])
_SOCKETS = Gauge("spades_sockets", "Open table sockets")
_MESSAGES = Counter("spades_socket_messages", "Messages sent to table sockets")
_STORE = Histogram("spades_store_seconds", "Store transactions", ["kind"], buckets=_SECONDS)
_FAILURES = Counter("spades_store_failures", "Transactions that the database failed")
_LAG = Histogram("spades_loop_lag_seconds", "How late the event loop runs", buckets=_SECONDS)
_TABLES = Gauge("spades_tables", "Tables in memory")
_BACKLOG = Gauge("spades_bot_backlog", "Bots' moves that are waiting for a thread")
_OWNED = Gauge("spades_tables_owned", "Tables whose bots and timers this process runs")
_SERVERS = Gauge("spades_servers", "Processes on the database; 0 while it is out of reach")
_LAG_SAMPLE_SECONDS = 0.25


class MeteredStore(ThreadedStore):
    """Times its transactions, and counts those that fail."""

    async def run_read(self, read: Callable[[], T]) -> T:
        with _STORE.labels("read").time():
            return await super().run_read(read)

    async def run_commit(self, commit: Callable[[], T]) -> T:
        with _STORE.labels("commit").time():
            return await super().run_commit(commit)

    def _refusal(self, error: DBAPIError, doing: str) -> RefusedError:
        refusal = super()._refusal(error, doing)
        _FAILURES.inc(refusal.kind == "storage")
        return refusal


def metered(asgi: ASGIApp) -> ASGIApp:
    """An ASGI application that counts its replies and sockets."""

    async def count(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_and_count(message: Message) -> None:
            if message["type"] == "websocket.send":
                _MESSAGES.inc()
            elif message["type"] == "http.response.start":
                _REQUESTS.labels(message["status"]).inc()
            await send(message)

        is_socket = scope["type"] == "websocket"
        _SOCKETS.inc(is_socket)
        try:
            await asgi(scope, receive, send_and_count)
        finally:
            _SOCKETS.dec(is_socket)

    return count


def publish(app: App, cluster: "Cluster | None", host: str, port: int) -> None:
    """Answer Prometheus at an address, from a thread."""
    _TABLES.set_function(lambda: app.rooms.count)
    _BACKLOG.set_function(lambda: app.scheduler.moves_waiting)
    _OWNED.set_function(lambda: len(cluster.owned) if cluster else app.rooms.count)
    _SERVERS.set_function(lambda: len(cluster.servers) if cluster else 1)
    try:
        start_http_server(port, host)
    except OSError as error:
        raise SpadesError(f"--metrics {host}:{port}: {error.strerror}") from None


async def sample_lag() -> None:
    """Measure, until cancelled, how long anything that is ready waits for the event loop."""
    while True:
        due = time.monotonic() + _LAG_SAMPLE_SECONDS
        await asyncio.sleep(_LAG_SAMPLE_SECONDS)
        _LAG.observe(max(time.monotonic() - due, 0))
