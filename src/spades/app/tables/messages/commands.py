"""What the page sends over a table's socket."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from spades.app.base.messages import Message, Name, ShortText
from spades.app.rules.messages import Options
from spades.app.tables.messages.requests import TurnSeconds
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


class Say(Message):
    """Say a quick phrase."""

    type: Literal["say"]
    phrase: int
    """An index into `Catalogue.phrases`."""


class Ping(Message):
    """Ask for a `Pong`, to learn whether the socket still works."""

    type: Literal["ping"]


ClientMessage: TypeAlias = Annotated[
    Act | Look | Seen | Ready | Join | Configure | Move | Remove | Start | Leave | Say | Ping,
    Field(discriminator="type"),
]
