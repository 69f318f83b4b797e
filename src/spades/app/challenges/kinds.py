"""The table of a challenge."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from spades.app.base.caller import PlayerId
from spades.app.challenges.links import Link, read_link
from spades.app.history.queries import set_compared
from spades.app.tables.kinds import Kind
from spades.app.tables.table import Setup, Table, new_table
from spades.rules.rules_text import rules_from_mapping


@dataclass(frozen=True)
class Challenged(Kind):
    """Plays the one game of a link."""

    token: str

    name = "challenge"
    no_rematch = "A challenge is one game"
    repeatable = public_seed = True

    def record(self, connection: Connection, before: Table | None, after: Table) -> None:
        if before is None and after.match:
            set_compared(connection, after.people[0].player, after.match.id, [self.token])

    def saved_subject(self) -> str:
        return self.token

    @classmethod
    def resume(cls, table: Table, subject: str) -> Table:
        link = read_link(subject)
        return replace(
            table, kind=cls(link.token), setup=replace(table.setup, bot_seed=link.bot_seed)
        )


def challenge_table(link: Link, player: PlayerId, name: str | None, now: float) -> Table:
    """A table for a challenge, before its first deal."""
    setup = Setup(rules_from_mapping(link.rules), *link.levels, bot_seed=link.bot_seed)
    return new_table(player, name, setup, now, kind=Challenged(link.token))
