"""What the desk shows. A pair is named by its place in `TournamentShown.pairs`."""

from datetime import date
from typing import Literal, TypeAlias

from pydantic import Field

from spades.app.base.messages import LazyMessage
from spades.app.rules.messages import RulesInForce
from spades.app.tournaments.tournament import Format, How, Pair, StageName, TournamentSettings

TieBreak: TypeAlias = Literal["between", "difference", "scored", "draw"]
Part: TypeAlias = Literal["opening", "winners", "losers", "final"]
Status: TypeAlias = Literal["entries", "opening", "qualified", "knockout", "finished"]


class EntryLine(LazyMessage):
    """How one line of a list was read."""

    number: int
    text: str
    kind: Literal["pair", "single", "skipped", "repeat", "problem"]
    players: list[str] = Field(default_factory=list)
    note: str = ""


class EntriesRead(LazyMessage):
    """How a list was read."""

    lines: list[EntryLine]
    pairs: list[tuple[str, str]]
    """Those that would be entered. Singles are paired in the order of the list."""
    single: str | None


class DeskGame(LazyMessage):
    """A game of the draw."""

    id: str
    """Empty until both sides are known."""
    round: str
    stage: StageName
    pairs: tuple[int | None, int | None]
    sources: tuple[str, str] = ("", "")
    """What stands in place of a pair: "Winner of 5", "Bye"."""
    number: int | None = None
    """In a bracket. A bye has none."""
    winner: int | None = None
    scores: tuple[int, int] | None = None
    how: How | None = None
    table: int | None = None
    ends_at: float | None = None
    """When its clock runs out, once started."""


class DeskRound(LazyMessage):
    """A round, or a league's week."""

    title: str
    part: Part
    games: list[DeskGame]
    bye: int | None = None
    day: date | None = None


class PairStanding(LazyMessage):
    """A line of the standings."""

    pair: int
    played: int
    wins: int
    """With byes and walkovers."""
    losses: int
    byes: int
    scored: int
    conceded: int
    split_by: list[TieBreak]
    """What parted it from the pairs with as many wins, in order."""


class TournamentShown(LazyMessage):
    """A tournament as everyone may see it, but for `Fixtures`."""

    settings: TournamentSettings
    rules: RulesInForce
    status: Status
    """`qualified` waits for the organiser to start the playoff."""
    pairs: list[Pair]
    single: str | None
    heading: str
    """Where it stands: "Round 2 of 4"."""
    playing: list[DeskGame]
    waiting: list[DeskGame]
    """Ready to play, in the order in which they get a table. In a league, this week's games."""
    bye: int | None
    standings: list[PairStanding]
    bracket: list[DeskRound]
    set_aside: list[DeskGame]
    """Played, but no longer in the draw."""
    champion: int | None
    can_start_playoff: bool
    can_undo_draw: bool


class Desk(LazyMessage):
    """A tournament as its organiser sees it."""

    id: int
    revision: int
    shown: TournamentShown
    link_code: str | None
    invite_origin: str | None
    now: float
    """The app's time, by which the clocks run."""


class Fixtures(LazyMessage):
    """Every round before any knockout."""

    rounds: list[DeskRound]


class Followed(LazyMessage):
    """What a read-only link shows."""

    mark: str
    """Ask with this next time. While nothing changes, the reply has only the time."""
    now: float
    shown: TournamentShown | None = None
    rounds: list[DeskRound] | None = None


class PlaceChange(LazyMessage):
    """A move in the standings."""

    pair: int
    before: int
    after: int


class Effects(LazyMessage):
    """What a change would do."""

    places: list[PlaceChange]
    set_aside: list[DeskGame]
    """Played, and would no longer count."""
    restored: list[DeskGame]
    called_off: list[DeskGame]
    to_play: list[DeskGame]
    champion: int | None
    changes_playoff: bool


class TournamentSummary(LazyMessage):
    """A tournament to reopen."""

    id: int
    name: str
    format: Format
    pairs: int
    updated_at: float


class TournamentList(LazyMessage):
    """A player's tournaments, newest first."""

    tournaments: list[TournamentSummary]
    damaged: list[int]


class Token(LazyMessage):
    """What goes in a link between a desk and a pad."""

    token: str = Field(max_length=2000)


class Tickets(LazyMessage):
    """For each game that can be played, the token of the link that opens its pad."""

    tokens: dict[str, str]


class TicketShown(LazyMessage):
    """The game that a pad's link is for."""

    title: str
    names: list[str]
    """Clockwise."""
    rules: RulesInForce
    minutes: int


class SlipShown(LazyMessage):
    """A result that a pad gave, for the organiser to confirm."""

    desk: Desk
    claimed: DeskGame
    entered: DeskGame | None
    """The result that the game has already. Then the pad's cannot count."""
    same_rules: bool
