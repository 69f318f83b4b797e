"""Making a table for guests, and handing each the games that they played at it."""

from typing import Annotated, TypeAlias

from pydantic import Field
from sqlalchemy import Connection, select

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.codes import read_code
from spades.app.base.errors import RefusedError
from spades.app.base.operation import operation
from spades.app.guests.kinds import Hosted, check_open
from spades.app.guests.messages import HostKey, NewHostedTable, PlayedGame
from spades.app.history.operations import export_game
from spades.app.history.schema import history
from spades.app.players.profiles import load_profile
from spades.app.tables.application import App
from spades.app.tables.messages.requests import TableAddress
from spades.app.tables.schema import games
from spades.app.tables.table import Setup, new_table
from spades.rules.rules_text import rules_from_mapping

_Number: TypeAlias = Annotated[int, Field(ge=0, lt=2**31)]


@operation("POST", "/hosted-tables")
async def host_table(app: App, caller: Caller, wanted: NewHostedTable) -> TableAddress:
    if not app.is_personal:
        raise RefusedError("forbidden", "Only the offline app hosts a table in this way")
    setup = Setup(rules_from_mapping(wanted.rules), wanted.partner_level, wanted.opponent_level)
    name = (await app.store.read(load_profile, caller.player)).name
    kind = Hosted(caller.player, wanted.key)
    table = new_table(caller.player, name, setup, app.clock.now(), shared=True, kind=kind)
    return TableAddress(code=(await app.rooms.create(table, caller)).code)


@operation("GET", "/hosted-tables/{code}/key")
async def get_host_key(app: App, caller: Caller, code: str) -> HostKey:
    hosted = check_open((await app.rooms.find(code, caller)).table)
    if hosted.owner != caller.player:
        raise RefusedError("forbidden", "Only the host can do that")
    return HostKey(key=hosted.key)


@operation("GET", "/tables/{code}/played")
async def export_played(app: App, caller: Caller, code: str, after: _Number) -> PlayedGame | None:
    """The caller's first finished game at a table, after the game with some number."""
    found = await app.store.read(_next_played, caller.player, read_code(code), after)
    if found is None:
        return None
    game_id, number = found
    return PlayedGame(number=number, text=(await export_game(app, caller, game_id)).text)


def _next_played(
    connection: Connection, player: PlayerId, code: str, after: int
) -> tuple[str, int] | None:
    played = (
        select(games.c.id, games.c.number)
        .join_from(history, games)
        .where(history.c.player == player, games.c.table_code == code)
        .where(games.c.ended_at.is_not(None), games.c.number > after)
    )
    row = connection.execute(played.order_by(games.c.number)).first()
    return (row.id, row.number) if row else None
