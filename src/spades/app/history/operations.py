"""A player's games: the list, import and export, deletion, and statistics."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection

from spades.app.base.allowance import GAME_BYTES
from spades.app.base.caller import Caller, PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.messages import Download
from spades.app.base.operation import operation
from spades.app.base.store.damage import DamagedError
from spades.app.history import imports, people
from spades.app.history.kinds import is_imported
from spades.app.history.messages import (
    History,
    Import,
    Imported,
    OwnSeat,
    PastDeals,
    PastPlayer,
    Statistics,
)
from spades.app.history.queries import count_games, forget_game, list_lines, own_game, own_line
from spades.app.history.records import read_game, record_file
from spades.app.history.statistics import statistics_of
from spades.app.history.summaries import show_damaged, show_line
from spades.app.rules.titles import RulesNames
from spades.app.tables import seating
from spades.app.tables.application import App
from spades.app.tables.games import table_of, table_showing
from spades.app.tables.kinds import KINDS
from spades.app.tables.seating import member
from spades.app.tables.snapshots.proof import show_proof
from spades.app.tables.table import Status
from spades.coach.saved_games import HELPED_TAG, SEAT_TAG
from spades.rules.dealing import seed_hash

_RECORD_BYTES_A_HAND = 500


@operation("GET", "/games")
async def list_games(
    app: App,
    player: PlayerId,
    offset: Annotated[int, Field(ge=0, lt=2**31)] = 0,
    limit: Annotated[int, Field(ge=1, le=200)] = 50,
) -> History:
    def gather(connection: Connection) -> History:
        lines, names = list_lines(connection, player, offset, limit), RulesNames(connection, player)
        shown = [
            show_line(x, player, names) if x else show_damaged(id_) for id_, x in lines.items()
        ]
        return History(games=shown, total=count_games(connection, player))

    return await app.store.read(gather)


@operation("POST", "/games")
async def import_game(app: App, caller: Caller, wanted: Import) -> Imported:
    player, seat, text = caller.player, wanted.seat, wanted.text
    hands, now = len(text) // _RECORD_BYTES_A_HAND, app.clock.now()
    app.allowance.spend(caller, GAME_BYTES)
    rows = await app.scheduler.replay(caller, hands, read_game, text, player, seat, now)
    line, is_new = await app.store.write(imports.keep_game, player, rows, app.limits.imported_games)
    # One that was imported before takes the seat given.
    if seat not in (None, line.seat) and is_imported(line.kind):
        await change_imported_seat(app, caller, line.game_id, OwnSeat(seat=seat))
    return Imported(id=line.game_id, new=is_new)


@operation("PUT", "/games/{game_id}/seat")
async def change_imported_seat(app: App, caller: Caller, game_id: str, own: OwnSeat) -> None:
    line, match = await own_game(app, caller, game_id)
    rows = await app.scheduler.hint(
        caller, imports.rows_for_seat, line, match, caller.player, own.seat
    )
    await app.store.write(imports.change_seat, rows)


@operation("GET", "/games/{game_id}/record")
async def export_game(app: App, caller: Caller, game_id: str) -> Download:
    line, match = await own_game(app, caller, game_id)
    tags = {SEAT_TAG: str(line.seat)} | ({HELPED_TAG: "yes"} if line.helped else {})
    return await app.scheduler.replay(caller, line.hands, record_file, match, line.kind, tags)


@operation("GET", "/tables/{code}/record")
async def export_table(app: App, caller: Caller, code: str) -> Download:
    table = (await app.rooms.find(code, caller)).table
    member(table, caller.player)
    if not table.kind.in_history:
        raise RefusedError("forbidden", "This table plays only part of a game, so it has no record")
    hands = len(table.match.game.hands) if table.match else 0
    return await app.scheduler.replay(caller, hands, record_file, table.match, table.kind.name, {})


@operation("GET", "/games/{game_id}/deals")
async def get_deals(app: App, caller: Caller, game_id: str) -> PastDeals:
    line, match = await own_game(app, caller, game_id)
    if match.ended_at is None:
        raise RefusedError("forbidden", "The seed stays sealed until the game is over")
    if not match.game.is_checkable:
        raise RefusedError("illegal", "This game was dealt by hand, so it has no seed to check")
    return PastDeals(
        code=await app.store.read(table_of, game_id),
        number=match.number,
        seed_hash=seed_hash(match.game.seed),
        hands=line.finished_hands,
        proof=await app.scheduler.replay(caller, line.hands, show_proof, match.game),
    )


@operation("GET", "/games/{game_id}/people")
async def list_past_players(app: App, player: PlayerId, game_id: str) -> list[PastPlayer]:
    return await app.store.read(people.people_in, player, game_id)


@operation("POST", "/games/{game_id}/people/{place}/block")
async def block_past_player(app: App, player: PlayerId, game_id: str, place: int) -> None:
    await app.store.write(people.block, player, game_id, place, app.limits.blocks)


@operation("DELETE", "/games/{game_id}")
async def delete_game(app: App, caller: Caller, game_id: str) -> None:
    with suppress(DamagedError):
        line = await app.store.read(own_line, caller.player, game_id)
        if (why_not := KINDS[line.kind].must_finish) and line.ended_at is None:
            raise RefusedError("illegal", why_not)
    if code := await app.store.read(table_showing, game_id):
        room = None
        # The player may have left the table already.
        with suppress(RefusedError):
            room = await app.rooms.find(code, caller)
        if room and room.table.is_locked and room.table.in_game:
            raise RefusedError("illegal", "This game counts, so finish it or leave it first")
        if room and not (room.table.shared or room.table.status is Status.BETWEEN_GAMES):
            await room.change(lambda table: seating.leave(table, member(table, caller.player)))
    await app.store.write(forget_game, caller.player, game_id)


@operation("GET", "/statistics")
async def get_statistics(app: App, caller: Caller) -> Statistics:
    return await app.scheduler.hint(caller, app.store.read_now, statistics_of, caller.player)
