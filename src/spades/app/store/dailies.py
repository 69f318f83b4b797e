"""First attempts at the daily deal. A result outlasts its game, and keeps its par."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import zip_longest

from sqlalchemy import ColumnElement, Connection, insert, select, update

from spades.app.messages.coach import (
    DailyCalendar,
    DailyDay,
    DailyHand,
    DailyMark,
    DailyResult,
    Ranked,
)
from spades.app.store.daily_scores import IS_RANKED, count_players
from spades.app.store.damage import skipping
from spades.app.store.history import table_showing
from spades.app.store.players import load_profile
from spades.app.store.schema import dailies, players, tables
from spades.app.store.tables import add_table, load_table, update_table
from spades.app.tables import play
from spades.app.tables.kinds import PRACTICE
from spades.app.tables.table import PlayerId, Table
from spades.bots.levels import bots_version
from spades.coach.daily import share_line, streaks

RANKED_PLAYERS = 20


@dataclass(frozen=True)
class FirstAttempt:
    """`points` come when it is finished, and `par` when that has been worked out."""

    game_id: str | None
    points: list[int] | None
    par: list[int] | None
    bots: str | None


def load_attempt(connection: Connection, player: PlayerId, day: date) -> FirstAttempt | None:
    """A player's first attempt at a day."""
    query = select(*dailies.c["game_id", "points", "par", "bots"]).where(_is_attempt(player, day))
    row = connection.execute(query).first()
    return FirstAttempt(*row) if row else None


def add_attempt(
    connection: Connection, player: PlayerId, day: date, today: date, game_id: str
) -> None:
    """Note that a stored game is a player's first attempt."""
    row = {"player": player, "day": day, "on_time": day == today, "game_id": game_id}
    connection.execute(insert(dailies), row)


def seat_at_daily(connection: Connection, table: Table, day: date, today: date) -> Table:
    """Store a new table as the first attempt or as practice, or return the attempt under way."""
    player = table.people[0].player
    attempt = load_attempt(connection, player, day)
    if attempt is None:
        assert table.match
        stored = add_table(connection, table)
        add_attempt(connection, player, day, today, table.match.id)
        return stored
    if attempt.points is not None:
        return add_table(connection, replace(table, kind=PRACTICE))
    assert attempt.game_id, "An attempt can be neither left nor deleted before its end"
    if under_way := load_table(connection, table_showing(connection, attempt.game_id) or ""):
        return under_way
    # The first release's terminal kept an attempt's game without a table.
    code = add_table(connection, replace(table, match=None)).code
    connection.execute(update(tables).where(tables.c.code == code), {"game_id": attempt.game_id})
    seated = load_table(connection, code)
    assert seated
    offers = {player: load_profile(connection, player).blind_nil}
    return update_table(connection, seated, play.deal(seated, offers))


def set_par(connection: Connection, player: PlayerId, day: date, par: list[int]) -> None:
    """Give an attempt its par, once and for good."""
    without_par = update(dailies).where(_is_attempt(player, day), dailies.c.par.is_(None))
    connection.execute(without_par, {"par": par, "bots": bots_version()})


def calendar_of(connection: Connection, player: PlayerId, today: date) -> DailyCalendar:
    """A player's attempts and streaks."""
    rows = connection.execute(
        select(dailies).where(dailies.c.player == player).order_by(dailies.c.day)
    )
    days = []
    for row in rows:
        with skipping("daily deal", row.day):
            par = sum(row.par) if row.par else None
            days.append(DailyMark(day=row.day, score=row.score, par=par, on_time=row.on_time))
    streak, best = streaks(
        [one.day for one in days if one.on_time and one.score is not None], today
    )
    return DailyCalendar(streak=streak, best_streak=best, days=days)


def day_of(connection: Connection, player: PlayerId, day: date) -> DailyDay:
    """A player's result on a day, among everyone's."""
    attempt = load_attempt(connection, player, day)
    ranking = _ranking(connection, player, day)
    return DailyDay(
        day=day,
        status="new" if attempt is None else "playing" if attempt.points is None else "finished",
        result=_result(day, attempt) if attempt else None,
        ranking=ranking,
        players=len(ranking) if len(ranking) < RANKED_PLAYERS else count_players(connection, day),
    )


def _ranking(connection: Connection, player: PlayerId, day: date) -> list[Ranked]:
    """The best of a day and the player's own line, without reading everyone's."""
    lines = (
        select(dailies.c.player, dailies.c.score, players.c.name)
        .outerjoin_from(dailies, players, players.c.id == dailies.c.player)
        .where(dailies.c.day == day, IS_RANKED)
    )
    best_first = lines.order_by(dailies.c.score.desc(), players.c.name)
    top = connection.execute(best_first.limit(RANKED_PLAYERS)).all()
    places = [(1 + sum(other.score > row.score for other in top), row) for row in top]
    own = connection.execute(lines.where(dailies.c.player == player)).first()
    if own and own not in top:
        places.append((1 + count_players(connection, day, above=own.score), own))
    return [
        Ranked(rank=rank, name=row.name or "Player", score=row.score, you=row.player == player)
        for rank, row in places
    ]


def _result(day: date, attempt: FirstAttempt) -> DailyResult | None:
    points, par = attempt.points, attempt.par
    if points is None or par is None:
        return None
    return DailyResult(
        score=sum(points),
        par=sum(par),
        hands=[
            DailyHand(number=number, points=ours, par=theirs)
            for number, (ours, theirs) in enumerate(zip_longest(points, par), 1)
        ],
        share=share_line(day, points, par),
        game_id=attempt.game_id,
        bots=attempt.bots,
    )


def _is_attempt(player: PlayerId, day: date) -> ColumnElement[bool]:
    return (dailies.c.player == player) & (dailies.c.day == day)
