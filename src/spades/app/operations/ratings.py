"""A player's rating, and rated games with bots."""

from sqlalchemy import Connection

from spades.app.application import App
from spades.app.messages.club import NewRatedGame, OwnRating, RatingRanking
from spades.app.messages.home import TableAddress
from spades.app.operation import operation
from spades.app.store import ratings
from spades.app.store.players import load_profile
from spades.app.store.seekers import stop_search
from spades.app.store.tables import add_table, load_table
from spades.app.tables import kinds, play
from spades.app.tables.table import PlayerId, Setup, Table, new_table


@operation("GET", "/rating")
async def get_rating(app: App, player: PlayerId) -> OwnRating:
    return await app.store.read(ratings.own_rating, player)


@operation("GET", "/rating/ranking")
async def get_rating_ranking(app: App, player: PlayerId) -> RatingRanking:
    return await app.store.read(ratings.ranking_for, player)


@operation("POST", "/rating/games")
async def play_rated(
    app: App, player: PlayerId, address: str, wanted: NewRatedGame
) -> TableAddress:
    """Start a rated game. One that is under way comes first, so that no loss can be put off."""

    def add_unless_playing(connection: Connection, table: Table) -> Table:
        stop_search(connection, player)
        code = ratings.rated_table_of(connection, player)
        return (load_table(connection, code) if code else None) or add_table(connection, table)

    profile = await app.store.read(load_profile, player)
    setup = Setup(**dict(wanted), fixed_bots=True)
    table = new_table(player, profile.name, setup, app.clock.now(), kind=kinds.RATED)
    table = play.start(table, {player: profile.blind_nil})
    return TableAddress(code=(await app.rooms.create(table, address, add_unless_playing)).code)
