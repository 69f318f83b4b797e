"""The score pad's messages. Lists of names, bids and tricks follow `RulesInForce.seats`."""

from operator import not_
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictInt

from spades.app.base.belongings import Moment
from spades.app.base.messages import Message, Name, StoredName
from spades.app.base.names import tidy_line
from spades.app.rules.messages import Options, RulesInForce, ScoredHand
from spades.rules.seats import Seat
from spades.rules.terms import Text

PAD_HANDS = 200
NOTE_LENGTH = 60
_PLAYERS = len(Seat)


FixtureTitle: TypeAlias = Annotated[str, Field(max_length=100), AfterValidator(tidy_line)]


class PadAdjustment(Message):
    """A penalty or an award that the table agreed."""

    side: str = Field(max_length=2)
    tricks: StrictInt = Field(default=0, ge=-17, le=17)
    """Gained by the side, or lost if negative. Two sides pass them between each other."""
    points: StrictInt = Field(default=0, ge=-2000, le=2000)
    note: Annotated[str, Field(max_length=NOTE_LENGTH), AfterValidator(tidy_line)] = ""
    is_set: bool = Field(default=False, exclude_if=not_)
    """The side is set outright, as some punish a renege."""


class PadHand(Message):
    """One hand as entered. What does not apply is left out."""

    bids: list[StrictInt | Literal["blind", "blind-bid"]] = Field(max_length=_PLAYERS)
    """Empty for a hand that bids itself."""
    tricks: Annotated[list[StrictInt], Field(max_length=_PLAYERS)] | None
    """Null while the last hand is still being played, so that its bids are kept."""
    by_side: bool = Field(default=False, exclude_if=not_)
    """Whether the bids and tricks follow `RulesInForce.sides`."""
    thrown_in: bool = Field(default=False, exclude_if=not_)
    """Then the bids and tricks are empty."""
    adjustments: list[PadAdjustment] = Field(default_factory=list, max_length=4, exclude_if=not_)


class PadFixture(Message):
    """The game of a tournament that a pad is for."""

    tournament: str = Field(max_length=12)
    game: str = Field(max_length=16)
    title: FixtureTitle


class PadEntries(Message):
    """All that people enter. To add, correct or remove a hand, send the whole list again."""

    names: list[Name] = Field(max_length=_PLAYERS)
    rules: Options
    hands: list[PadHand] = Field(default_factory=list, max_length=PAD_HANDS)
    first_dealer: Seat | None = Field(default=None, exclude_if=not_)
    """Without one, the seat to South's right."""
    minutes: int = Field(default=0, ge=0, le=240, exclude_if=not_)
    """The game's time, if it has a clock."""
    ends_at: Moment | None = Field(default=None, exclude_if=not_)
    """When the clock runs out, once started. The next save after that sets `last_hand`."""
    last_hand: int | None = Field(default=None, ge=1, le=PAD_HANDS + 1, exclude_if=not_)
    """The hand under way when time was called. The leader wins after it, and a tie plays on."""
    fixture: PadFixture | None = Field(default=None, exclude_if=not_)


class StoredEntries(PadEntries):
    """Entries as any release stored them."""

    names: list[StoredName] = Field(max_length=_PLAYERS)


class PadChange(PadEntries):
    """New entries for a pad."""

    revision: int
    """The revision that was edited. An older one is refused as `stale`, unless it is a repeat."""


class NextPadHand(Message):
    """The first hand that has no tricks yet."""

    number: int
    dealer: Seat
    has_bidding: bool


class PadWarning(Message):
    """Something odd about a hand that was scored all the same."""

    hand: int
    text: Text


class Pad(Message):
    """A score pad with its running score."""

    id: int
    revision: int
    names: list[str]
    rules: RulesInForce
    first_dealer: Seat
    hands: list[PadHand]
    sheet: list[ScoredHand]
    warnings: list[PadWarning]
    winner: str | None
    final_hand: int | None
    """The hand that won the game. After a correction, the sheet may go on past it."""
    next_hand: NextPadHand | None
    """Null once a side has won."""
    minutes: int
    ends_at: float | None
    last_hand: int | None
    ended_on_time: bool
    fixture: PadFixture | None
    now: float = 0
    """The app's time, by which the clock runs."""


class PadSummary(Message):
    """A score pad to reopen."""

    id: int
    names: list[str]
    rules_name: str
    options: Options
    hands: int
    updated_at: float
