"""The coach's messages. `spades.coach.findings` and `.statistics` define their larger parts."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from spades.app.messages.common import Message, RulesInForce, ScoredHand, ShortText
from spades.app.messages.home import SideTotal
from spades.app.messages.snapshot import Face, Snapshot, TrickShown
from spades.coach.counting_cards import TrackedSuit
from spades.coach.daily import FIRST_DAY
from spades.coach.findings import GameReview
from spades.coach.habits import CostlyHabit
from spades.coach.puzzles import Difficulty, Theme
from spades.coach.statistics import Totals
from spades.rules.actions import Action
from spades.rules.records import MAX_RECORD_BYTES
from spades.rules.seats import Seat

Day: TypeAlias = Annotated[date, Field(ge=FIRST_DAY, lt=date.max)]
GameKind: TypeAlias = Literal["play", "daily", "practice", "import", "challenge", "rated", "board"]


class AtState(Message):
    """A request about the position on show."""

    state: int
    """The `Snapshot.state` that this answers."""


class Today(Message):
    """The date by the player's own calendar."""

    today: Day


class DailyMark(Message):
    """A day whose first attempt has begun."""

    day: date
    score: int | None
    """Null until it is finished."""
    par: int | None
    on_time: bool
    """Whether it was begun on its own day, and so counts toward a streak."""


class DailyCalendar(Message):
    """A player's daily deals. Any day up to today can be played."""

    streak: int
    best_streak: int
    days: list[DailyMark]


class DailyHand(Message):
    """Your side's points in a hand, and Expert's. Null where a game reached 500 before it."""

    number: int
    points: int | None
    par: int | None


class DailyResult(Message):
    """A finished first attempt."""

    score: int
    par: int
    hands: list[DailyHand]
    share: str
    """A line to share, with no card or bid in it."""
    game_id: str | None
    """Null once the game has been deleted."""
    bots: str | None
    """The version of the bots that made par. Null for the first release's."""


class Ranked(Message):
    """A first attempt on this server. Equal scores share a rank."""

    rank: int
    name: str
    score: int
    you: bool


class DailyDay(Message):
    """One day's deal."""

    day: date
    status: Literal["new", "playing", "finished"]
    """Of the first attempt. Once it is finished, playing again is practice."""
    result: DailyResult | None
    ranking: list[Ranked]
    """The best twenty, and you."""
    players: int


class GameSummary(Message):
    """A game in a player's history."""

    id: str
    kind: GameKind
    own: bool = True
    """False for a duplicate board that another table played."""
    started_at: float
    """Seconds since 1970."""
    finished: bool
    rules_name: str
    """Your own name for the rules, or else the preset's title, or "House rules"."""
    seat: Seat
    opponents: str
    """Their level, "people", or "unknown" in an imported game."""
    hands: int
    """The finished hands, which are those that can be reviewed."""
    scores: list[SideTotal]
    won: bool | None
    """Null while there is no winner; the daily deal seldom has one."""
    helped: bool
    """Whether you took a hint or used undo."""
    imported: bool
    """It came from a record, so your seat in it can be changed."""
    checkable: bool
    """False for a record that gives its deals and no seed."""


class History(Message):
    """A page of games, newest first."""

    games: list[GameSummary]
    total: int


class Import(Message):
    """A game record to keep."""

    # The bound is loose, so that the record's reader can say what the limit is.
    text: str = Field(max_length=2 * MAX_RECORD_BYTES)
    seat: Seat | None = None
    """Your seat, if not the record's own `Seat` tag or else South."""


class OwnSeat(Message):
    """The seat that was yours in an imported game."""

    seat: Seat


class Imported(Message):
    """Where an imported game is."""

    id: str
    new: bool
    """False if you had it already."""


class SideChances(Message):
    """A side's chance of winning before the first hand, and after each finished one."""

    side: str
    chances: list[float]


class GameDetail(Message):
    """A game's finished hands."""

    summary: GameSummary
    rules: RulesInForce
    names: dict[Seat, str]
    bots: list[Seat]
    sheet: list[ScoredHand]
    graph: list[SideChances]


class ReviewProgress(Message):
    """The hands reviewed so far; `first` says which to do next.

    A request waits up to a second for the hand in work, so the next can follow at once. Work
    stops when the requests do.
    """

    done: bool
    progress: float
    """From 0 to 1."""
    review: GameReview


class Step(Message):
    """A hand after so many actions as its place in `Replay.steps`."""

    table: Snapshot
    """As the reviewed seat saw it. `state` is the step's number."""
    cards: dict[Seat, list[Face]]
    """What every seat holds."""
    seat: Seat | None
    """Who acts next; null at the end."""
    action: Action | None
    """What they did. A "look" changes little, and can be stepped over."""


class Replay(Message):
    """A finished hand, step by step. A `step` elsewhere is a place in `steps`."""

    number: int
    steps: list[Step]


class GameLoss(Message):
    """The mean loss for each choice in the reviewed hands of a game."""

    game_id: str
    started_at: float
    choices: int
    mean_loss: float


class Statistics(Message):
    """A player's finished games, apart from practice."""

    totals: Totals
    losses: list[GameLoss]
    """The latest 200 games with a reviewed hand, oldest first."""
    habits: list[CostlyHabit]
    """In the latest 200 reviewed hands, the costliest first."""


class LessonSummary(Message):
    """A lesson of the tutorial."""

    id: str
    title: str
    summary: str


class Lessons(Message):
    """The tutorial, in order."""

    lessons: list[LessonSummary]


class PuzzleSummary(Message):
    """A puzzle, and how you have done."""

    id: str
    theme: Theme
    difficulty: Difficulty
    status: Literal["new", "missed", "solved"]
    game_id: str | None = None
    """Your game, if it is a mistake of your own."""


class Puzzles(Message):
    """Every puzzle, by theme and then from the easiest."""

    themes: dict[Theme, str]
    """The title of each."""
    puzzles: list[PuzzleSummary]
    own: list[PuzzleSummary]
    """Your own mistakes that are due, the costliest first; a hundred at most."""
    own_later: int
    """How many more will come back."""


class PuzzleShown(Message):
    """A position with you on turn. Answer with one of `You.legal`."""

    summary: PuzzleSummary
    question: str
    table: Snapshot
    tricks: list[TrickShown]
    """The tricks so far."""
    tracker: list[TrackedSuit]


class Attempt(Message):
    """An answer to a puzzle."""

    action: StrictInt | ShortText


class Solution(Message):
    """The verdict on an attempt."""

    correct: bool
    best: Action
    accepted: list[Action]
    """Every action that is as good as `best`, itself included."""
    loss: float
    """The chance of winning that the attempt gives up."""
    explanation: str
    why_not: str | None
    """Why a wrong attempt is worse, without naming the answer."""
