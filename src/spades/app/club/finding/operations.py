"""Open tables, Quick match, rated games with bots, and blocking."""

from sqlalchemy import Connection

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.codes import read_code
from spades.app.base.errors import RefusedError
from spades.app.base.messages import TypedCode
from spades.app.base.operation import operation
from spades.app.club.finding import listings, quick_match
from spades.app.club.finding.messages import (
    AtTable,
    GameFinder,
    KeepSearching,
    ListedTable,
    Listing,
    NewSearch,
    Search,
)
from spades.app.club.finding.switch import is_finder_on
from spades.app.club.ratings.kinds import Rated, rated_table_of
from spades.app.club.ratings.messages import NewRatedGame
from spades.app.players import moderation
from spades.app.players.moderation import is_barred
from spades.app.players.profiles import load_profile
from spades.app.tables import play
from spades.app.tables.application import App
from spades.app.tables.departures import departed_from
from spades.app.tables.hosting import check_host
from spades.app.tables.messages.requests import TableAddress
from spades.app.tables.queries import add_table, load_table
from spades.app.tables.seating import member
from spades.app.tables.table import Setup, Table, new_table
from spades.rules.wording import title_of


@operation("GET", "/open-tables")
async def find_games(app: App, player: PlayerId) -> GameFinder:
    def find(connection: Connection) -> GameFinder:
        if not is_finder_on(connection):
            return GameFinder(status="off", tables=[])
        if is_barred(connection, player):
            return GameFinder(status="barred", tables=[])
        listed = [
            ListedTable(
                code=table.code,
                people=[person.name for person in table.seated],
                rules_name=title_of(table.setup.rules),
                target=table.setup.rules.target,
                free_seats=len(table.setup.rules.seats) - len(table.seated),
            )
            for table in listings.listed_tables(connection, player, app.clock.now())
        ]
        return GameFinder(status="on", tables=listed)

    return await app.store.read(find)


@operation("GET", "/tables/{code}/listing")
async def get_listing(app: App, caller: Caller, code: TypedCode) -> Listing:
    room = await app.rooms.find(code, caller)
    return Listing(listed=await app.store.read(listings.is_listed, room.table.code))


@operation("PUT", "/tables/{code}/listing")
async def list_table(app: App, caller: Caller, code: TypedCode, wanted: Listing) -> Listing:
    table = (await app.rooms.find(code, caller)).table
    check_host(table, member(table, caller.player))
    if wanted.listed and (table.in_game or table.kind.fixed_seats or not table.shared):
        raise RefusedError("illegal", "Only a table for friends can be listed, between games")
    await app.store.write(
        listings.set_listed, caller.player, table.code, wanted.listed, app.clock.now()
    )
    return wanted


@operation("POST", "/quick-match")
async def start_search(app: App, player: PlayerId, wanted: NewSearch) -> Search:
    party, now = None if wanted.party is None else read_code(wanted.party), app.clock.now()
    search = await app.store.write(
        quick_match.start_search, player, wanted.with_partner, party, now
    )
    return search.model_copy(update={"origin": app.invite_origin})


@operation("PUT", "/quick-match")
async def keep_searching(app: App, player: PlayerId, wanted: KeepSearching) -> Search:
    search = await app.store.write(quick_match.keep_searching, player, wanted.bots, app.clock.now())
    return search.model_copy(update={"origin": app.invite_origin})


@operation("DELETE", "/quick-match")
async def stop_search(app: App, player: PlayerId) -> None:
    await app.store.write(quick_match.stop_search, player)


@operation("POST", "/tables/{code}/block")
async def block_player(app: App, caller: Caller, code: TypedCode, at: AtTable) -> None:
    table = (await app.rooms.find(code, caller)).table
    member(table, caller.player)
    everyone = *table.people, *await app.store.read(departed_from, table)
    person = next((person for person in everyone if person.id == at.person), None)
    if person is None:
        raise RefusedError("missing", "That person is no longer at the table")
    await app.store.write(
        moderation.block, caller.player, person.player, person.name, app.limits.blocks
    )


@operation("POST", "/rating/games")
async def play_rated(app: App, caller: Caller, wanted: NewRatedGame) -> TableAddress:
    """Start a rated game. One that is under way comes first, so that no loss can be put off."""

    def add_unless_playing(connection: Connection, table: Table) -> Table:
        quick_match.stop_search(connection, caller.player)
        code = rated_table_of(connection, caller.player)
        return (load_table(connection, code) if code else None) or add_table(connection, table)

    profile = await app.store.read(load_profile, caller.player)
    setup = Setup(**dict(wanted), fixed_bots=True)
    table = new_table(caller.player, profile.name, setup, app.clock.now(), kind=Rated())
    table = play.start(table, {caller.player: profile.blind_nil})
    return TableAddress(code=(await app.rooms.create(table, caller, add_unless_playing)).code)
