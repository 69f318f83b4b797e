"""Stored tournaments, and their read-only links."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, insert, select, update

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.messages import LazyMessage
from spades.app.base.store.damage import Decoder
from spades.app.base.versions import after_a_save, origin_of
from spades.app.tournaments.schema import tournament_links, tournaments
from spades.app.tournaments.tournament import Tournament


class StoredTournament(LazyMessage):
    """A row of `tournaments`."""

    id: int
    revision: int
    tournament: Tournament
    updated_at: float
    versions: str

    @property
    def origin(self) -> str:
        """What all its copies share."""
        return origin_of(self.versions)


_STORED = Decoder(StoredTournament, "tournament")
_ROWS = select(*tournaments.c["id", "revision", "tournament", "updated_at", "versions"])
_NEWEST = tournaments.c.updated_at.desc(), tournaments.c.id.desc()
_MISSING = "You have no such tournament"


def count_tournaments(connection: Connection, player: PlayerId) -> int:
    """How many a player has."""
    return connection.scalar(select(func.count()).where(tournaments.c.player == player)) or 0


def add_tournament(
    connection: Connection, player: PlayerId, tournament: Tournament, now: float, versions: str
) -> int:
    """Store a new one at revision 0, and return its id."""
    row = {"player": player, "revision": 0, "origin": origin_of(versions)}
    adding = insert(tournaments).returning(tournaments.c.id)
    return int(connection.execute(adding, row | _row(tournament, now, versions)).scalar_one())


def load_tournament(
    connection: Connection, player: PlayerId, tournament_id: int
) -> StoredTournament:
    """One of a player's tournaments."""
    row = connection.execute(_ROWS.filter_by(id=tournament_id, player=player)).first()
    if row is None:
        raise RefusedError("missing", _MISSING)
    return _STORED.row(row, tournament_id)


def update_tournament(
    connection: Connection, stored: StoredTournament, tournament: Tournament, now: float
) -> bool:
    """Store the next revision, unless another has been stored since this one was read."""
    row = {"revision": stored.revision + 1} | _row(tournament, now, after_a_save(stored.versions))
    unchanged = update(tournaments).filter_by(id=stored.id, revision=stored.revision)
    return bool(connection.execute(unchanged.values(row)).rowcount)


def delete_tournament(connection: Connection, player: PlayerId, tournament_id: int) -> str:
    """Throw one away, and return its origin."""
    own = delete(tournaments).filter_by(id=tournament_id, player=player)
    if (origin := connection.scalar(own.returning(tournaments.c.origin))) is None:
        raise RefusedError("missing", _MISSING)
    return str(origin)


def list_tournaments(
    connection: Connection,
    player: PlayerId,
    damaged: list[str] | None = None,
    origins: Collection[str] = (),
) -> list[StoredTournament]:
    """A player's tournaments, newest first. Given `origins`, only those that have one of them."""
    own = _ROWS.filter_by(player=player).order_by(*_NEWEST)
    if origins:
        own = own.where(tournaments.c.origin.in_(origins))
    return _STORED.rows(connection.execute(own), damaged)


def link_code(connection: Connection, player: PlayerId, origin: str) -> str | None:
    """The code of a tournament's read-only link, if it has one."""
    own = select(tournament_links.c.code).filter_by(player=player, origin=origin)
    code: str | None = connection.scalar(own.order_by(tournament_links.c.code))
    return code


def set_link(connection: Connection, player: PlayerId, origin: str, code: str | None) -> None:
    """End a tournament's link, and start another if given its code."""
    connection.execute(delete(tournament_links).filter_by(player=player, origin=origin))
    if code:
        connection.execute(insert(tournament_links).values(code=code, player=player, origin=origin))


def find_link(connection: Connection, code: str) -> tuple[PlayerId, int, int]:
    """The owner, the id and the revision of the tournament that a link follows."""
    links, rows = tournament_links.c, tournaments.c
    linked = select(rows.player, rows.id, rows.revision).where(
        links.code == code, links.player == rows.player, links.origin == rows.origin
    )
    if (row := connection.execute(linked.order_by(*_NEWEST)).first()) is None:
        raise RefusedError("missing", "No tournament has this link: ask the organiser for it")
    return row.player, row.id, row.revision


def _row(tournament: Tournament, now: float, versions: str) -> dict[str, object]:
    stored = tournament.model_dump(mode="json")
    return {"tournament": stored, "updated_at": now, "versions": versions}
