"""The counting bot: it plays as a beginner is taught to, and can say why."""

from spades.bots.counting.advice import Advice
from spades.bots.counting.bot import CountingBot, advise
from spades.bots.counting.count import BidCount, CountPass, count_tricks
from spades.bots.counting.lapses import BEGINNER, CASUAL, INTERMEDIATE, Lapses

__all__ = [
    "BEGINNER",
    "CASUAL",
    "INTERMEDIATE",
    "Advice",
    "BidCount",
    "CountPass",
    "CountingBot",
    "Lapses",
    "advise",
    "count_tricks",
]
