"""Find a game: open tables, Quick match, and blocking."""

from spades.app.application import App
from spades.app.errors import RefusedError
from spades.app.live.commands import member
from spades.app.messages.club import (
    AtTable,
    Blocked,
    GameFinder,
    KeepSearching,
    Listing,
    NewSearch,
    Search,
    TypedCode,
)
from spades.app.operation import operation
from spades.app.store import listings, moderation, seekers
from spades.app.tables.hosting import check_host
from spades.app.tables.table import PlayerId, read_code


@operation("GET", "/open-tables")
async def find_games(app: App, player: PlayerId) -> GameFinder:
    return await app.store.read(listings.finder_for, player, app.clock.now())


@operation("GET", "/tables/{code}/listing")
async def get_listing(app: App, player: PlayerId, address: str, code: TypedCode) -> Listing:
    room = await app.rooms.find(code, player, address)
    return Listing(listed=await app.store.read(listings.is_listed, room.table.code))


@operation("PUT", "/tables/{code}/listing")
async def list_table(
    app: App, player: PlayerId, address: str, code: TypedCode, wanted: Listing
) -> Listing:
    table = (await app.rooms.find(code, player, address)).table
    check_host(table, member(table, player))
    if wanted.listed and (table.in_game or table.kind.fixed_seats or not table.shared):
        raise RefusedError("illegal", "Only a table for friends can be listed, between games")
    await app.store.write(listings.set_listed, player, table.code, wanted.listed, app.clock.now())
    return wanted


@operation("POST", "/quick-match")
async def start_search(app: App, player: PlayerId, wanted: NewSearch) -> Search:
    party, now = None if wanted.party is None else read_code(wanted.party), app.clock.now()
    search = await app.store.write(seekers.start_search, player, wanted.with_partner, party, now)
    return search.model_copy(update={"origin": app.invite_origin})


@operation("PUT", "/quick-match")
async def keep_searching(app: App, player: PlayerId, wanted: KeepSearching) -> Search:
    search = await app.store.write(seekers.keep_searching, player, wanted.bots, app.clock.now())
    return search.model_copy(update={"origin": app.invite_origin})


@operation("DELETE", "/quick-match")
async def stop_search(app: App, player: PlayerId) -> None:
    await app.store.write(seekers.stop_search, player)


@operation("POST", "/tables/{code}/block")
async def block_player(
    app: App, player: PlayerId, address: str, code: TypedCode, at: AtTable
) -> None:
    table = (await app.rooms.find(code, player, address)).table
    member(table, player)
    person = next((person for person in table.people if person.id == at.person), None)
    if person is None:
        raise RefusedError("missing", "That person is no longer at the table")
    await app.store.write(moderation.block, player, person, app.limits.blocks)


@operation("GET", "/blocks")
async def list_blocked(app: App, player: PlayerId) -> list[Blocked]:
    return await app.store.read(moderation.list_blocked, player)


@operation("DELETE", "/blocks/{block_id}")
async def unblock_player(app: App, player: PlayerId, block_id: TypedCode) -> None:
    await app.store.write(moderation.unblock, player, block_id)
