"""The people who have left a shared table, so that they can still be blocked."""

from sqlalchemy import Connection, delete, select

from spades.app.base.store.dialect import upsert
from spades.app.tables.schema import departures
from spades.app.tables.table import Person, Table

MOST_KEPT = 20


def note_departures(connection: Connection, before: Table, after: Table) -> None:
    """Store who is no longer among a table's people."""
    for person in before.people:
        if after.shared and not after.person_of(person.player):
            row = {"player": person.player, "person": person.id, "name": person.name}
            upsert(connection, departures, {"table_code": after.code, **row})
            own = departures.c.table_code == after.code
            others = select(departures.c.player).where(own, departures.c.player != person.player)
            oldest = others.order_by(departures.c.person.desc()).offset(MOST_KEPT - 1)
            connection.execute(delete(departures).where(own, departures.c.player.in_(oldest)))


def departed_from(connection: Connection, table: Table) -> list[Person]:
    """Those who have left and not come back, the latest to have joined first."""
    own = select(departures).filter_by(table_code=table.code).order_by(departures.c.person.desc())
    # A place that was regained from a new device lives on under the same id.
    ids = {person.id for person in table.people}
    return [
        Person(row.person, row.player, row.name, None)
        for row in connection.execute(own)
        if row.person not in ids and not table.person_of(row.player)
    ]
