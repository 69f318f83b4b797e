"""The table of a rated game."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from spades.app.base.caller import PlayerId
from spades.app.club.ratings import rating
from spades.app.club.ratings.messages import Outcome
from spades.app.club.ratings.queries import RatedResult, add_result, ratings_of, save_rating
from spades.app.tables.absence import has_abandoned, is_excused
from spades.app.tables.kinds import Kind
from spades.app.tables.schema import games, members, tables
from spades.app.tables.table import Status, Table
from spades.rules.seats import Seat


@dataclass(frozen=True)
class Rated(Kind):
    """Its one game counts towards ratings, and whoever abandons it loses."""

    name = "rated"
    no_rematch = "A rated table plays one game"
    hints = undo = tracker = False
    fixed_seats = counts_absence = True

    def record(self, connection: Connection, before: Table | None, after: Table) -> None:
        if before:
            _rate_change(connection, before, after)


def rated_table_of(connection: Connection, player: PlayerId) -> str | None:
    """The code of the rated game that a player has under way."""
    code: str | None = connection.scalar(
        select(tables.c.code)
        .select_from(members.join(tables).join(games))
        .where(members.c.player == player, tables.c.kind == Rated.name)
        .where(tables.c.status == Status.PLAYING)
        .order_by(games.c.started_at)
    )
    return code


def _rate_change(connection: Connection, before: Table, after: Table) -> None:
    """Count the results that a change to a rated table settles: its end, or someone's leaving."""
    if not (before.in_game and after.match):
        return
    winner, rules, levels = after.match.game.winner, after.setup.rules, after.match.levels
    people = {person.seat: person.player for person in before.seated if person.seat}
    outcomes: dict[Seat, Outcome] = {}
    for seat, player in people.items():
        if not after.person_of(player) or (winner and has_abandoned(after, seat)):
            if not is_excused(after, seat):
                outcomes[seat] = "left"
        elif winner:
            outcomes[seat] = "won" if seat in winner else "lost"
    known = ratings_of(connection, people.values())
    strengths = {
        seat: known[people[seat]]
        if seat in people and not has_abandoned(after, seat)
        else rating.bot_rating(levels[seat])
        for seat in rules.seats
    }
    for seat, outcome in outcomes.items():
        player = people[seat]
        partner, left, right = (strengths[rules.seat_after(seat, steps)] for steps in (2, 1, 3))
        others = partner, left, right
        rated = rating.after_game(known[player], others, won=outcome == "won")
        result = RatedResult(after.match.id, after.changed_at, outcome, others, *rated)
        if add_result(connection, player, result):
            save_rating(connection, player, rated)
