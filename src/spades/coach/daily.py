"""The daily deal: four Classic hands as South, the same for everyone on a date."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from itertools import zip_longest

from spades.bots.levels import Level, make_bot
from spades.coach.played_hands import finished_hands
from spades.coach.slices import Slices
from spades.rules.actions import Action
from spades.rules.game import Game
from spades.rules.house_rules import CLASSIC
from spades.rules.seats import Seat
from spades.rules.terms import Term, joined
from spades.rules.view import View

FIRST_DAY = date(2000, 1, 1)
HANDS = 4
SEAT = Seat.SOUTH
PARTNER, OPPONENTS = Level.EXPERT, Level.ADVANCED
LEVELS = {seat: PARTNER if seat in CLASSIC.side_of(SEAT) else OPPONENTS for seat in Seat}
_LEVEL_WITH_PAR = 10
"""A hand that is fewer points than this from par differs only by bags."""


def daily_game(day: date) -> Game:
    """A day's game at its first deal."""
    return Game.new(CLASSIC, f"daily/{day.isoformat()}")


def fixed_seed(view: View) -> int:
    """A bot's seed where the same choices must give the same game. It owes nothing to the deal."""
    return len(view.progress.plays)


def bot_action(view: View) -> Action:
    """What the daily's bot does in a seat. At South, that is the play that makes par."""
    return make_bot(LEVELS[view.seat]).choose(view, fixed_seed(view))


def is_finished(game: Game) -> bool:
    """Whether the four hands are over, or a side has reached 500 sooner."""
    return game.winner is not None or len(game.hands) > HANDS


def points_of(game: Game) -> list[int]:
    """What South's side scored in each finished hand."""
    scores = (hand.progress.score for hand in finished_hands(game))
    return [side.points for score in scores if score for side in score.sides if SEAT in side.side]


def par_of(day: date) -> Slices[list[int]]:
    """What Expert scores in each hand from the player's seat. It takes some seconds."""
    game = daily_game(day)
    while game.turn and not is_finished(game):
        yield (len(game.hands) - 1) / HANDS
        game = game.act(bot_action(game.view(game.turn)))
    return points_of(game)


def share_line(day: date, points: Sequence[int], par: Sequence[int]) -> str:
    """A result that gives away no card, bid or score: only how each hand went against par."""
    gaps = [ours - theirs for ours, theirs in zip_longest(points, par, fillvalue=0)]
    marks = "".join(
        "🟨" if abs(gap) < _LEVEL_WITH_PAR else "🟩" if gap > 0 else "🟥" for gap in gaps
    )
    outcome = f"{sum(gaps):+} against par" if sum(gaps) else "level with par"
    return joined(f"Spades daily {day.isoformat()} ", Term("squares", marks), f" {outcome}")


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The run of days that is still alive today, and the longest ever."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - timedelta(1), 0) + 1
    # Someone who has flown west may already have played what is now their tomorrow.
    alive = max(runs.get(today + timedelta(shift), 0) for shift in (-1, 0, 1))
    return alive, max(runs.values(), default=0)
