"""Advanced against the counting bot under each rule of tournament sheets, and how both bid.

uv run python -m benchmarks.tournament_rules [RULES...]
"""

import argparse

from spades import parse_rules
from spades.arena import play_match

RULES = (
    "classic",
    "bags = no-penalty",
    "bags = ignored",
    "set_score = zero",
    "set_score = minus-short",
    "ten_for_200 = on; ten_stake = 120",
    "thirteen_for_200 = on",
    "set_limit = 2",
    "set_limit = 3",
    "blind_nil = behind; blind_bid = 6; blind_behind = 200",
    "deck = joker-joker-spade-deuce",
)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=RULES)
    parser.add_argument("--games", type=int, default=60)
    arguments = parser.parse_args()
    for text in arguments.rules:
        result = play_match("advanced", "counting", rules=parse_rules(text), games=arguments.games)
        share = f"{result.a_wins:.1%} ± {result.ci95:.1%} of {result.games}"
        print(f"{text}: {share}; mean bids {result.a.mean_bid} and {result.b.mean_bid}", flush=True)
