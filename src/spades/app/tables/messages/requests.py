"""Making and listing tables."""

from typing import Annotated, TypeAlias

from pydantic import Field

from spades.app.base.messages import Message, Name
from spades.app.rules.messages import Options, SideTotal
from spades.bots.levels import Level
from spades.rules.seats import Seat

TurnSeconds: TypeAlias = Annotated[int, Field(ge=5, le=600)]
SeatLevels: TypeAlias = Annotated[dict[Seat, Level], Field(max_length=len(Seat))]


class RulesAndLevels(Message):
    """What is played, and with which bots."""

    rules: Options = Field(default_factory=dict)
    partner_level: Level = Level.EXPERT
    """The level of a bot whose partner is a person."""
    opponent_level: Level = Level.INTERMEDIATE
    """The level of every other bot."""
    seat_levels: SeatLevels = Field(default_factory=dict)
    """The bots that have a level of their own, in place of those two."""


class NewTable(RulesAndLevels):
    """A table with the caller at South. Unless it is shared, the game starts at once."""

    shared: bool = False
    name: Name | None = None
    """The host's name, if not the profile's."""
    turn_seconds: TurnSeconds | None = None
    hints_allowed: bool = False
    """Whether a shared table allows hints."""


class TableAddress(Message):
    """Where a table is: the page shows it at `/t/CODE`."""

    code: str


class OpenTable(Message):
    """A game to continue."""

    code: str
    shared: bool
    rules_name: str
    options: Options
    """The rules in full, by which a page finds the player's own name for them."""
    target: int
    hand_number: int
    """0 before the first deal."""
    scores: list[SideTotal]
    people: list[str]
    """The other people's names."""
    updated_at: float
    """Seconds since 1970."""
    finished: bool = False
    """Its game is over, and the others may be waiting for another."""
    kind: str = "play"
    your_turn: bool = False
    """Other people are waiting for you to play."""


class Departed(Message):
    """Someone who has left a table."""

    id: int
    """Their `PersonShown.id` while they were there."""
    name: str


class AtState(Message):
    """A request about the position on show."""

    state: int
    """The `Snapshot.state` that this answers."""
