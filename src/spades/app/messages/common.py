"""The parts that several messages share."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt

from spades.app.messages.names import tidy_name
from spades.rules.actions import Estimate
from spades.rules.seats import Seat


class Message(BaseModel):
    """An immutable JSON object with no field but those declared."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


SHORT_TEXT_LENGTH = 200
ShortText: TypeAlias = Annotated[str, Field(max_length=SHORT_TEXT_LENGTH)]
"""A word, a code or an id. Every text, list and map that a client sends has a bound."""
Name: TypeAlias = Annotated[ShortText, AfterValidator(tidy_name)]
OptionValue: TypeAlias = StrictBool | StrictInt | ShortText | None
Options: TypeAlias = Annotated[dict[ShortText, OptionValue], Field(max_length=100)]
"""House rules by option name. One that is left out is as in Classic."""
RowId: TypeAlias = Annotated[int, Field(ge=0, lt=2**63)]
BidValue: TypeAlias = StrictInt | Literal["blind", "blind-bid"] | Estimate
"""0 is nil, and "blind" is blind nil. Sure tricks and possibles are a text like "3+1"."""
BlindNilOffer: TypeAlias = Literal["behind", "always", "never"]
ProblemKind: TypeAlias = Literal[
    "invalid", "illegal", "stale", "forbidden", "missing", "limit", "storage"
]


class Problem(Message):
    """A refusal. Nothing was changed."""

    type: Literal["problem"] = "problem"
    kind: ProblemKind
    """`stale` answers a double tap or a second tab, and needs no showing at a table."""
    message: str
    """A sentence for the player."""


class Download(Message):
    """A text file to save."""

    name: str
    text: str


class RulesInForce(Message):
    """A valid set of rules."""

    name: str
    """The preset's title, or "House rules"."""
    preset: str | None
    options: Options
    """Every option."""
    words: list[str]
    """The rules in players' words, a sentence each."""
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
    text: str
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
    """Its run of sets after the hand, where that lost the game or still may."""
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
