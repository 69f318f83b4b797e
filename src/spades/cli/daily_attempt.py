"""The daily deal at the terminal, which runs the app for as long as it is played."""

import asyncio
from collections.abc import Sequence
from datetime import date
from itertools import zip_longest
from pathlib import Path

from spades.app.base.caller import Caller
from spades.app.base.clock import Clock
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.daily.messages import Today
from spades.app.daily.operations import get_daily, get_daily_calendar
from spades.app.daily.operations import play_daily as open_daily
from spades.app.players.messages import ProfileChange
from spades.app.players.operations import change_profile
from spades.app.tables.application import App
from spades.cli.app_table import AppTable
from spades.cli.terminal import play_game
from spades.coach import daily
from spades.coach.slices import finish
from spades.rules.scoring import count_of
from spades.server.threads import ThreadedThinker

PLAYER, NAME = "terminal", "Terminal player"
"""A browser is known by its cookie. Everyone at this data folder's terminal is one player."""


def play_daily(day: date, today: date, folder: Path) -> None:
    """Play a day's first attempt, go on with it, or practise once it is over."""
    if day > today:
        _practise_ahead(day)
        return
    with asyncio.Runner() as runner:
        # On a thread, par is worked out while the person plays.
        app = App(Store(open_sqlite(folder)), Clock(), ThreadedThinker())
        try:
            _attempt(runner, app, day, today)
        finally:
            runner.run(app.close())


def _attempt(runner: asyncio.Runner, app: App, day: date, today: date) -> None:
    runner.run(change_profile(app, PLAYER, ProfileChange(name=NAME)))
    par = runner.run(_report(app, day, today))
    if par:
        print("\nThat was your first attempt. This attempt is practice.")
    else:
        print(f"The daily deal of {day}: four hands. This attempt counts, and has no hints.")
    code = runner.run(open_daily(app, Caller(PLAYER), day, Today(today=today))).code
    game = AppTable(runner, app, code, Caller(PLAYER)).play()
    if par:
        if daily.is_finished(game):
            _compare(daily.points_of(game), par)
    elif not runner.run(_report(app, day, today)):
        print("Your attempt is kept. Run this again to go on with it.")


async def _report(app: App, day: date, today: date) -> list[int] | None:
    """Print the first attempt's result and return its par, if it is finished."""
    result = (await get_daily(app, Caller(PLAYER), day)).result
    if result is None:
        return None
    par = [hand.par for hand in result.hands if hand.par is not None]
    _compare([hand.points for hand in result.hands if hand.points is not None], par)
    streak = (await get_daily_calendar(app, PLAYER, today)).streak
    print(f"Your streak is {count_of(streak, 'day')}.")
    print(result.share)
    return par


def _practise_ahead(day: date) -> None:
    """The app keeps no game of a day to come, so this one is played without it."""
    print(f"{day} has not come yet, so this is practice.")
    game = play_game(daily.daily_game(day), daily.SEAT, daily.bot_action, last_hand=daily.HANDS)
    if daily.is_finished(game):
        print("\nExpert is playing your cards, to set par.", flush=True)
        _compare(daily.points_of(game), finish(daily.par_of(day)))


def _compare(points: Sequence[int], par: Sequence[int]) -> None:
    print(f"{'':<8}{'You':>6}{'Par':>6}")
    for number, (ours, theirs) in enumerate(zip_longest(points, par, fillvalue=""), 1):
        print(f"Hand {number:<3}{ours:>6}{theirs:>6}")
    print(f"{'Total':<8}{sum(points):>6}{sum(par):>6}")
