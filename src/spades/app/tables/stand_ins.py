"""When a bot plays a person's turns. At a table that waits, only if someone has asked it to."""

from collections.abc import Set
from dataclasses import replace

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.tables.table import Person, Table


def bot_plays_for(table: Table, person: Person, gone: Set[PlayerId]) -> bool:
    """Whether a bot takes a person's turns. `gone` is as in `Presence`."""
    if person.seat in table.finishing:
        return True
    return person.id in table.stand_ins if table.waits else person.player in gone


def call_in(table: Table, person: Person, *, away: bool, overdue: bool) -> Table:
    """Let a bot play for someone who is away, or who has left their turn unanswered for long."""
    if not (table.shared and table.waits and table.in_game and person.seat):
        raise RefusedError("illegal", f"This table is not waiting for {person.name}")
    if not (away or (overdue and person.seat is table.turn)):
        raise RefusedError("illegal", f"{person.name} is here: give them a little longer")
    return replace(table, stand_ins=table.stand_ins | {person.id: away})


def send_away(table: Table, person: Person) -> Table:
    """A person takes their own turns again."""
    others = {one: away for one, away in table.stand_ins.items() if one != person.id}
    return replace(table, stand_ins=others, finishing=table.finishing - {person.seat})


def follow_presence(table: Table, here: Set[PlayerId]) -> Table:
    """Whoever comes back to the table takes their own turns again."""
    if not table.stand_ins:
        return table
    still = {
        person.id: person.player not in here
        for person in table.seated
        if person.id in table.stand_ins
        and not (table.stand_ins[person.id] and person.player in here)
    }
    return table if still == table.stand_ins else replace(table, stand_ins=still)
