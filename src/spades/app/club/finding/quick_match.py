"""Quick match's queue. Each waiting page asks every few seconds, and its asking makes the match."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import mean
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from spades.app.base.caller import PlayerId
from spades.app.base.codes import new_code
from spades.app.base.errors import RefusedError
from spades.app.base.names import is_same_name
from spades.app.club.finding import matching
from spades.app.club.finding.matching import Party
from spades.app.club.finding.messages import Search
from spades.app.club.finding.switch import check_may_find_games
from spades.app.club.ratings.kinds import Rated, rated_table_of
from spades.app.club.ratings.queries import ratings_of
from spades.app.club.ratings.rating import nearest_level
from spades.app.club.schema import seekers
from spades.app.players.moderation import blocks_among
from spades.app.players.profiles import load_profile
from spades.app.tables import play, seating
from spades.app.tables.queries import add_table
from spades.app.tables.table import Setup, Table
from spades.rules.seats import Seat

FRESH_SECONDS = 8
"""Nobody is seated whose page has been silent for longer, as on a locked phone."""
LAPSE_SECONDS = 600
NEIGHBOURS = 8
"""How many are considered on each side of a party's rating."""
TURN_SECONDS = 45
PARTY_LENGTH = 10
"""The page tells kinds of code apart by their lengths."""


def start_search(
    connection: Connection, player: PlayerId, with_partner: bool, party: str | None, now: float
) -> Search:
    """Put a player in the queue: alone, to wait for a partner, or with the maker of `party`."""
    check_may_find_games(connection, player)
    if rated_table_of(connection, player):
        return keep_searching(connection, player, False, now)
    connection.execute(delete(seekers).where(seekers.c.seen_at < now - LAPSE_SECONDS))
    invited = [row.player for row in _members(connection, party)] if party is not None else []
    if player not in invited:
        if party is not None and (
            len(invited) != 1 or blocks_among(connection, [player, *invited])
        ):
            raise RefusedError("missing", "That invitation is no longer open: ask for a new one")
        stop_search(connection, player)
        party, size = party or new_code(PARTY_LENGTH), 2 if with_partner or party else 1
        row = {"player": player, "party": party, "size": size, "since": now, "seen_at": now}
        connection.execute(insert(seekers), row)
        if len(invited) + 1 == size:
            rated = ratings_of(connection, [player, *invited]).values()
            ready = {"rating": mean(one.mu for one in rated), "since": now}
            connection.execute(update(seekers).where(seekers.c.party == party), ready)
    return keep_searching(connection, player, False, now)


def keep_searching(connection: Connection, player: PlayerId, bots: bool, now: float) -> Search:
    """Note that a player is still waiting, and seat them if a table can be made."""
    if code := rated_table_of(connection, player):
        return Search(status="seated", table=code)
    check_may_find_games(connection, player)
    party = connection.scalar(
        update(seekers).where(seekers.c.player == player).returning(seekers.c.party),
        {"seen_at": now},
    )
    if party is None:
        return Search(status="none")
    members = _members(connection, party)
    partner = next((_name(connection, row.player) for row in members if row.player != player), None)
    own = next(iter(_ready_parties(members, now)), None)
    if own is None:
        return Search(status="partner", party=party, partner=partner)
    others = _ready_parties(_neighbours(connection, party, own.rating, now), now)
    blocks = blocks_among(connection, [one for each in (own, *others) for one in each.players])
    if group := matching.gather(own, others, blocks, bots=bots and own.is_offered_bots):
        return Search(status="seated", table=_seat(connection, group, now).code)
    return Search(status="searching", partner=partner, bots_offered=own.is_offered_bots)


def stop_search(connection: Connection, player: PlayerId) -> None:
    """Take a player from the queue. A partner goes back to waiting for one."""
    own = delete(seekers).where(seekers.c.player == player).returning(seekers.c.party)
    if party := connection.scalar(own):
        connection.execute(update(seekers).where(seekers.c.party == party), {"rating": None})


def _members(connection: Connection, party: str) -> Sequence[Row[Any]]:
    return connection.execute(select(seekers).where(seekers.c.party == party)).all()


def _neighbours(connection: Connection, party: str, rating: float, now: float) -> list[Row[Any]]:
    waiting = select(seekers).where(
        seekers.c.party != party, seekers.c.seen_at > now - FRESH_SECONDS
    )
    above = waiting.where(seekers.c.rating >= rating).order_by(seekers.c.rating, seekers.c.party)
    below = waiting.where(seekers.c.rating < rating).order_by(
        seekers.c.rating.desc(), seekers.c.party
    )
    return [row for half in (above, below) for row in connection.execute(half.limit(NEIGHBOURS))]


def _ready_parties(rows: Iterable[Row[Any]], now: float) -> list[Party]:
    """The parties that are whole among these rows, with every page still asking."""
    by_party = defaultdict(list)
    for row in rows:
        if row.seen_at > now - FRESH_SECONDS and row.rating is not None:
            by_party[row.party].append(row)
    return [
        Party(tuple(row.player for row in found), found[0].rating, now - found[0].since)
        for found in by_party.values()
        if len(found) == found[0].size
    ]


def _seat(connection: Connection, group: Sequence[Party], now: float) -> Table:
    seats = matching.seat(group)
    level = nearest_level(mean(party.rating for party in group for _ in party.players))
    shared = len(seats) > 1
    timer = TURN_SECONDS if shared else None
    setup = Setup(partner_level=level, opponent_level=level, turn_seconds=timer, fixed_bots=True)
    table = Table(new_code(), setup, (), None, shared, joined=0, changed_at=now)
    profiles = {player: load_profile(connection, player) for player in seats}
    for player, seat in seats.items():
        name = profiles[player].name or "Player"
        # Strangers cannot be asked to choose another name.
        if any(is_same_name(person.name, name) for person in table.people):
            name = f"{name[:18]} ({seat})"
        table = seating.join(table, player, name, seat, len(Seat))
    offers = {player: profile.blind_nil for player, profile in profiles.items()}
    connection.execute(delete(seekers).where(seekers.c.player.in_(seats)))
    return add_table(connection, play.start(replace(table, kind=Rated()), offers))


def _name(connection: Connection, player: PlayerId) -> str:
    return load_profile(connection, player).name or "Player"
