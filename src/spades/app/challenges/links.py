"""What a challenge link holds. Its text is untrusted."""

from operator import not_
from typing import Annotated, Literal, TypeAlias, cast

from pydantic import Field, StrictInt, ValidationError

from spades.app.base.codes import hash_of
from spades.app.base.compression import compress, decompress
from spades.app.base.errors import RefusedError
from spades.app.base.messages import Message, Name
from spades.app.challenges.messages import ChallengeHand, ChallengeResult
from spades.app.history.queries import Line
from spades.app.history.schema import TOKEN_LENGTH
from spades.app.rules.messages import Options
from spades.app.tables.table import Match
from spades.bots.levels import Level
from spades.rules.actions import Bid, Choice, Estimate
from spades.rules.house_rules import Rules
from spades.rules.rules_text import rules_from_mapping
from spades.rules.seats import Seat
from spades.rules.wording import bid_words

SEAT = Seat.SOUTH
_LISTED_HANDS = 200

_Points: TypeAlias = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
_BidInWords: TypeAlias = Annotated[str, Field(pattern=r"^[A-Za-z0-9 -]{0,30}$")]
"""As links from early releases hold it."""
_Bid: TypeAlias = Annotated[
    Annotated[StrictInt, Field(ge=0, le=26)]
    | Literal[Choice.BLIND, Choice.BLIND_BID]
    | Estimate
    | _BidInWords
    | None,
    Field(union_mode="left_to_right"),
]


class Link(Message):
    """A link's fields, as JSON. Links are kept for ever, so a new field needs a default."""

    seed: str = Field(pattern=r"^[0-9a-f]{32}$")
    """As `Game.new` makes them, so that no link can name a daily deal."""
    bot_seed: int = Field(ge=0, lt=2**53)
    bots: str = Field(max_length=64)
    rules: Options = Field(max_length=100)
    levels: tuple[Level, Level]
    """The partner's, and the opponents'."""
    name: Name
    won: bool
    helped: bool
    scores: tuple[_Points, _Points]
    hands: list[tuple[_Bid, Annotated[int, Field(ge=0, le=26)], _Points]] = Field(
        max_length=_LISTED_HANDS
    )
    mark: str = Field(default="", max_length=16, exclude_if=not_)
    """Tells its sender's game from another that went the same way. Early releases made none."""

    def is_same_game(self, other: "Link") -> bool:
        """Whether two links to the same cards come from one game, perhaps under two names."""
        if self.mark and other.mark:
            return (self.mark, self.hands) == (other.mark, other.hands)
        return self.result == other.result

    @property
    def token(self) -> str:
        """The text that goes in the address."""
        return compress(self.model_dump_json().encode())

    @property
    def result(self) -> ChallengeResult:
        """How its sender did."""
        rules = rules_from_mapping(self.rules)
        return ChallengeResult(
            name=self.name,
            won=self.won,
            score=self.scores[0],
            rival_score=self.scores[1],
            helped=self.helped,
            hands=[
                ChallengeHand(bid=_in_words(rules, bid), tricks=tricks, points=points)
                for bid, tricks, points in self.hands
            ],
        )


def _in_words(rules: Rules, bid: Bid | str | None) -> str:
    return bid if type(bid) is str else "" if bid is None else bid_words(rules, cast(Bid, bid))


def read_link(token: str) -> Link:
    """The challenge in a token."""
    content = decompress(token[:TOKEN_LENGTH], 10 * TOKEN_LENGTH)
    if content is None:
        raise RefusedError("invalid", "This link is cut short or damaged. Ask for it again")
    try:
        return Link.model_validate_json(content)
    except ValidationError:
        message = "This is not a challenge that this version of Spades can read"
        raise RefusedError("invalid", message) from None


def link_of(line: Line, match: Match, name: str | None, bots: str, bot_seed: int) -> Link:
    """The challenge to play a finished game, with its result."""
    game, rules = match.game, match.game.rules
    side = rules.side_of(SEAT)
    hands: list[tuple[_Bid, int, int]] = []
    for progress in (hand.progress for hand in game.hands[:_LISTED_HANDS]):
        assert progress.score
        points = next(one.points for one in progress.score.sides if one.side == side)
        hands.append((progress.bids.get(SEAT), progress.taken[SEAT], points))
    rivals = max(score for other, score in game.scores.items() if other != side)
    return Link(
        seed=game.seed,
        bot_seed=bot_seed,
        bots=bots,
        rules=cast("Options", rules.changes()),
        levels=(match.levels[SEAT], match.levels[rules.seat_after(SEAT)]),
        name=name or "A friend",
        won=game.winner == side,
        helped=line.helped,
        scores=(game.scores[side], rivals),
        hands=hands,
        mark=hash_of(f"{line.kind}/{match.started_at}")[:8],
    )
