"""The ASGI application: guards, then routes, then the page."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse, RedirectResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from spades.rules.errors import SpadesError
from spades.server.coaching.desk import Desk
from spades.server.errors import problem_of, unreadable_field
from spades.server.guards import Guards, reply
from spades.server.limits import Limits
from spades.server.live.rooms import Rooms
from spades.server.messages.common import Problem, ProblemKind
from spades.server.routes import (
    daily,
    helping,
    history,
    home,
    learning,
    pads,
    review,
    sockets,
    tables,
)
from spades.server.routes.context import Services
from spades.server.site import Site
from spades.server.store.database import Database
from spades.server.tables.table import read_code

PAGE_FOLDER = Path(__file__).parent / "static"
STATUSES: dict[ProblemKind, int] = {
    "invalid": 422,
    "illegal": 422,
    "stale": 409,
    "forbidden": 403,
    "missing": 404,
    "limit": 429,
    "storage": 507,
}


def create_app(database: Database, site: Site, limits: Limits) -> FastAPI:
    """A server over a store, which it closes when it stops."""
    rooms = Rooms(database, limits, site.invite_origin)
    desk = Desk(database, limits.coach_queue)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        desk.close()
        await rooms.close()
        database.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.services = Services(site, limits, database, rooms, desk)
    for error in (SpadesError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guards, site=site, limits=limits)
    for routes in (home, pads, tables, sockets, helping, daily, history, review, learning):
        app.include_router(routes.router)
    app.add_api_route("/healthz", _health, methods=["GET", "HEAD"])
    app.add_api_route("/t/{code}", _invite, methods=["GET", "HEAD"])
    app.mount("/", _Page(directory=PAGE_FOLDER, html=True, check_dir=False))
    return app


class _Page(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await super().__call__(scope, receive, send)

    async def check_config(self) -> None:
        if not PAGE_FOLDER.is_dir():
            raise HTTPException(404, "The page has not been built: run `npm run build` in web/")


async def _health() -> Response:
    return PlainTextResponse("ok")


async def _invite(code: str) -> Response:
    return RedirectResponse(f"/#/t/{quote(read_code(code))}")


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        kind: ProblemKind = "missing" if error.status_code == 404 else "invalid"
        return reply(error.status_code, Problem(kind=kind, message=error.detail))
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        error = unreadable_field(fault["loc"], fault["msg"])
    assert isinstance(error, SpadesError)
    problem = problem_of(error)
    return reply(STATUSES[problem.kind], problem)
