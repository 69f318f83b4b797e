"""The bots. Each decides from a `View` alone."""

from spades.bots.counting import CountingBot
from spades.bots.levels import Bot, Level, bots_version, make_bot

__all__ = ["Bot", "CountingBot", "Level", "bots_version", "make_bot"]
