"""The check of a finished game's deals."""

from spades.app.messages.common import Message
from spades.app.messages.snapshot import Proof


class PastDeals(Message):
    """What the page needs to deal a game from History again."""

    code: str | None
    """Its table; null for an imported game."""
    number: int
    """Its place among that table's games."""
    seed_hash: str
    hands: int
    proof: Proof
