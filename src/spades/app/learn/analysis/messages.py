"""The analysis board's messages. `spades.coach.findings` and `.examples` define the answers."""

from typing import Annotated, TypeAlias

from pydantic import Field, StrictInt

from spades.app.base.messages import Message, ShortText
from spades.app.rules.messages import BidValue, Options, RulesInForce, ScoredHand
from spades.app.tables.messages.snapshot import Face, TrickShown
from spades.rules.actions import Action, Phase
from spades.rules.cards import Card
from spades.rules.seats import Seat
from spades.rules.terms import Text

Typed: TypeAlias = Annotated[str, Field(max_length=600)]
Diagram: TypeAlias = Annotated[str, Field(max_length=3000)]
BySide: TypeAlias = Annotated[list[Annotated[int, Field(ge=-9999, le=9999)]], Field(max_length=4)]
"""In the order of `RulesInForce.sides`. Empty is all zeros."""


class EnteredPosition(Message):
    """A position as somebody has typed or tapped it."""

    rules: Options = Field(default_factory=dict)
    dealer: Seat | None = None
    """If it is not given, South bids first."""
    hands: dict[Seat, Diagram] = Field(default_factory=dict, max_length=4)
    """Like `A94.K8.A73.QT652`, a list of cards, or a diagram that names its seats."""
    discards: dict[Seat, Typed] = Field(default_factory=dict, max_length=4)
    """Those of a two-player draw, written as hands are."""
    bids: Typed = ""
    plays: Typed = ""
    scores: BySide = Field(default_factory=list)
    bags: BySide = Field(default_factory=list)
    sets: BySide = Field(default_factory=list)
    hand_number: Annotated[int, Field(ge=1, le=100)] | None = None
    leader: Seat | None = None
    """Who holds the lowest club, where that leads and no given hand has it."""


class ChoiceInPosition(Message):
    """One choice of the seat on turn."""

    position: EnteredPosition
    action: StrictInt | ShortText


class BoardState(Message):
    """Where an entered position has got to."""

    phase: Phase
    turn: Seat | None
    bids: dict[Seat, BidValue]
    tricks: list[TrickShown]
    """With the one under way."""
    taken: dict[Seat, int]
    held: dict[Seat, list[Card]]
    """What is left of each given hand. The seat on turn can be advised if it is here."""
    possible: list[Action]
    """What the seat on turn may do, as far as the given cards show."""
    bids_text: str
    plays_text: str
    """The entry as it was read: one word for each action, with spaces between."""
    score: ScoredHand | None
    assumptions: list[Text]
    """What the entry leaves open, and how it has been read."""


class ReadPosition(Message):
    """An entered position, read. It has either a `fault` or a `state`."""

    rules: RulesInForce
    deck: list[Face]
    dealer: Seat
    hands: dict[Seat, list[Card]]
    """As given, if they can be read."""
    from_diagram: bool
    """Whether one text gave the hands of seats that it names."""
    fault: Text | None
    state: BoardState | None
