"""Who is asking: a device is a secret token in a cookie, and the store knows its player."""

import re
import secrets
from hashlib import sha256

from starlette.requests import HTTPConnection
from starlette.responses import Response

from spades.app.base.caller import DeviceId
from spades.server.site import Site

COOKIE = "spades_player"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers keep a cookie. Every visit renews it."""


def device_id(token: str) -> DeviceId:
    """What is stored in place of a token."""
    return sha256(token.encode()).hexdigest()


def new_token() -> str:
    """A newcomer's token."""
    return secrets.token_urlsafe(32)


def token_of(request: HTTPConnection) -> str | None:
    """The request's token, if it is well formed. It may come from a server on another port."""
    token = request.cookies.get(COOKIE, "")
    return token if re.fullmatch(r"[A-Za-z0-9_-]{43}", token) else None


def set_token(response: Response, token: str, request: HTTPConnection, site: Site) -> None:
    """Have the browser keep a token."""
    over_tls = site.is_behind_tls(request.headers["host"])
    response.set_cookie(COOKIE, token, COOKIE_SECONDS, httponly=True, secure=over_tls)
