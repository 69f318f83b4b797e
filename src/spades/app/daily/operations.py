"""Playing the daily deal, and its results."""

from dataclasses import replace
from datetime import date
from functools import partial
from itertools import zip_longest

from sqlalchemy import Connection

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.operation import operation
from spades.app.base.thinking.jobs import Job
from spades.app.base.thinking.thinker import OnProgress
from spades.app.daily import queries
from spades.app.daily.kinds import Daily, Practice
from spades.app.daily.messages import (
    DailyCalendar,
    DailyDay,
    DailyHand,
    DailyMark,
    DailyResult,
    Day,
    Ranked,
    Today,
)
from spades.app.daily.queries import (
    FirstAttempt,
    add_attempt,
    list_attempts,
    load_attempt,
    ranking_of,
    set_par,
)
from spades.app.daily.scores import count_players
from spades.app.players.profiles import load_profile
from spades.app.tables import play
from spades.app.tables.application import App
from spades.app.tables.games import load_match, table_showing
from spades.app.tables.messages.requests import TableAddress
from spades.app.tables.queries import add_table, add_table_for_game, load_table
from spades.app.tables.table import Setup, Table, new_table
from spades.coach import daily
from spades.coach.daily import share_line, streaks

REMEMBERED_PARS = 64

_known_pars: dict[date, list[int]] = {}


@operation("GET", "/daily")
async def get_daily_calendar(app: App, player: PlayerId, today: Day) -> DailyCalendar:
    attempts = await app.store.read(list_attempts, player)
    streak, best = streaks([one.day for one in attempts if one.on_time and one.points], today)
    days = [
        DailyMark(day=one.day, score=_total(one.points), par=_total(one.par), on_time=one.on_time)
        for one in attempts
    ]
    return DailyCalendar(streak=streak, best_streak=best, days=days)


@operation("GET", "/daily/{day}")
async def get_daily(app: App, caller: Caller, day: date) -> DailyDay:
    shown = await app.store.read(show_day, caller.player, day)
    if shown.status == "finished" and shown.result is None:
        await _settle_par(app, caller, day).wait()
        shown = await app.store.read(show_day, caller.player, day)
    return shown


@operation("POST", "/daily/{day}")
async def play_daily(app: App, caller: Caller, day: Day, when: Today) -> TableAddress:
    if day > when.today:
        raise RefusedError("illegal", "That day has not come yet")
    profile = await app.store.read(load_profile, caller.player)
    game = daily.daily_game(day)
    setup = Setup(game.rules, daily.PARTNER, daily.OPPONENTS, fixed_bots=True)
    table = new_table(caller.player, profile.name, setup, app.clock.now(), kind=Daily(day))
    table = play.start(table, {caller.player: profile.blind_nil}, game.seed)
    add = partial(seat_at_daily, day=day, today=when.today)
    stored = await app.rooms.create(table, caller, add)
    attempt = await app.store.read(load_attempt, caller.player, day)
    if attempt and attempt.par is None:
        # Par is then ready by the end, and comes from the bots that the player meets.
        _settle_par(app, caller, day)
    return TableAddress(code=stored.code)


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
        return add_table(connection, replace(table, kind=Practice(day)))
    assert attempt.game_id, "An attempt can be neither left nor deleted before its end"
    if under_way := load_table(connection, table_showing(connection, attempt.game_id) or ""):
        return under_way
    # A store of revision 0001 may hold the terminal's attempt as a game without a table.
    table = replace(table, match=load_match(connection, attempt.game_id))
    offers = {player: load_profile(connection, player).blind_nil}
    return add_table_for_game(connection, play.deal(table, offers))


def show_day(connection: Connection, player: PlayerId, day: date) -> DailyDay:
    """A player's result on a day, among everyone's."""
    attempt, places = load_attempt(connection, player, day), ranking_of(connection, player, day)
    return DailyDay(
        day=day,
        status="new" if attempt is None else "playing" if attempt.points is None else "finished",
        result=_result(day, attempt) if attempt else None,
        ranking=[
            Ranked(rank=x.rank, name=x.name or "Player", score=x.score, you=x.player == player)
            for x in places
        ],
        players=len(places)
        if len(places) < queries.RANKED_PLAYERS
        else count_players(connection, day),
    )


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


def _total(points: list[int] | None) -> int | None:
    return sum(points) if points else None


def _settle_par(app: App, caller: Caller, day: date) -> Job:
    """Give a player's attempt the par that today's bots make."""

    async def work(on_progress: OnProgress) -> None:
        par = _known_pars.get(day)
        if par is None:
            par = await app.scheduler.review(caller, daily.par_of, day, on_progress=on_progress)
            _known_pars[day] = par
            if len(_known_pars) > REMEMBERED_PARS:
                del _known_pars[next(iter(_known_pars))]
        await app.store.write(set_par, caller.player, day, par)

    return app.jobs.start(("par", caller.player, day), work)
