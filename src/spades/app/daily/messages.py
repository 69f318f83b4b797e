"""The daily deal's calendar and results."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from spades.app.base.messages import Message
from spades.coach.daily import FIRST_DAY
from spades.rules.terms import Text

Day: TypeAlias = Annotated[date, Field(ge=FIRST_DAY, lt=date.max)]


class Today(Message):
    """The date by the player's own calendar."""

    today: Day


class DailyMark(Message):
    """A day whose first attempt has begun."""

    day: date
    score: int | None
    """Null until it is finished."""
    par: int | None
    on_time: bool
    """Whether it was begun on its own day, and so counts toward a streak."""


class DailyCalendar(Message):
    """A player's daily deals. Any day up to today can be played."""

    streak: int
    best_streak: int
    days: list[DailyMark]


class DailyHand(Message):
    """Your side's points in a hand, and Expert's. Null where a game reached 500 before it."""

    number: int
    points: int | None
    par: int | None


class DailyResult(Message):
    """A finished first attempt."""

    score: int
    par: int
    hands: list[DailyHand]
    share: Text
    """A line to share, with no card or bid in it."""
    game_id: str | None
    """Null once the game has been deleted."""
    bots: str | None
    """The version of the bots that made par. Null for the first release's."""


class Ranked(Message):
    """A first attempt on this server. Equal scores share a rank."""

    rank: int
    name: str
    score: int
    you: bool


class DailyDay(Message):
    """One day's deal."""

    day: date
    status: Literal["new", "playing", "finished"]
    """Of the first attempt. Once it is finished, playing again is practice."""
    result: DailyResult | None
    ranking: list[Ranked]
    """The best twenty, and you."""
    players: int
