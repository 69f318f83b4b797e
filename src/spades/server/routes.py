"""A route under /api for each of the app's operations."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from spades.app.api import OPERATIONS, read_arguments
from spades.app.base.caller import Caller
from spades.app.base.messages import Download
from spades.app.base.operation import Operation
from spades.app.players.devices import player_of
from spades.app.tables.application import App
from spades.server.cookies import device_id, new_token, set_token, token_of
from spades.server.guards import address_of, for_client
from spades.server.site import Site

CLIENT_LEFT = 499


def api_routes(app: App, site: Site) -> list[Route]:
    """The routes, with a fixed path ahead of any pattern that it also fits."""
    operations = sorted(OPERATIONS.values(), key=lambda operation: operation.path.count("{"))
    return [_route(operation, app, site) for operation in operations]


def _route(operation: Operation, app: App, site: Site) -> Route:
    async def answer(request: Request) -> Response:
        try:
            arguments = await _arguments(operation, request)
        except ClientDisconnect:
            return Response(status_code=CLIENT_LEFT)
        token = token_of(request) or new_token()
        device = device_id(token)
        player = await app.store.read(player_of, device) if operation.needs_player else ""
        caller = Caller(player, address_of(request), device, asyncio.Future())
        reply = await _while_wanted(operation.run(app, caller, arguments), caller, request)
        if reply is None:
            return Response(status_code=CLIENT_LEFT)
        response = _response(operation, reply, request)
        if operation.needs_player:
            set_token(response, token, request, site)
        return response

    return Route(f"/api{operation.path}", answer, methods=[operation.method])


async def _while_wanted(
    work: Coroutine[Any, Any, bytes], caller: Caller, request: Request
) -> bytes | None:
    """The reply, or None if the scheduler dropped the work because its client had left."""

    async def watch_client() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        assert caller.gone
        caller.gone.set_result(None)

    watching, working = asyncio.create_task(watch_client()), asyncio.create_task(work)
    try:
        await asyncio.wait([working])
        return None if working.cancelled() else working.result()
    finally:
        working.cancel()
        watching.cancel()


async def _arguments(operation: Operation, request: Request) -> dict[str, object]:
    body = read_arguments(await request.body()) if operation.body else {}
    query = {
        name: text for name, text in request.query_params.items() if name in operation.url_fields
    }
    return {**body, **query, **request.path_params}


def _response(operation: Operation, reply: bytes, request: Request) -> Response:
    if operation.reply_type is None:
        return Response(status_code=204)
    if operation.reply_type is Download:
        file = Download.model_validate_json(reply)
        attachment = f'attachment; filename="{file.name}"'
        return PlainTextResponse(file.text, headers={"Content-Disposition": attachment})
    return Response(for_client(reply.decode(), request), media_type="application/json")
