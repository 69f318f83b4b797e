"""A player's games: the list, import and export, deletion, and statistics."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse

from spades.coach.keeping import HELPED_TAG, SEAT_TAG
from spades.server.coaching.importing import read_match
from spades.server.errors import RefusedError
from spades.server.guards import address_of
from spades.server.live.commands import member
from spades.server.messages.coach import History, Import, Imported, Statistics
from spades.server.routes.context import Player, Server
from spades.server.routes.tables import record_reply
from spades.server.store import history
from spades.server.tables import seating

router = APIRouter(prefix="/api")


@router.get("/games")
async def list_games(
    player: Player,
    server: Server,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> History:
    return await server.database.read(history.list_games, player, offset, limit)


@router.post("/games")
async def import_game(wanted: Import, player: Player, server: Server) -> Imported:
    match, helped = await asyncio.to_thread(read_match, wanted.text, player, wanted.seat)
    most = server.limits.imported_games
    return await server.database.write(history.import_game, player, match, helped, most)


@router.get("/games/{game_id}/record")
async def export_game(game_id: str, player: Player, server: Server) -> PlainTextResponse:
    summary, match = await server.database.read(history.own_game, player, game_id)
    tags = {SEAT_TAG: str(summary.seat)} | ({HELPED_TAG: "yes"} if summary.helped else {})
    return await asyncio.to_thread(record_reply, match, tags)


@router.delete("/games/{game_id}", status_code=204)
async def delete_game(game_id: str, request: Request, player: Player, server: Server) -> None:
    summary = await server.database.read(history.own_summary, player, game_id)
    if summary.kind == "daily" and not summary.finished:
        raise RefusedError("illegal", "Finish the daily deal first: its first attempt counts")
    if code := await server.database.read(history.table_showing, game_id):
        # The player may have left the table already.
        with suppress(RefusedError):
            room = await server.rooms.find(code, player, address_of(request))
            if not room.table.shared:
                await room.change(lambda table: seating.leave(table, member(table, player)))
    await server.database.write(history.forget_game, player, game_id)


@router.get("/statistics")
async def get_statistics(player: Player, server: Server) -> Statistics:
    return await server.database.read(history.statistics_of, player)
