"""A table that its owner's phone serves to guests."""

from dataclasses import dataclass

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.tables.kinds import Ordinary
from spades.app.tables.table import Table


@dataclass(frozen=True)
class Hosted(Ordinary):
    """The only kind that a guest can reach."""

    name = "hosted"
    takes_guests = True
    repeatable = False

    owner: PlayerId
    key: str
    """The private key by which the owner's page proves itself. The invitation follows from it."""

    def runs_on_device_of(self, player: PlayerId) -> bool:
        return player == self.owner


def check_open(table: Table) -> Hosted:
    """A table's kind, if it takes guests. It closes when its owner leaves."""
    if not (isinstance(table.kind, Hosted) and table.person_of(table.kind.owner)):
        raise RefusedError("missing", "The host has closed this table")
    return table.kind
