"""Making, finding and leaving tables."""

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.codes import read_code
from spades.app.base.operation import operation
from spades.app.base.store.damage import DamagedError
from spades.app.players.messages import ProfileChange
from spades.app.players.profiles import change_profile, load_profile
from spades.app.rules.catalogue import rules_in_force
from spades.app.rules.messages import SideTotal
from spades.app.tables import play, seating
from spades.app.tables.application import App
from spades.app.tables.departures import departed_from
from spades.app.tables.messages.requests import Departed, NewTable, OpenTable, TableAddress
from spades.app.tables.own_bots import with_own_bots
from spades.app.tables.queries import UnfinishedTable, unlist_table
from spades.app.tables.seating import member
from spades.app.tables.table import Person, Setup, new_table
from spades.rules.rules_text import rules_from_mapping
from spades.rules.seats import Seat
from spades.rules.wording import title_of


@operation("POST", "/tables")
async def create_table(app: App, caller: Caller, wanted: NewTable) -> TableAddress:
    choices = wanted.model_dump(exclude={"rules", "shared", "name"})
    setup = Setup(rules_from_mapping(wanted.rules), **choices)
    profile = await app.store.read(load_profile, caller.player)
    if wanted.name not in (None, profile.name):
        change = ProfileChange(name=wanted.name)
        profile = await app.store.write(change_profile, caller.player, change)
    table = new_table(caller.player, profile.name, setup, app.clock.now(), shared=wanted.shared)
    if not wanted.shared:
        table = play.start(with_own_bots(table, app.own_bots), {caller.player: profile.blind_nil})
    return TableAddress(code=(await app.rooms.create(table, caller)).code)


@operation("GET", "/tables/{code}")
async def find_table(app: App, caller: Caller, code: str) -> TableAddress:
    room = await app.rooms.find(code, caller)
    return TableAddress(code=room.table.code)


@operation("DELETE", "/tables/{code}")
async def leave_table(app: App, caller: Caller, code: str) -> None:
    try:
        room = await app.rooms.find(code, caller)
    except DamagedError:
        await app.store.write(unlist_table, read_code(code), caller.player)
    else:
        await room.change(lambda table: seating.leave(table, member(table, caller.player)))


@operation("GET", "/tables/{code}/departed")
async def list_departed(app: App, caller: Caller, code: str) -> list[Departed]:
    table = (await app.rooms.find(code, caller)).table
    member(table, caller.player)
    departed = await app.store.read(departed_from, table)
    return [Departed(id=person.id, name=person.name) for person in departed]


def table_summary(unfinished: UnfinishedTable, player: PlayerId) -> OpenTable:
    """A table's line on Home."""
    table, is_over = unfinished.table, unfinished.is_over
    rules, person = table.setup.rules, table.person_of(player)
    own_side = rules.side_of(person.seat) if person and person.seat else None
    # After a game the seats and rules may have changed, so its score is not theirs.
    scores = (None if is_over else unfinished.scores) or dict.fromkeys(rules.sides, 0)
    return OpenTable(
        code=table.code,
        shared=table.shared,
        rules_name=title_of(rules),
        options=rules_in_force(rules).options,
        target=rules.target,
        hand_number=0 if is_over else unfinished.hands,
        scores=[SideTotal(side=s, score=scores[s], yours=s == own_side) for s in scores],
        people=[other.name for other in table.people if other is not person],
        updated_at=table.changed_at,
        finished=is_over,
        kind=table.kind.name,
        your_turn=person is not None and _holds_others_up(unfinished, person),
    )


def _holds_others_up(unfinished: UnfinishedTable, person: Person) -> bool:
    table, seat = unfinished.table, unfinished.turn
    if not (table.shared and person.seat and len(table.seated) > 1) or unfinished.is_over:
        return False
    if seat is None:
        return table.pausing and person.id not in table.ready
    # Bots move only while somebody is there, so the next person is the one to come.
    seats = (table.setup.rules.seat_after(seat, steps) for steps in range(len(Seat)))
    people = filter(None, map(table.person_at, seats))
    return next((one for one in people if one.id not in table.stand_ins), None) is person
