"""The checks that every request passes first, and the headers that every reply carries."""

import asyncio
from contextlib import suppress
from ipaddress import IPv6Network

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spades.app.base.errors import RefusedError
from spades.app.base.limits import RateLimit
from spades.app.base.messages import Problem
from spades.app.base.services import Services
from spades.app.belongings.backups import largest_export
from spades.rules.terms import without_terms
from spades.server.site import Site, plain_address, split_url

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; media-src 'self'; connect-src 'self'; manifest-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
OFFLINE_PATH = "/offline/"
"""Where the offline app is, if it is served. Only there may WebAssembly run."""
_OFFLINE_HEADERS = {
    name: value.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'").replace(
        # The page's own policy narrows this to its meeting point.
        "connect-src 'self'",
        "connect-src 'self' ws: wss:",
    )
    for name, value in SECURITY_HEADERS.items()
}
DISCARD_SECONDS = 30


class Guards:
    """ASGI middleware that keeps foreign pages, floods and huge requests away from the routes."""

    def __init__(self, app: ASGIApp, site: Site, services: Services) -> None:
        self._app = app
        self._site = site
        self._store = services.store
        self._limits = limits = services.limits
        self._requests = RateLimit(limits.requests_per_minute, services.clock.monotonic)
        self._sent = RateLimit(limits.sent_bytes_per_minute, services.clock.monotonic)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = _caching(scope["path"], message["status"])
                is_offline = scope["path"].startswith(OFFLINE_PATH)
                security = _OFFLINE_HEADERS if is_offline else SECURITY_HEADERS
                MutableHeaders(scope=message).update(security | {"Cache-Control": caching})
            await send(message)

        refusal = await self._refusal(HTTPConnection(scope))
        if refusal is None:
            return await self._app(scope, receive, send_with_headers)
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await _refuse(refusal, receive, send_with_headers)

    async def _refusal(self, request: HTTPConnection) -> JSONResponse | None:
        headers, address, limits = request.headers, address_of(request), self._limits
        if not self._knows_host(request):
            message = "This server does not answer to that name: start it with --public-url"
            return reply(400, Problem(kind="forbidden", message=message))
        if not self._trusts_origin(request):
            return reply(403, Problem(kind="forbidden", message="Another site cannot use this one"))
        if "transfer-encoding" in headers:
            return reply(411, Problem(kind="invalid", message="A request must state its length"))
        if not self._requests.spend(address):
            return reply(429, Problem(kind="limit", message="Too many requests: wait a minute"))
        length, what, most = int(headers.get("content-length", 0)), "request", limits.request_bytes
        if request.scope["path"].startswith("/api/backup/restore"):
            what, most = "backup", limits.backup_bytes
        if length > most and not (what == "backup" and await self._may_be_own_backup(length)):
            message = f"This server takes a {what} of at most {most:,} bytes"
            return reply(413, Problem(kind="limit", message=message))
        # Reading a large body holds up every table for a moment.
        counted = min(length, limits.sent_bytes_per_minute)
        if length > limits.message_bytes and not self._sent.spend(address, counted):
            message = "Your network has sent too many large files: wait a minute"
            return reply(429, Problem(kind="limit", message=message))
        return None

    async def _may_be_own_backup(self, length: int) -> bool:
        with suppress(RefusedError):
            return length <= await self._store.read(largest_export)
        return False

    def _knows_host(self, request: HTTPConnection) -> bool:
        url = split_url("//" + request.headers.get("host", ""))
        if url is None or url.username is not None or url.path or url.query or url.fragment:
            return False
        arrived_at, _ = request.scope["server"]
        return url.hostname == plain_address(arrived_at) or url.hostname in self._site.host_names

    def _trusts_origin(self, request: HTTPConnection) -> bool:
        origin, host = request.headers.get("origin"), request.headers["host"].lower()
        return origin in (None, f"http://{host}", f"https://{host}", self._site.public_origin)


def reply(status: int, problem: Problem) -> JSONResponse:
    """A refusal over HTTP."""
    return JSONResponse(problem.model_dump(), status)


def for_client(message: str, client: HTTPConnection) -> str:
    """A message's JSON, with its text in plain English unless the client words terms itself."""
    wants_terms = "terms" in client.query_params or "spades-terms" in client.headers
    return message if wants_terms else without_terms(message)


def address_of(request: HTTPConnection) -> str:
    """Whom a limit counts against. With IPv6 one home has a whole /64 to choose from."""
    address = plain_address(request.client.host) if request.client else "unknown"
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Network((address.partition("%")[0], 64), strict=False))
    return address


async def _refuse(refusal: JSONResponse, receive: Receive, send: Send) -> None:
    """Reply at once, then discard the request's body.

    Closing a connection that has unread data resets it, and the sender never sees the reply.
    """
    start = {"status": refusal.status_code, "headers": refusal.raw_headers}
    await send({"type": "http.response.start", **start})
    await send({"type": "http.response.body", "body": refusal.body, "more_body": True})
    with suppress(TimeoutError):
        async with asyncio.timeout(DISCARD_SECONDS):
            while (await receive()).get("more_body"):
                pass
    await send({"type": "http.response.body"})


def _caching(path: str, status: int) -> str:
    if path.startswith("/assets/") and status < 400:
        return "public, max-age=31536000, immutable"
    return "no-store" if path.startswith("/api/") else "no-cache"
