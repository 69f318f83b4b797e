"""The checks that every request passes first, and the headers that every reply carries."""

import asyncio
from contextlib import suppress

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spades.app.base.limits import Limits, RateLimit
from spades.app.base.messages import Problem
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
    name: value.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")
    for name, value in SECURITY_HEADERS.items()
}
DISCARD_SECONDS = 30


class Guards:
    """ASGI middleware that keeps foreign pages, floods and huge requests away from the routes."""

    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app = app
        self._site = site
        self._limits = limits
        self._requests = RateLimit(limits.requests_per_minute)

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

        refusal = self._refusal(HTTPConnection(scope))
        if refusal is None:
            return await self._app(scope, receive, send_with_headers)
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await _refuse(refusal, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> JSONResponse | None:
        headers, what, most_bytes = request.headers, "request", self._limits.request_bytes
        if request.scope["path"].startswith("/api/backup/restore"):
            what, most_bytes = "backup", self._limits.backup_bytes
        if not self._knows_host(request):
            message = "This server does not answer to that name: start it with --public-url"
            return reply(400, Problem(kind="forbidden", message=message))
        if not self._trusts_origin(request):
            return reply(403, Problem(kind="forbidden", message="Another site cannot use this one"))
        if "transfer-encoding" in headers:
            return reply(411, Problem(kind="invalid", message="A request must state its length"))
        if int(headers.get("content-length", 0)) > most_bytes:
            message = f"This server takes a {what} of at most {most_bytes:,} bytes"
            return reply(413, Problem(kind="limit", message=message))
        if not self._requests.spend(address_of(request)):
            return reply(429, Problem(kind="limit", message="Too many requests: wait a minute"))
        return None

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
    """Whom a rate limit counts against."""
    return plain_address(request.client.host) if request.client else ""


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
