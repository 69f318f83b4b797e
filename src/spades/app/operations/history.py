"""A player's games: the list, import and export, deletion, and statistics."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field

from spades.app.application import App
from spades.app.errors import RefusedError
from spades.app.live.commands import member
from spades.app.messages.coach import History, Import, Imported, OwnSeat, Statistics
from spades.app.messages.common import Download
from spades.app.operation import operation
from spades.app.operations.tables import record_file
from spades.app.store import history, imports
from spades.app.tables import kinds, seating
from spades.app.tables.imported import marks_of, read_match
from spades.app.tables.table import PlayerId
from spades.coach.saved_games import HELPED_TAG, SEAT_TAG


@operation("GET", "/games")
async def list_games(
    app: App,
    player: PlayerId,
    offset: Annotated[int, Field(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Field(ge=1, le=200)] = 50,
) -> History:
    return await app.store.read(history.list_games, player, offset, limit)


@operation("POST", "/games")
async def import_game(app: App, player: PlayerId, wanted: Import) -> Imported:
    found = await app.scheduler.hint(
        player, read_match, wanted.text, player, wanted.seat, app.clock.now()
    )
    most = app.limits.imported_games
    return await app.store.write(imports.import_game, player, found, wanted.seat, most)


@operation("PUT", "/games/{game_id}/seat")
async def change_imported_seat(app: App, player: PlayerId, game_id: str, own: OwnSeat) -> None:
    await app.store.write(imports.change_seat, player, game_id, own.seat)


@operation("GET", "/games/{game_id}/record")
async def export_game(app: App, player: PlayerId, game_id: str) -> Download:
    summary, match = await app.store.read(history.own_game, player, game_id)
    tags = {SEAT_TAG: str(summary.seat)} | ({HELPED_TAG: "yes"} if summary.helped else {})
    tags |= marks_of(kinds.KINDS[summary.kind])
    return await app.scheduler.hint(player, record_file, match, tags)


@operation("DELETE", "/games/{game_id}")
async def delete_game(app: App, player: PlayerId, address: str, game_id: str) -> None:
    summary = await app.store.read(history.own_summary, player, game_id)
    if kinds.KINDS[summary.kind].must_finish and not summary.finished:
        raise RefusedError("illegal", "Finish the daily deal first: its first attempt counts")
    if code := await app.store.read(history.table_showing, game_id):
        room = None
        # The player may have left the table already.
        with suppress(RefusedError):
            room = await app.rooms.find(code, player, address)
        if room and room.table.is_locked and room.table.in_game:
            raise RefusedError("illegal", "This game counts, so finish it or leave it first")
        if room and not (room.table.shared or room.table.boards_left):
            await room.change(lambda table: seating.leave(table, member(table, player)))
    await app.store.write(history.forget_game, player, game_id)


@operation("GET", "/statistics")
async def get_statistics(app: App, player: PlayerId) -> Statistics:
    return await app.store.read(history.statistics_of, player)
