"""Rules, and the scores that they give."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictBool, StrictInt

from spades.app.base.messages import Message, Name, ShortText
from spades.bots.levels import Level
from spades.rules.actions import Estimate
from spades.rules.seats import Seat
from spades.rules.terms import Text

OptionValue: TypeAlias = StrictBool | StrictInt | ShortText | None
Options: TypeAlias = Annotated[dict[ShortText, OptionValue], Field(max_length=100)]
"""House rules by option name. One that is left out is as in Classic."""
BidValue: TypeAlias = StrictInt | Literal["blind", "blind-bid"] | Estimate
"""0 is nil, and "blind" is blind nil. Sure tricks and possibles are a text like "3+1"."""


class RulesInForce(Message):
    """A valid set of rules."""

    name: str
    """The preset's title, or "House rules"."""
    preset: str | None
    options: Options
    """Every option."""
    in_force: Options
    """The options that have an effect, each with the value that it comes to."""
    words: list[str]
    """Those in plain English, a line each."""
    target: int
    hand_size: int
    seats: list[Seat]
    """The seats in use, clockwise."""
    sides: list[str]
    """Who keeps a score: "NS" and "EW", or each seat."""
    blind_bid: str | None = None
    """What the blind bid is called, where there is one: "blind six"."""
    counts_bags: bool = True
    """Whether bags add up from hand to hand, toward a penalty."""


class SumLine(Message):
    """One line of a side's sum."""

    kind: Literal[
        "contract", "nil", "bags", "penalty", "tricks", "boston", "throw-in", "adjustment"
    ]
    text: Text
    points: int
    seat: Seat | None
    """The bidder of a nil, or who threw the hand in. `text` does not name them."""
    note: str = ""
    """An adjustment's reason, as a player typed it."""


class SideSum(Message):
    """What a side made of a hand."""

    side: str
    lines: list[SumLine]
    points: int
    new_bags: int
    total: int
    """The score after the hand."""
    bags: int
    """The bags after the hand."""
    sets: int = 0
    """1 if one more set would now lose it the game, or the number of sets that have."""
    blind: bool = False
    """Whether its contract was a blind bid."""


class SeatResult(Message):
    """What a seat bid and took in a finished hand."""

    seat: Seat
    bid: BidValue | None
    """0 is nil; null in a hand that bids itself."""
    tricks: int


class ScoredHand(Message):
    """A row of the score sheet."""

    number: int
    dealer: Seat
    seats: list[SeatResult]
    """Empty for a hand that was thrown in, or entered by side."""
    sides: list[SideSum]
    ending: str | None = None
    """Why this hand ended the game, unless it was simply the target."""


class SideTotal(Message):
    """A side's score."""

    side: str
    score: int
    yours: bool


class FamilyRules(Message):
    """Rules that a player has named."""

    id: int
    name: str
    rules: RulesInForce


class Preset(Message):
    """A named set of rules."""

    id: str
    title: str
    summary: Text
    played_by: str
    """One line on who plays it."""
    rules: RulesInForce


class OptionChoice(Message):
    """One value of an option."""

    value: OptionValue
    label: str


class Option(Message):
    """A house rule, for the Customise panel."""

    id: str
    title: Text
    group: str
    """One of `Catalogue.option_groups`."""
    help: Text
    choices: list[OptionChoice]
    """For a number, the usual values."""
    minimum: int | None
    """Set, with `maximum`, when any whole number between them is allowed too."""
    maximum: int | None
    step: int | None
    """The gap between the numbers allowed."""


class Catalogue(Message):
    """What this server offers. It is the same for everybody."""

    presets: list[Preset]
    options: list[Option]
    option_groups: list[str]
    """In the order to show them."""
    levels: list[Level]
    """Weakest first."""
    phrases: list[str]
    name_length: int


class RulesQuery(Message):
    """Rules to check. A refusal's message starts with the option's id and a colon."""

    rules: Options


class NameRules(Message):
    """Rules to remember."""

    name: Name
    rules: Options
