"""What the page sends over a table's socket."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from spades.app.base.messages import Message, Name, ShortText
from spades.app.rules.messages import Options
from spades.app.tables.messages.requests import SeatLevels, TurnSeconds
from spades.app.tables.table import Emblem
from spades.bots.levels import Level
from spades.rules.seats import Seat


class Act(Message):
    """Take one of `You.legal`. A pass is one of these for each card."""

    type: Literal["act"]
    state: int
    """The `Snapshot.state` that this answers."""
    action: StrictInt | ShortText


class Look(Message):
    """Give up going blind in this hand and see the cards, on or before your turn."""

    type: Literal["look"]
    hand_number: int


class Seen(Message):
    """Your turn is on screen, after any animation. A turn's timer runs from here."""

    type: Literal["seen"]
    state: int


class Ready(Message):
    """Dismiss a hand's summary or, once the game is over, ask to play again.

    The next hand is dealt when every seated person who is present has sent this. The next game
    waits for those who are away too, unless the host sends `Start`.
    """

    type: Literal["ready"]
    state: int


class Join(Message):
    """Join a shared table, or change your name or seat. Seats change only between games."""

    type: Literal["join"]
    name: Name
    seat: Seat | None
    """Null to watch."""


class Configure(Message):
    """The host sets the table up, between games."""

    type: Literal["configure"]
    rules: Options
    partner_level: Level
    opponent_level: Level
    turn_seconds: TurnSeconds | None
    hints_allowed: bool = False
    seat_levels: SeatLevels = Field(default_factory=dict)


class Move(Message):
    """The host moves a person, swapping with whoever is there.

    During a game, the host can only give a bot's seat to someone who has held no other.
    """

    type: Literal["move"]
    person: int
    seat: Seat | None


class Remove(Message):
    """The host removes a person for good. A bot takes the seat."""

    type: Literal["remove"]
    person: int


class Start(Message):
    """The host starts a game, or the next one without waiting for `Ready`."""

    type: Literal["start"]
    state: int


class Leave(Message):
    """Give up your place. A bot takes the seat."""

    type: Literal["leave"]


class StandIn(Message):
    """At a table with no timer, someone seated lets a bot play for a person until they return.

    That person must be away, or have left their turn unanswered for the grace period.
    """

    type: Literal["stand-in"]
    person: int


class Resume(Message):
    """Take your own turns again, from a bot that plays for you."""

    type: Literal["resume"]


class AskSeat(Message):
    """Say that you are a person who is away, and ask for their place."""

    type: Literal["ask-seat"]
    person: int


class AnswerSeat(Message):
    """Answer `Snapshot.seat_request`. Its asker withdraws it with a no."""

    type: Literal["answer-seat"]
    person: int
    agree: bool


class Reveal(Message):
    """On one device, show the seat on turn its cards. They are covered again when it has acted."""

    type: Literal["reveal"]
    state: int
    seat: Seat


class Cover(Message):
    """On one device, cover the cards."""

    type: Literal["cover"]


class Wear(Message):
    """Choose the emblem that the others see at this table."""

    type: Literal["wear"]
    emblem: Emblem | None


class Say(Message):
    """Say a quick phrase."""

    type: Literal["say"]
    phrase: int
    """An index into `Catalogue.phrases`."""


class Ping(Message):
    """Ask for a `Pong`, to learn whether the socket still works."""

    type: Literal["ping"]


AboutPlay: TypeAlias = Act | Look | Seen | Ready | Reveal | Cover
AboutPeople: TypeAlias = Leave | StandIn | Resume | AnswerSeat | Wear
FromHost: TypeAlias = Configure | Move | Remove
ClientMessage: TypeAlias = Annotated[
    AboutPlay | AboutPeople | FromHost | Join | AskSeat | Start | Say | Ping,
    Field(discriminator="type"),
]
