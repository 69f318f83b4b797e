"""The score pad's messages. Lists of names, bids and tricks follow `RulesInForce.seats`."""

from pydantic import Field, StrictInt

from spades.app.messages.common import BidValue, Message, Name, Options, RulesInForce, ScoredHand
from spades.rules.seats import Seat

PAD_HANDS = 200


class PadHand(Message):
    """One hand as entered."""

    bids: list[BidValue]
    """Empty for a hand that bids itself."""
    tricks: list[StrictInt] | None
    """Null while the last hand is still being played, so that its bids are kept."""


class PadEntries(Message):
    """All that people enter. To add, correct or remove a hand, send the whole list again."""

    names: list[Name]
    rules: Options
    hands: list[PadHand] = Field(default_factory=list, max_length=PAD_HANDS)


class PadChange(PadEntries):
    """New entries for a pad."""

    revision: int
    """The revision that was edited. An older one is refused as `stale`."""


class NextPadHand(Message):
    """The first hand that has no tricks yet."""

    number: int
    dealer: Seat
    has_bidding: bool
    nil_allowed: bool
    blind_nil_seats: list[Seat]
    """The seats that may bid blind nil."""


class Pad(Message):
    """A score pad with its running score."""

    id: int
    revision: int
    names: list[str]
    rules: RulesInForce
    hands: list[PadHand]
    sheet: list[ScoredHand]
    winner: str | None
    next_hand: NextPadHand | None
    """Null once a side has won."""
