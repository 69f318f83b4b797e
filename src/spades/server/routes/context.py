"""What routes depend on: the running server, and who is asking."""

import re
import secrets
from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, TypeAlias

from fastapi import Depends, Path, Response
from starlette.requests import HTTPConnection

from spades.server.coaching.desk import Desk
from spades.server.guards import address_of
from spades.server.limits import Limits
from spades.server.live.room import Room
from spades.server.live.rooms import Rooms
from spades.server.site import Site
from spades.server.store.database import Database
from spades.server.tables.table import PlayerId

COOKIE = "spades_player"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers keep a cookie. Every visit renews it."""


@dataclass(frozen=True)
class Services:
    """The parts of a running server."""

    site: Site
    limits: Limits
    database: Database
    rooms: Rooms
    desk: Desk
    sockets: Counter[str] = field(default_factory=Counter)
    """The open sockets of each address."""


def player_id(token: str) -> PlayerId:
    """What is stored in place of a token."""
    return sha256(token.encode()).hexdigest()


def token_of(request: HTTPConnection) -> str | None:
    """The request's token, if it is well formed. It may come from a server on another port."""
    token = request.cookies.get(COOKIE, "")
    return token if re.fullmatch(r"[A-Za-z0-9_-]{43}", token) else None


async def _services(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


Server: TypeAlias = Annotated[Services, Depends(_services)]


async def _player(request: HTTPConnection, response: Response, server: Server) -> PlayerId:
    token = token_of(request) or secrets.token_urlsafe(32)
    over_tls = server.site.public_origin == f"https://{request.headers['host']}"
    response.set_cookie(COOKIE, token, COOKIE_SECONDS, httponly=True, secure=over_tls)
    return player_id(token)


Player: TypeAlias = Annotated[PlayerId, Depends(_player)]


async def _room(code: str, request: HTTPConnection, player: Player, server: Server) -> Room:
    return await server.rooms.find(code, player, address_of(request))


RoomByCode: TypeAlias = Annotated[Room, Depends(_room)]
RowId: TypeAlias = Annotated[int, Path(ge=0, lt=2**63)]
