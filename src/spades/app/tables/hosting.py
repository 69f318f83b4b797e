"""Who runs a table. A host who is away only lends the role, and gets it back on return."""

from collections.abc import Set
from dataclasses import replace

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.tables.table import Person, Table


def follow_presence(table: Table, here: Set[PlayerId], gone: Set[PlayerId]) -> Table:
    """Lend an absent host's role to someone seated, or hand it back."""
    players = {person.id: person.player for person in table.people}
    if table.absent_host and players[table.absent_host] in here:
        return replace(table, host=table.absent_host, absent_host=None)
    if table.host and players[table.host] in gone:
        for person in table.seated:
            if person.player in here:
                return replace(table, host=person.id, absent_host=table.absent_host or table.host)
    return table


def without(table: Table, leaver: Person) -> Table:
    """Pass on the role of someone who is no longer among the table's people."""
    if leaver.id == table.absent_host:
        return replace(table, absent_host=None)
    if leaver.id != table.host:
        return table
    heir = next((person.id for person in (*table.seated, *table.people)), None)
    return replace(table, host=table.absent_host or heir, absent_host=None)


def check_host(table: Table, person: Person) -> None:
    """Refuse anyone but the host, or their stand-in."""
    if person.id != table.host:
        raise RefusedError("forbidden", "Only the host can do that")


def check_absent_host_untouched(before: Table, after: Table) -> None:
    """Refuse a stand-in's order that would move or remove the host whom they stand in for."""
    for person in before.people:
        if person.id == before.absent_host and person not in after.people:
            raise RefusedError(
                "forbidden", f"This is {person.name}’s table: their seat waits for them"
            )
