"""Making, finding and leaving tables."""

from collections.abc import Mapping
from datetime import date

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from spades.rules.records import write_record
from spades.rules.rules_text import rules_from_mapping
from spades.server.errors import RefusedError
from spades.server.guards import address_of
from spades.server.live.commands import member
from spades.server.messages.home import NewTable, ProfileChange, TableAddress
from spades.server.routes.context import Player, RoomByCode, Server
from spades.server.store.players import change_profile, load_profile
from spades.server.tables import play, seating
from spades.server.tables.table import KEPT_KINDS, Match, Setup, new_table

router = APIRouter(prefix="/api/tables")


@router.post("")
async def create_table(
    wanted: NewTable, request: Request, player: Player, server: Server
) -> TableAddress:
    choices = wanted.model_dump(exclude={"rules", "shared", "name"})
    setup = Setup(rules_from_mapping(wanted.rules), **choices)
    profile = await server.database.read(load_profile, player)
    if wanted.name not in (None, profile.name):
        change = ProfileChange(name=wanted.name)
        profile = await server.database.write(change_profile, player, change)
    table = new_table(player, profile.name, setup, shared=wanted.shared)
    if not wanted.shared:
        table = play.start(table, {player: profile.blind_nil})
    return TableAddress(code=(await server.rooms.create(table, address_of(request))).code)


@router.get("/{code}")
async def find_table(room: RoomByCode) -> TableAddress:
    return TableAddress(code=room.table.code)


@router.delete("/{code}", status_code=204)
async def leave_table(room: RoomByCode, player: Player) -> None:
    await room.change(lambda table: seating.leave(table, member(table, player)))


@router.get("/{code}/record")
async def get_record(room: RoomByCode, player: Player) -> PlainTextResponse:
    member(room.table, player)
    if room.table.kind not in KEPT_KINDS:
        raise RefusedError("forbidden", "This table plays only part of a game, so it has no record")
    return record_reply(room.table.match, {})


def record_reply(match: Match | None, more_tags: Mapping[str, str]) -> PlainTextResponse:
    """A game's record as a download. It holds the seed, so the game must be over."""
    if match is None or match.ended_at is None:
        raise RefusedError("forbidden", "A record shows every card, so it waits for the game’s end")
    day = date.fromtimestamp(match.started_at).isoformat()
    tags = {"Date": day} | {seat.label: match.name_at(seat) for seat in match.game.rules.seats}
    download = f'attachment; filename="spades-{day}-{match.id[:6]}.txt"'
    return PlainTextResponse(
        write_record(match.game, {**tags, **more_tags}), headers={"Content-Disposition": download}
    )
