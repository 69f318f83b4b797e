"""The ways in which people play below their best."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lapses:
    """How far a bot falls short of the flawless counting bot.

    No lapse ignores a partner's nil, or an opponent's that is winning the trick.
    """

    miscount: float = 0.0
    """The standard deviation of the error in its count, in tricks."""
    forgetting: float = 0.0
    """The chance of not recalling a fallen card or a void, at each choice."""
    ignoring_bags: float = 0.0
    """The chance of playing to win a trick that would only be a bag."""
    ignoring_opponents: float = 0.0
    """The chance of overlooking the opponents' nil, or their score."""


FLAWLESS = Lapses()
INTERMEDIATE = Lapses(miscount=0.15, forgetting=0.05, ignoring_bags=0.03, ignoring_opponents=0.03)
CASUAL = Lapses(miscount=0.75, forgetting=0.4, ignoring_bags=0.5, ignoring_opponents=0.4)
BEGINNER = Lapses(miscount=1.3, forgetting=0.9, ignoring_bags=1.0, ignoring_opponents=0.9)
