"""Events, their boards and their standings."""

from functools import partial
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from spades.app.base.messages import Message, ShortText
from spades.app.base.names import tidy_name
from spades.app.rules.messages import BidValue, Options, RulesInForce
from spades.bots.levels import Level
from spades.rules.seats import Seat

MOST_BOARDS = 24
LONGEST_EVENT_DAYS = 31
EntryStatus: TypeAlias = Literal["new", "playing", "left", "finished"]


class NewEvent(Message):
    """A duplicate event."""

    title: Annotated[ShortText, AfterValidator(partial(tidy_name, noun="title"))]
    rules: Options = Field(default_factory=dict)
    level: Level = Level.ADVANCED
    boards: Annotated[int, Field(ge=1, le=MOST_BOARDS)] = 8
    closes_at: Annotated[float, Field(allow_inf_nan=False)]
    """Seconds since 1970."""


class EventSummary(Message):
    """An event that a player has made or entered."""

    code: str
    title: str
    boards: int
    closes_at: float
    closed: bool


class Events(Message):
    """A player's events, the last to close first."""

    events: list[EventSummary]


class EventTable(Message):
    """A table for an event: with bots at once, or with a lobby for friends."""

    shared: bool = False


class Placing(Message):
    """One side of one table, among those who held the same cards."""

    rank: int
    people: list[str]
    """Bots had its other seats."""
    percent: float
    """Its share of the matchpoints. A board that it did not play scores none."""
    boards: int
    you: bool


class Standings(Message):
    """The sides that began in the same seats."""

    side: str
    placings: list[Placing]


class BoardLine(Message):
    """A board whose results the player may see."""

    number: int
    points: int | None = None
    """The player's own side's. Null, as `margin` and `percent` are, if they did not play it."""
    rival_points: list[int] = Field(default_factory=list)
    """Those of the other sides at their table."""
    margin: float | None = None
    percent: float | None = None


class EventDetail(EventSummary):
    """An event, as far as this player may know it."""

    rules: RulesInForce
    level: Level
    origin: str | None
    seed_hash: str
    seed: str | None
    """Null until the close."""
    tables: int
    """The tables of people that have started."""
    status: EntryStatus
    table: str | None
    """The table to go back to. While the status is `new`, it has not started."""
    results: list[BoardLine]
    standings: list[Standings]
    """Empty until the player has finished, or the event has closed."""
    bots_done: bool


class BoardSeat(Message):
    """What a seat bid and took."""

    seat: Seat
    name: str
    bid: BidValue | None
    tricks: int


class BoardSide(Message):
    """A side's result on a board."""

    side: str
    seats: list[BoardSeat]
    points: int
    margin: float
    """Its points less the mean of the other sides'. This is what tables are compared by."""
    percent: float


class BoardTable(Message):
    """One table's play of a board."""

    game_id: str
    """Opens its review."""
    yours: bool
    bots_only: bool
    sides: list[BoardSide]


class Board(Message):
    """A board at every table, best first for those who held the player's cards."""

    title: str
    number: int
    seat: Seat
    """The player's seat on this board, or else that of whoever began as South."""
    last_shown: int
    """The last board that the player may see."""
    tables: list[BoardTable]
