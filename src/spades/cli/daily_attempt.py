"""Playing the daily deal at the terminal. The first attempt is stored, so it can be resumed."""

import time
import uuid
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from pathlib import Path

from spades.cli.terminal import play_game
from spades.coach import daily
from spades.rules.game import Game
from spades.rules.scoring import count_of
from spades.server.messages.home import ProfileChange
from spades.server.store import dailies
from spades.server.store.database import Database
from spades.server.store.games import add_match, load_match, update_match
from spades.server.store.players import change_profile
from spades.server.tables.table import Match, Sitter

_SITTER = Sitter("terminal", "Terminal player", daily.SEAT)
"""A browser is known by its cookie. Everyone at this data folder's terminal is one player."""


def play_daily(day: date, today: date, folder: Path) -> None:
    """Play a day's first attempt, go on with it, or practise once it is over."""
    if day > today:
        print(f"{day} has not come yet, so this is practice.")
        return _practise(day, None)
    with closing(Database(folder)) as database:
        with database.transaction() as connection:
            attempt = dailies.load_attempt(connection, _SITTER.player, day)
            if attempt is None:
                game = daily.daily_game(day)
                match = Match(uuid.uuid4().hex, 1, game, daily.LEVELS, (_SITTER,), time.time())
                change_profile(connection, _SITTER.player, ProfileChange(name=_SITTER.name))
                add_match(connection, match, "daily", None)
                dailies.add_attempt(connection, _SITTER.player, day, today, match.id)
            elif attempt.game_id and attempt.points is None:
                match = load_match(connection, attempt.game_id)
        if attempt and attempt.points is not None:
            print(f"You scored {sum(attempt.points)} on {day}. This attempt is practice.")
            return _practise(day, attempt.par)
        return _play_for_real(database, match, day, today)


def _play_for_real(database: Database, match: Match, day: date, today: date) -> None:
    def store(game: Game) -> None:
        ended_at = time.time() if daily.is_finished(game) else None
        with database.transaction() as connection:
            update_match(connection, match, replace(match, game=game, ended_at=ended_at))

    print(f"The daily deal of {day}: four hands. This attempt counts, and has no hints.")
    game = _play(match.game, hints=False, on_action=store)
    if not daily.is_finished(game):
        print("Your attempt is kept. Run this again to go on with it.")
        return
    par = _work_out_par(day)
    with database.transaction() as connection:
        dailies.set_par(connection, _SITTER.player, day, par)
        streak = dailies.calendar_of(connection, _SITTER.player, today).streak
    points = daily.points_of(game)
    _compare(points, par)
    print(
        f"Your streak is {count_of(streak, 'day')}.", daily.share_line(day, points, par), sep="\n"
    )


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
