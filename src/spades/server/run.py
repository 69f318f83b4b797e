"""Start a server: take the port, open the store, say where the game is, and serve."""

import errno
import gc
import logging
import mimetypes
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import uvicorn
from sqlalchemy import Engine
from starlette.types import ASGIApp

from spades.app.base.clock import Clock
from spades.app.base.limits import Limits
from spades.app.base.services import OwnBot
from spades.app.base.store.postgres import describe, open_postgres
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.tables.application import App
from spades.rules.errors import SpadesError
from spades.rules.seats import Seat
from spades.server.asgi import create_asgi
from spades.server.site import Site, read_public_url
from spades.server.threads import ThreadedStore, ThreadedThinker

CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
WINDOWS_CONNECTIONS = 400
"""On Windows the selector loop can watch 512 sockets, and requests need some of them."""


def listen(host: str, port: int, *, or_any_port: bool = False) -> socket.socket:
    """A socket that listens on a port; port 0 is any free one, and host `::` takes IPv4 too."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
        # Connections inherit this. Without it, a second snapshot waits 40 ms for the first's ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        if number != errno.EADDRINUSE:
            cause = os.strerror(number) if number > 0 else "it is not an address of this machine"
            raise SpadesError(f"Cannot listen on {host} port {port}: {cause}") from None
        if not or_any_port:
            raise SpadesError(f"Port {port} is taken: choose another with --port") from None
    return listen(host, 0)


@dataclass(frozen=True)
class Options:
    """What every process of a server is started with."""

    store: Path | str
    """A data folder, or a PostgreSQL database's URL."""
    limits: Limits = field(default_factory=Limits)
    public_url: str | None = None
    metrics: tuple[str, int] | None = None
    """The first process's address for metrics. Each further one takes the next port."""
    offline_app: Path | None = None
    own_bots: Mapping[Seat, OwnBot] = field(default_factory=dict)

    def open_engine(self) -> Engine:
        """The store's database."""
        return (
            open_sqlite(self.store) if isinstance(self.store, Path) else open_postgres(self.store)
        )


def serve(
    listener: socket.socket, options: Options, *, workers: int = 1, open_browser: bool = False
) -> None:
    """Serve until interrupted."""
    _start_log()
    host, port = listener.getsockname()[:2]
    site = Site(host, port, read_public_url(options.public_url) if options.public_url else None)
    engine = options.open_engine()
    place = options.store if isinstance(options.store, Path) else describe(engine)
    if workers > 1:
        from spades.server.workers import run_workers

        Store(engine).close()  # Its faults are then told once, before any worker starts.
        announce(site, place)
        run_workers(partial(_serve_as_worker, listener, site, options), workers)
        return
    server = _prepare(engine, site, options, 0)
    announce(site, place)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[site.local_origin], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _serve_as_worker(listener: socket.socket, site: Site, options: Options, number: int) -> None:
    _start_log()
    with suppress(KeyboardInterrupt):
        _prepare(options.open_engine(), site, options, number).run([listener])


def _prepare(engine: Engine, site: Site, options: Options, number: int) -> uvicorn.Server:
    limits, on_windows = options.limits, sys.platform == "win32"
    if on_windows:
        limits = replace(limits, connections=min(limits.connections, WINDOWS_CONNECTIONS))
    config = uvicorn.Config(
        _assemble(
            engine, site, replace(options, limits=limits), number, lambda: server.should_exit
        ),
        # Windows' usual loop closes the listener for good after one failed accept.
        loop="asyncio:SelectorEventLoop" if on_windows else "auto",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=site.public_origin is not None,
        forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1,::ffff:127.0.0.1"),
        timeout_graceful_shutdown=3,
        ws="websockets-sansio",
        ws_max_size=limits.message_bytes,
        ws_ping_interval=10,
        ws_ping_timeout=20,
        # Compression would cost more memory for each socket than its whole table does.
        ws_per_message_deflate=False,
    )
    _fix_content_types()
    _shorten_pauses()
    allow_many_sockets()
    server: uvicorn.Server = uvicorn.Server(config)
    return server


def _assemble(
    engine: Engine, site: Site, options: Options, number: int, is_stopping: Callable[[], bool]
) -> ASGIApp:
    # PostgreSQL's and Prometheus's libraries are imported only for those who ask for them.
    if options.metrics:
        from spades.server import metrics

    store = metrics.MeteredStore(engine) if options.metrics else ThreadedStore(engine)
    app = App(
        store,
        Clock(),
        ThreadedThinker(),
        options.limits,
        site.invite_origin,
        own_bots=options.own_bots,
    )
    cluster, services = None, []
    if not isinstance(options.store, Path):
        from spades.server.cluster.member import Cluster

        cluster = Cluster(engine, is_stopping)
        app.rooms.find_peers = cluster.link
        services.append(cluster.run)
    if options.metrics is None:
        return create_asgi(app, site, services, options.offline_app)
    host, first_port = options.metrics
    metrics.publish(app, cluster, host, first_port + number)
    return metrics.metered(
        create_asgi(app, site, [*services, metrics.sample_lag], options.offline_app)
    )


def _start_log() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")


def announce(site: Site, place: Path | str) -> None:
    """Say where the game is, with a QR code if other people can reach it."""
    print(f"Spades is at {site.local_origin}")
    if site.invite_origin:
        import segno

        print(f"Friends can join at {site.invite_origin}")
        segno.make_qr(site.invite_origin).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
    print(f"Games are kept in {place}. Press Ctrl+C to stop.", flush=True)


def _fix_content_types() -> None:
    # The system's own table can be wrong: Windows' registry may call a script `text/plain`.
    for suffix, content_type in CONTENT_TYPES.items():
        mimetypes.add_type(content_type, suffix)


def _shorten_pauses() -> None:
    # A commit takes the GIL many times, and by default waits 5 ms for it behind any busy thread.
    sys.setswitchinterval(0.0001)
    # Games hold no cycles, so a full collection stops every table and finds next to nothing.
    gc.freeze()
    # Play frees about as much as it makes, so a higher threshold lets young objects pile up unseen.
    gc.set_threshold(1_000, 0, 30_000)


def allow_many_sockets() -> None:
    """Raise this process's limit on open files, which is often only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
