"""Named sets of house rules."""

from reprlib import repr as short_repr
from types import MappingProxyType

from spades.rules.errors import RulesError
from spades.rules.house_rules import CLASSIC, Rules

PRESETS = MappingProxyType(
    {
        "classic": CLASSIC,
        "kitchen-table": Rules(
            deck="joker-joker-deuce-deuce",
            board=4,
            ten_for_200=True,
            first_hand_bids_itself=True,
            nil=0,
        ),
        "tournament": Rules(blind_nil="behind", card_pass="blind-nil", floor=-200),
        "whiz": Rules(bidding="whiz"),
        "mirror": Rules(bidding="mirror"),
        "suicide": Rules(bidding="suicide"),
        "solo": Rules(table="solo"),
        "three-player": Rules(table="three-player"),
        "1v1": Rules(table="two-player"),
        "cookout": Rules(
            deck="joker-joker-deuce-ace",
            team_bidding=True,
            board=4,
            ten_for_200=True,
            first_hand_bids_itself=True,
            nil=0,
            blind_bid=6,
            boston="wins",
            throw_in=True,
            bags="no-penalty",
            target=350,
        ),
    }
)


def preset(name: str) -> Rules:
    """The preset with this name, in any letter case: `preset("Kitchen table")`."""
    key = "-".join(name.lower().replace("_", " ").split()).replace("players", "player")
    if key not in PRESETS:
        raise RulesError(f"{short_repr(name)} is not a preset: choose from {', '.join(PRESETS)}")
    return PRESETS[key]
