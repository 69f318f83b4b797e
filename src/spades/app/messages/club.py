"""The club's messages: devices, ratings, finding a game, and duplicate events."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from spades.app.messages.common import BidValue, Message, Name, Options, RulesInForce
from spades.bots.levels import Level
from spades.rules.seats import Seat

MOST_BOARDS = 24
LONGEST_EVENT_DAYS = 31

TypedCode: TypeAlias = Annotated[str, Field(max_length=64)]
EntryStatus: TypeAlias = Literal["new", "playing", "left", "finished"]
Outcome: TypeAlias = Literal["won", "lost", "left"]


class Device(Message):
    """A browser that plays as this player."""

    id: str
    label: str | None
    added_at: float | None
    """Null for the one that the player began on."""
    current: bool


class Devices(Message):
    """A player's devices, oldest first."""

    devices: list[Device]
    has_recovery_code: bool


class ThisDevice(Message):
    """What to call the asking device in the player's list."""

    label: Name


class DeviceCode(Message):
    """A secret that makes another device this player. It is shown only once."""

    code: str
    seconds: int | None
    """How long a link lasts. Null for a recovery code."""
    origin: str | None
    """The address for its link, when the server knows a better one than the page's own."""


class CodeEntry(ThisDevice):
    """A link's code or a recovery code, in any letter case, with or without hyphens."""

    code: TypedCode


class CodeOwner(Message):
    """Whom a code would make this device."""

    name: str | None
    games: int
    games_here: int
    """This device's games, which would join theirs."""
    already: bool
    """This device is that player already."""


class RatingShown(Message):
    """A rating. The true one lies within `doubt` of it, 19 times in 20."""

    rating: int
    doubt: int


class RatedGame(RatingShown):
    """A result, and the rating after it."""

    game_id: str
    ended_at: float
    outcome: Outcome
    change: int


class LevelRating(Message):
    """A level's fixed rating."""

    level: Level
    rating: int
    opponents: Level
    """The level to play against next, with this one as partner."""


class OwnRating(RatingShown):
    """A player's rating, and how it came about."""

    words: str
    """Such as "between Intermediate and Advanced"."""
    settled: bool
    games: int
    latest: list[RatedGame]
    """Oldest first."""
    levels: list[LevelRating]
    under_way: str | None
    """The code of a rated table that must be finished or left before the next."""


class NewRatedGame(Message):
    """A rated game with bots."""

    partner_level: Level = Level.EXPERT
    opponent_level: Level


class RankedPlayer(RatingShown):
    """A line of the server's ranking."""

    rank: int
    name: str
    you: bool


class RatingRanking(Message):
    """The best of the settled ratings, and the player's own."""

    ranking: list[RankedPlayer]


class ListedTable(Message):
    """A table that anyone may join."""

    code: str
    people: list[str]
    rules_name: str
    target: int
    free_seats: int


class Blocked(Message):
    """Someone whom a player has blocked, by the name that they had then."""

    id: str
    name: str


class GameFinder(Message):
    """Whether a player can meet strangers here, and the tables that are open."""

    status: Literal["on", "off", "barred"]
    tables: list[ListedTable]


class Listing(Message):
    """A table is listed while its host keeps saying so."""

    listed: bool


class AtTable(Message):
    """Someone at a table."""

    person: Annotated[int, Field(ge=0, lt=2**31)]


class NewSearch(Message):
    """Enter Quick match: alone, to wait for a partner, or as the partner who was sent `party`."""

    with_partner: bool = False
    party: TypedCode | None = None


class KeepSearching(Message):
    """Sent every few seconds. A search that is not kept up pauses, and later lapses."""

    bots: bool = False
    """Start now, with bots in the seats that nobody waiting can fill."""


class Search(Message):
    """Where a player's Quick match stands."""

    status: Literal["none", "partner", "searching", "seated"]
    """`partner` waits for the partner to come, or to come back."""
    party: str | None = None
    """The code to send a partner."""
    origin: str | None = None
    partner: str | None = None
    bots_offered: bool = False
    table: str | None = None


class NewEvent(Message):
    """A duplicate event."""

    title: Name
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
    points: int | None
    """The player's own side's, with `percent`. Null if they did not play it."""
    percent: float | None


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
    """The table to go back to."""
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
