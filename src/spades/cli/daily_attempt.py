"""Playing the daily deal at the terminal. The first attempt is stored, so it can be resumed."""

import time
import uuid
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from pathlib import Path

from spades.app.messages.home import ProfileChange
from spades.app.store import dailies
from spades.app.store.games import add_match, load_match, update_match
from spades.app.store.players import change_profile
from spades.app.store.sqlite import open_sqlite
from spades.app.store.store import Store
from spades.app.tables.kinds import DAILY
from spades.app.tables.table import Match, Sitter
from spades.cli.terminal import play_game
from spades.coach import daily
from spades.rules.game import Game
from spades.rules.scoring import count_of

_SITTER = Sitter("terminal", "Terminal player", daily.SEAT)
"""A browser is known by its cookie. Everyone at this data folder's terminal is one player."""


def play_daily(day: date, today: date, folder: Path) -> None:
    """Play a day's first attempt, go on with it, or practise once it is over."""
    if day > today:
        print(f"{day} has not come yet, so this is practice.")
        _practise(day, None)
        return
    with closing(Store(open_sqlite(folder))) as store:
        match = _attempt_under_way(store, day, today)
        if match and not _play_for_real(store, match, day):
            print("Your attempt is kept. Run this again to go on with it.")
            return
        par = _report(store, day, today)
    if match is None:
        print("\nThat was your first attempt. This attempt is practice.")
        _practise(day, par)


def _attempt_under_way(store: Store, day: date, today: date) -> Match | None:
    """The first attempt, begun now if need be; None once it is finished."""
    with store.transaction() as connection:
        if attempt := dailies.load_attempt(connection, _SITTER.player, day):
            unfinished = attempt.game_id if attempt.points is None else None
            return load_match(connection, unfinished) if unfinished else None
        game = daily.daily_game(day)
        match = Match(uuid.uuid4().hex, 1, game, daily.LEVELS, (_SITTER,), time.time())
        change_profile(connection, _SITTER.player, ProfileChange(name=_SITTER.name))
        add_match(connection, match, DAILY, None)
        dailies.add_attempt(connection, _SITTER.player, day, today, match.id)
        return match


def _play_for_real(store: Store, match: Match, day: date) -> bool:
    """Play, storing each action before it is shown. Returns whether the end was reached."""

    def save(game: Game) -> None:
        ended_at = time.time() if daily.is_finished(game) else None
        with store.transaction() as connection:
            update_match(connection, match, replace(match, game=game, ended_at=ended_at))

    print(f"The daily deal of {day}: four hands. This attempt counts, and has no hints.")
    return daily.is_finished(_play(match.game, hints=False, on_action=save))


def _report(store: Store, day: date, today: date) -> list[int]:
    """Print a finished attempt's result, and return its par."""
    with store.transaction("read") as connection:
        attempt = dailies.load_attempt(connection, _SITTER.player, day)
        streak = dailies.calendar_of(connection, _SITTER.player, today).streak
    assert attempt and attempt.points
    par = attempt.par or _work_out_par(day)
    with store.transaction() as connection:
        dailies.set_par(connection, _SITTER.player, day, par)
    _compare(attempt.points, par)
    print(f"Your streak is {count_of(streak, 'day')}.")
    print(daily.share_line(day, attempt.points, par))
    return par


def _practise(day: date, par: Sequence[int] | None) -> None:
    game = _play(daily.daily_game(day), hints=True, on_action=lambda game: None)
    if daily.is_finished(game):
        _compare(daily.points_of(game), par or _work_out_par(day))


def _play(game: Game, *, hints: bool, on_action: Callable[[Game], None]) -> Game:
    return play_game(
        game, daily.SEAT, daily.bot_action, hints=hints, on_action=on_action, last_hand=daily.HANDS
    )


def _work_out_par(day: date) -> list[int]:
    print("\nExpert is playing your cards, to set par.", flush=True)
    return daily.par_of(day)


def _compare(points: Sequence[int], par: Sequence[int]) -> None:
    print(f"{'':<8}{'You':>6}{'Par':>6}")
    for number, (ours, theirs) in enumerate(zip_longest(points, par, fillvalue=""), 1):
        print(f"Hand {number:<3}{ours:>6}{theirs:>6}")
    print(f"{'Total':<8}{sum(points):>6}{sum(par):>6}")
