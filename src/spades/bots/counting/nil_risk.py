"""How likely a hand is to take no trick."""

import math
from collections.abc import Sequence

from spades.rules.cards import Card, Suit
from spades.rules.house_rules import Rules

_SIDE_EXPOSURE = (0.9, 0.8, 0.5, 0.15)
"""How often a side suit's lowest card, its second lowest and so on must be played to that suit."""
_LONG_TRUMP_RISK = (0.0, 0.02, 0.1, 0.45, 0.8)
"""The risk that a first, second and so on trump wins just by outlasting the others."""
_COVER = {"partners": 3.3, "solo": 2.0, "three-player": 1.3, "two-player": 1.0}
"""The power to which a card's height is raised: higher where others are likelier to play above."""


def nil_chance(rules: Rules, cards: Sequence[Card]) -> float:
    """A rough chance that nil survives with these sorted cards."""
    pack, chance = rules.pack, 1.0
    for suit in Suit:
        ranking, holding = pack.in_suit(pack.cards, suit)[::-1], pack.in_suit(cards, suit)[::-1]
        for place, card in enumerate(holding):
            height = (ranking.index(card) - place) / max(len(ranking) - len(holding), 1)
            # Rounded, because platforms differ in a power's last digit.
            risk = round(height ** _COVER[rules.table], 9)
            if suit is Suit.SPADES:
                chance *= (1 - risk) * (1 - _LONG_TRUMP_RISK[min(place, 4)])
            elif place < len(_SIDE_EXPOSURE):
                chance *= 1 - risk * _SIDE_EXPOSURE[place]
    # A partner's cover saves about half of the cards at risk.
    return math.sqrt(chance) if rules.table == "partners" else chance


def is_worth_nil(rules: Rules, chance: float, tricks: float) -> bool:
    """Whether a nil with this chance should score more than bidding so many tricks."""
    return bool(rules.nil) and rules.nil * (2 * chance - 1) > 10 * tricks + 10
