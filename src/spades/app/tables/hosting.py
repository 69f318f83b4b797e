"""Who runs a table. A host who is away only lends the role, and gets it back on return."""

from collections.abc import Set
from dataclasses import replace

from spades.app.errors import RefusedError
from spades.app.tables.table import Person, PlayerId, Table


def follow_presence(table: Table, here: Set[PlayerId], gone: Set[PlayerId]) -> Table:
    """Lend an absent host's role to someone seated, or hand it back."""
    players = {person.id: person.player for person in table.people}
    if table.lent_by and players[table.lent_by] in here:
        return replace(table, host=table.lent_by, lent_by=None)
    if table.host and players[table.host] in gone:
        for person in table.seated:
            if person.player in here:
                return replace(table, host=person.id, lent_by=table.lent_by or table.host)
    return table


def without(table: Table, leaver: Person) -> Table:
    """Pass on the role of someone who is no longer among the table's people."""
    if leaver.id == table.lent_by:
        return replace(table, lent_by=None)
    if leaver.id != table.host:
        return table
    heir = next((person.id for person in (*table.seated, *table.people)), None)
    return replace(table, host=table.lent_by or heir, lent_by=None)


def check_host(table: Table, person: Person) -> None:
    """Refuse anyone but the host, or their stand-in."""
    if person.id != table.host:
        raise RefusedError("forbidden", "Only the host can do that")


def check_lender_untouched(before: Table, after: Table) -> None:
    """Refuse a stand-in's order that would move or remove the host whom they stand in for."""
    for person in before.people:
        if person.id == before.lent_by and person not in after.people:
            raise RefusedError(
                "forbidden", f"This is {person.name}’s table: their seat waits for them"
            )
