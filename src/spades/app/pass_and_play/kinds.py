"""The table of people who pass one device round."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from spades.app.tables.kinds import Kind
from spades.app.tables.table import Person, Table
from spades.rules.seats import Seat


@dataclass(frozen=True)
class PassAndPlay(Kind):
    """Its games enter the history of the device's player, who sits South."""

    name = "pass-and-play"
    # As at any table with other people.
    undo = tracker = False
    one_device = True

    def game_count(self) -> None:
        return None

    @classmethod
    def resume(cls, table: Table, subject: str) -> Table | None:
        assert table.match
        others = [(one.seat, one.name) for one in table.match.participants[1:]]
        seats = {table.people[0].seat, *(seat for seat, _ in others)}
        is_fit = len(seats) == len(others) + 1 and table.match.participants[0].player
        return with_company(table, others) if is_fit else None


def with_company(table: Table, others: Iterable[tuple[Seat, str]]) -> Table:
    """A new table for one, with more people at its player's device."""
    (host,) = table.people
    company = (Person(n, host.player, name, seat) for n, (seat, name) in enumerate(others, 2))
    people = host, *company
    return replace(table, kind=PassAndPlay(), people=people, joined=len(people))
