"""Making, finding and leaving tables."""

from collections.abc import Mapping
from datetime import date

from spades.app.application import App
from spades.app.errors import RefusedError
from spades.app.live.commands import member
from spades.app.messages.common import Download
from spades.app.messages.home import NewTable, ProfileChange, TableAddress
from spades.app.operation import operation
from spades.app.store.damage import DamagedError
from spades.app.store.players import change_profile, load_profile
from spades.app.store.tables import unlist_table
from spades.app.tables import play, seating
from spades.app.tables.imported import marks_of
from spades.app.tables.table import Match, PlayerId, Setup, new_table, read_code
from spades.rules.records import write_record
from spades.rules.rules_text import rules_from_mapping


@operation("POST", "/tables")
async def create_table(app: App, player: PlayerId, address: str, wanted: NewTable) -> TableAddress:
    choices = wanted.model_dump(exclude={"rules", "shared", "name"})
    setup = Setup(rules_from_mapping(wanted.rules), **choices)
    profile = await app.store.read(load_profile, player)
    if wanted.name not in (None, profile.name):
        change = ProfileChange(name=wanted.name)
        profile = await app.store.write(change_profile, player, change)
    table = new_table(player, profile.name, setup, app.clock.now(), shared=wanted.shared)
    if not wanted.shared:
        table = play.start(table, {player: profile.blind_nil})
    return TableAddress(code=(await app.rooms.create(table, address)).code)


@operation("GET", "/tables/{code}")
async def find_table(app: App, player: PlayerId, address: str, code: str) -> TableAddress:
    room = await app.rooms.find(code, player, address)
    return TableAddress(code=room.table.code)


@operation("DELETE", "/tables/{code}")
async def leave_table(app: App, player: PlayerId, address: str, code: str) -> None:
    try:
        room = await app.rooms.find(code, player, address)
    except DamagedError:
        await app.store.write(unlist_table, read_code(code), player)
    else:
        await room.change(lambda table: seating.leave(table, member(table, player)))


@operation("GET", "/tables/{code}/record")
async def export_table(app: App, player: PlayerId, address: str, code: str) -> Download:
    room = await app.rooms.find(code, player, address)
    member(room.table, player)
    if not room.table.kind.in_history:
        raise RefusedError("forbidden", "This table plays only part of a game, so it has no record")
    return record_file(room.table.match, marks_of(room.table.kind))


def record_file(match: Match | None, more_tags: Mapping[str, str]) -> Download:
    """A game's record as a download. It holds the seed, so the game must be over."""
    if match is None or match.ended_at is None:
        raise RefusedError("forbidden", "A record shows every card, so it waits for the game’s end")
    day = date.fromtimestamp(match.started_at).isoformat()
    tags = {"Date": day} | {seat.label: match.name_at(seat) for seat in match.game.rules.seats}
    text = write_record(match.game, {**tags, **more_tags})
    return Download(name=f"spades-{day}-{match.id[:6]}.txt", text=text)
