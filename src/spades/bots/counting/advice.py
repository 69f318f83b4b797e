"""A choice with its reason."""

from typing import NamedTuple

from spades.rules.actions import Action


class Advice(NamedTuple):
    """What to do, and why, in words addressed to the player."""

    action: Action
    reason: str
    """A template for `with_terms`, since a bot that only plays has no use for the text."""
