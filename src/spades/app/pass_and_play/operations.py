"""Starting a game on one device."""

from itertools import combinations

from pydantic import Field

from spades.app.base.caller import Caller
from spades.app.base.errors import RefusedError
from spades.app.base.messages import Name
from spades.app.base.names import is_same_name
from spades.app.base.operation import operation
from spades.app.pass_and_play.kinds import with_company
from spades.app.players.profiles import load_profile
from spades.app.tables import play
from spades.app.tables.application import App
from spades.app.tables.messages.requests import RulesAndLevels, TableAddress
from spades.app.tables.table import Setup, new_table
from spades.rules.rules_text import rules_from_mapping
from spades.rules.seats import Seat


class NewPassAndPlay(RulesAndLevels):
    """A game that starts at once, with bots in the seats that have no name."""

    names: dict[Seat, Name] = Field(max_length=len(Seat))
    """Two or more. South is the caller."""


@operation("POST", "/pass-and-play")
async def pass_and_play(app: App, caller: Caller, wanted: NewPassAndPlay) -> TableAddress:
    setup = Setup(rules_from_mapping(wanted.rules), **wanted.model_dump(exclude={"rules", "names"}))
    _check_names(wanted.names, setup)
    others = dict(wanted.names)
    table = new_table(caller.player, others.pop(Seat.SOUTH), setup, app.clock.now())
    profile = await app.store.read(load_profile, caller.player)
    table = play.start(with_company(table, others.items()), {caller.player: profile.blind_nil})
    return TableAddress(code=(await app.rooms.create(table, caller)).code)


def _check_names(names: dict[Seat, str], setup: Setup) -> None:
    if Seat.SOUTH not in names or len(names) < 2:
        raise RefusedError("invalid", "Pass and play needs your name, and at least one other")
    for seat in names:
        if seat not in setup.rules.seats:
            raise RefusedError("invalid", f"These rules have no {seat.label} seat")
    for one, other in combinations(names.values(), 2):
        if is_same_name(one, other):
            raise RefusedError("invalid", f"Two people are called {one}: add an initial")
