"""A challenge: one game's cards and bots, for a friend to play too."""

from pydantic import Field

from spades.app.base.messages import Message, Name
from spades.app.rules.messages import RulesInForce
from spades.bots.levels import Level


class NewChallenge(Message):
    """Who it is from."""

    name: Name | None = None


class ChallengeToken(Message):
    """The part of a link that holds a challenge."""

    token: str = Field(max_length=100_000)
    """Words may follow it."""


class ChallengeHand(Message):
    """How a hand went for the player's side."""

    bid: str
    """The player's own, in words. Empty if there was none."""
    tricks: int
    points: int


class ChallengeResult(Message):
    """One player's finished game."""

    name: str
    won: bool
    score: int
    rival_score: int
    """The best of the other sides."""
    helped: bool
    hands: list[ChallengeHand]


class Comparison(Message):
    """Someone's game that the player's own has been set beside."""

    token: str
    theirs: ChallengeResult


class Challenge(Message):
    """A challenge as its reader may see it."""

    rules: RulesInForce
    partner_level: Level | None
    opponent_level: Level
    same_bots: bool
    """False if it was made with another version of the bots, which may choose differently."""
    own: bool = False
    """It is the link of the reader's own game, so there is nothing to compare."""
    theirs: ChallengeResult
    """Its hands are withheld until the reader has finished."""
    yours: ChallengeResult | None
    ahead: bool | None
    """Whether the reader did better: a win, or else the better margin. Null when level."""
    game_id: str | None
    """The reader's finished game."""
    table: str | None
    """The code of the reader's game, while it is under way."""
    reply: str | None
    """The same challenge, with the reader's result."""
