"""Past games, their reviews, and statistics."""

from pydantic import Field

from spades.app.base.messages import Message
from spades.app.rules.messages import RulesInForce, ScoredHand, SideTotal
from spades.app.tables.messages.snapshot import Face, Proof, Snapshot
from spades.bots.levels import Level
from spades.coach.findings import GameReview
from spades.coach.habits import CostlyHabit
from spades.coach.statistics import Totals
from spades.rules.actions import Action
from spades.rules.records import MAX_RECORD_BYTES
from spades.rules.seats import Seat


class GameSummary(Message):
    """A game in a player's history."""

    id: str
    kind: str
    """As `Snapshot.kind`, or "import"."""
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
    left: bool = False
    """You abandoned it, which counts as a loss whatever became of the game."""
    compared: bool = False
    """It has been set beside another game of the same cards, through a challenge."""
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


class PastPlayer(Message):
    """Someone else who held a seat in a game."""

    place: int
    name: str
    block_id: str | None
    """Null unless you have blocked them."""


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
    levels: dict[Seat, Level]
    """The level of the bot that played, or would have stood in, at each seat."""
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
    """In the latest 200 reviewed hands: those that are clear, then the costliest."""
    hands_to_review: int
    """How many more hands must be reviewed before a habit can be clear."""


class PastDeals(Message):
    """What the page needs to deal a game from History again."""

    code: str | None
    """Its table; null for an imported game."""
    number: int
    """Its place among that table's games."""
    seed_hash: str
    hands: int
    proof: Proof
