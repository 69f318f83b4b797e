"""The daily deal."""

from datetime import date
from functools import partial

from spades.app.application import App
from spades.app.errors import RefusedError
from spades.app.messages.coach import DailyCalendar, DailyDay, Day, Today
from spades.app.messages.home import TableAddress
from spades.app.operation import operation
from spades.app.store import dailies
from spades.app.store.players import load_profile
from spades.app.tables import kinds, play
from spades.app.tables.table import PlayerId, Setup, new_table
from spades.app.thinking.jobs import Job
from spades.app.thinking.thinker import OnProgress
from spades.coach import daily

REMEMBERED_PARS = 64

_known_pars: dict[date, list[int]] = {}


@operation("GET", "/daily")
async def get_daily_calendar(app: App, player: PlayerId, today: Day) -> DailyCalendar:
    return await app.store.read(dailies.calendar_of, player, today)


@operation("GET", "/daily/{day}")
async def get_daily(app: App, player: PlayerId, day: date) -> DailyDay:
    shown = await app.store.read(dailies.day_of, player, day)
    if shown.status == "finished" and shown.result is None:
        await _settle_par(app, player, day).wait()
        shown = await app.store.read(dailies.day_of, player, day)
    return shown


@operation("POST", "/daily/{day}")
async def play_daily(
    app: App, player: PlayerId, address: str, day: Day, when: Today
) -> TableAddress:
    if day > when.today:
        raise RefusedError("illegal", "That day has not come yet")
    profile = await app.store.read(load_profile, player)
    game = daily.daily_game(day)
    setup = Setup(game.rules, daily.PARTNER, daily.OPPONENTS, fixed_bots=True)
    table = new_table(
        player, profile.name, setup, app.clock.now(), kind=kinds.DAILY, subject=day.isoformat()
    )
    table = play.start(table, {player: profile.blind_nil}, game.seed)
    add = partial(dailies.seat_at_daily, day=day, today=when.today)
    stored = await app.rooms.create(table, address, add)
    attempt = await app.store.read(dailies.load_attempt, player, day)
    if attempt and attempt.par is None:
        # Par is then ready by the end, and comes from the bots that the player meets.
        _settle_par(app, player, day)
    return TableAddress(code=stored.code)


def _settle_par(app: App, player: PlayerId, day: date) -> Job:
    """Give a player's attempt the par that today's bots make."""

    async def work(on_progress: OnProgress) -> None:
        par = _known_pars.get(day)
        if par is None:
            par = await app.scheduler.review(player, daily.par_of, day, on_progress=on_progress)
            _known_pars[day] = par
            if len(_known_pars) > REMEMBERED_PARS:
                del _known_pars[next(iter(_known_pars))]
        await app.store.write(dailies.set_par, player, day, par)

    return app.jobs.start(("par", player, day), work)
