"""A tournament as it is stored: what the organiser entered, and the draw. The rest is worked out.

This is a stored format, so a new field needs a default.
"""

from datetime import date
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import AfterValidator, Field

from spades.app.base.belongings import Moment
from spades.app.base.messages import LazyMessage, Name
from spades.app.base.names import tidy_line
from spades.app.rules.messages import Options

LEAST_PAIRS, MOST_PAIRS = 3, 64
MOST_ROUNDS, MOST_GAMES = 300, 6000
MOST_CALLS = 200

Format: TypeAlias = Literal["qualifying", "round-robin", "single", "double", "league"]
StageName: TypeAlias = Literal["opening", "knockout", "final"]
How: TypeAlias = Literal["played", "clock", "walkover"]
PairId: TypeAlias = Annotated[int, Field(ge=0, lt=MOST_PAIRS)]
"""A pair's place in `Tournament.pairs`."""
GameId: TypeAlias = Annotated[str, Field(max_length=16, pattern=r"^[qwlf][0-9]+-[0-9]+-[0-9]+$")]
"""A round and two pairs. It names the same game whatever else is corrected."""
Score: TypeAlias = Annotated[int, Field(ge=-9999, le=9999)]
Title: TypeAlias = Annotated[str, Field(max_length=60), AfterValidator(tidy_line)]
PairIds: TypeAlias = Annotated[list[PairId], Field(max_length=MOST_PAIRS)]


class Stage(LazyMessage):
    """How the games of one stage end."""

    target: int = Field(ge=100, le=2000)
    minutes: int = Field(ge=0, le=240)
    """0 for no clock."""


class TournamentSettings(LazyMessage):
    """What the organiser chooses."""

    name: Title
    format: Format
    rules: Options
    opening: Stage
    """Qualifying, or all of a round robin or a league."""
    knockout: Stage
    final: Stage
    tables: int = Field(default=0, ge=0, le=MOST_PAIRS // 2)
    """0 for as many as there are games."""
    rounds: int = Field(default=3, ge=1, le=12)
    """Of qualifying."""
    playoff: int = Field(default=4, ge=2, le=MOST_PAIRS)
    """How many pairs qualify."""
    legs: int = Field(default=1, ge=1, le=2)
    """How often each two pairs meet in a round robin or a league."""
    first_day: Annotated[date, Field(le=date(2999, 1, 1))] | None = None
    days_apart: int = Field(default=7, ge=1, le=31)
    seeded: bool = False
    """Whether the list is in order of strength. If not, the draw is by lot."""


class Pair(LazyMessage):
    """Two partners."""

    players: tuple[Name, Name]
    withdrawn: int = Field(default=0, ge=0, le=1_000_000)
    """0 while it plays. A pair that withdrew later has a higher number."""

    @property
    def name(self) -> str:
        """Both players."""
        return " & ".join(self.players)


class Round(LazyMessage):
    """One round before any knockout."""

    games: list[tuple[PairId, PairId]] = Field(max_length=MOST_PAIRS // 2)
    bye: PairId | None = None
    """In qualifying, the pair that is given a win."""


class Result(NamedTuple):
    """A finished game. By a Boston or a limit on sets, the winner may have the lower score."""

    winner: PairId
    loser: PairId
    winner_score: Score
    loser_score: Score
    how: How


class Call(NamedTuple):
    """A game's table, and when its clock was started."""

    game: GameId
    table: Annotated[int, Field(ge=1, le=MOST_PAIRS)]
    started_at: Moment | None = None


class Tournament(LazyMessage):
    """A tournament, or a league's season."""

    settings: TournamentSettings
    pairs: list[Pair] = Field(default_factory=list, max_length=MOST_PAIRS)
    single: Name | None = None
    """Someone who came alone, and waits for the next who does."""
    order: PairIds = Field(default_factory=list)
    """The pairs as they were drawn. Empty before the draw."""
    rounds: list[Round] = Field(default_factory=list, max_length=MOST_ROUNDS)
    lines: list[PairId | None] = Field(default_factory=list, max_length=2 * MOST_PAIRS)
    """The bracket from top to bottom, with its byes. Empty while `field` seeds a playoff."""
    field: PairIds = Field(default_factory=list)
    """The pairs that were still in when the playoff began. The standings seed the best of them."""
    results: dict[GameId, Result] = Field(default_factory=dict, max_length=MOST_GAMES)
    """One that a correction took out of the draw stays here, and counts again if it comes back."""
    calls: list[Call] = Field(default_factory=list, max_length=MOST_CALLS)
    """Oldest first."""
