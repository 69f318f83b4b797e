"""The ASGI application: guards, then routes, then the page."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from spades.app.base.codes import read_code
from spades.app.base.errors import problem_of
from spades.app.base.messages import Problem, ProblemKind
from spades.app.tables.application import App
from spades.rules.errors import SpadesError
from spades.server.guards import OFFLINE_PATH, Guards, for_client, reply
from spades.server.routes import api_routes
from spades.server.site import Site
from spades.server.sockets import TableSockets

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


def create_asgi(
    app: App,
    site: Site,
    services: Sequence[Callable[[], Awaitable[None]]] = (),
    offline_app: Path | None = None,
) -> Starlette:
    """A server for an app, which it closes when it stops. `services` run beside it till then."""

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        running = asyncio.gather(_look_for_damage(app), *(service() for service in services))
        yield
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
        await app.close()

    async def health(_: Request) -> Response:
        try:
            await app.store.check_health()
        except SpadesError as error:
            return PlainTextResponse(str(error), 503)
        return PlainTextResponse("ok")

    return Starlette(
        routes=[
            *api_routes(app, site),
            WebSocketRoute("/api/tables/{code}/socket", TableSockets(app).serve),
            Route("/healthz", health),
            Route("/t/{code}", _invite),
            *(_offline_routes(offline_app) if offline_app else ()),
            Mount("/", _Page(directory=PAGE_FOLDER, html=True, check_dir=False)),
        ],
        middleware=[
            Middleware(Guards, site=site, services=app),
            Middleware(GZipMiddleware, compresslevel=5),
        ],
        exception_handlers={SpadesError: _refuse, HTTPException: _refuse},
        lifespan=lifespan,
    )


def _offline_routes(folder: Path) -> list[BaseRoute]:
    return [
        Route(OFFLINE_PATH.rstrip("/"), RedirectResponse(OFFLINE_PATH)),
        Mount(OFFLINE_PATH, _Page(directory=folder, html=True)),
    ]


class _Page(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        return await super().__call__(scope, receive, send)

    async def check_config(self) -> None:
        if not PAGE_FOLDER.is_dir():
            raise HTTPException(404, "The page has not been built: run `npm run build` in web/")


async def _look_for_damage(app: App) -> None:
    try:
        await app.store.check_health(thorough=True)
    except SpadesError as error:
        logging.getLogger(__name__).error("%s", error)


async def _invite(request: Request) -> Response:
    return RedirectResponse(f"/#/t/{quote(read_code(request.path_params['code']))}")


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        kind: ProblemKind = "missing" if error.status_code == 404 else "invalid"
        return reply(error.status_code, Problem(kind=kind, message=error.detail))
    assert isinstance(error, SpadesError)
    problem = problem_of(error)
    text = for_client(problem.model_dump_json(), request)
    return Response(text, STATUSES[problem.kind], media_type="application/json")
