"""Tournaments in a merge."""

from collections.abc import Iterator, Sequence

from pydantic import Field
from sqlalchemy import Connection

from spades.app.base.allowance import ROW_BYTES
from spades.app.base.belongings import LeftOut, Moment, Owner, Section, Sections
from spades.app.base.caller import PlayerId
from spades.app.base.limits import Limits
from spades.app.base.messages import LazyMessage
from spades.app.base.versions import came_from
from spades.app.tournaments import queries
from spades.app.tournaments.queries import StoredTournament
from spades.app.tournaments.schema import tournament_links, tournaments
from spades.app.tournaments.tournament import Tournament


class SavedTournament(LazyMessage):
    """A tournament, and when it was last changed."""

    tournament: Tournament
    updated_at: Moment
    versions: str = Field(max_length=10_000, pattern=r"^[0-9a-f]{12}( [0-9a-f]{12})*$")


class Tournaments(Section[SavedTournament, StoredTournament]):
    """A later save stands. A tournament that was changed in two places is kept both ways."""

    name, title, saved = "tournaments", "Tournaments", SavedTournament
    tables = (tournaments, tournament_links)

    def identity(self, thing: StoredTournament) -> str:
        return thing.origin

    def covers(self, one: StoredTournament, other: StoredTournament) -> bool:
        return came_from(one.versions, other.versions)

    def held(
        self, connection: Connection, player: PlayerId, like: Sequence[StoredTournament]
    ) -> list[StoredTournament]:
        return queries.list_tournaments(connection, player, origins={one.origin for one in like})

    def add(self, connection: Connection, owner: Owner, thing: StoredTournament) -> None:
        queries.add_tournament(
            connection, owner.player, thing.tournament, thing.updated_at, thing.versions
        )

    def size(self, thing: StoredTournament) -> int:
        return ROW_BYTES + len(thing.model_dump_json())

    def remove(self, connection: Connection, player: PlayerId, thing: StoredTournament) -> None:
        queries.delete_tournament(connection, player, thing.id)

    def export(self, connection: Connection, owner: Owner) -> Iterator[SavedTournament | LeftOut]:
        damaged: list[str] = []
        for one in reversed(queries.list_tournaments(connection, owner.player, damaged)):
            yield SavedTournament(
                tournament=one.tournament, updated_at=one.updated_at, versions=one.versions
            )
        yield from (LeftOut.DAMAGED for _ in damaged)

    def read(self, sections: Sections, owner: Owner) -> Iterator[StoredTournament]:
        for item in self.items(sections):
            from spades.app.tournaments.desk.checks import check_whole

            check_whole(item.tournament)
            yield StoredTournament(id=0, revision=0, **dict(item))

    def most(self, limits: Limits) -> int:
        return limits.tournaments
