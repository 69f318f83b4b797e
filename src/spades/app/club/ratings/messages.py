"""A player's rating, and the server's ranking."""

from typing import Literal, TypeAlias

from spades.app.base.messages import Message
from spades.bots.levels import Level

Outcome: TypeAlias = Literal["won", "lost", "left"]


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
