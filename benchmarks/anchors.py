"""Play each level against the one below, and write the results from which the app rates them.

uv run python -m benchmarks.anchors
"""

import argparse
import json
from itertools import pairwise

from spades.app.club.ratings.rating import ANCHORS_FILE, anchors
from spades.arena import play_match
from spades.bots import Level, bots_version

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--expert-games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    matches = {}
    for below, level in pairwise(Level):
        games = arguments.expert_games if level is Level.EXPERT else arguments.games
        result = play_match(level, below, games=games, jobs=arguments.jobs)
        matches[level] = {"wins": result.a_wins, "ci95": result.ci95, "games": result.games}
        print(f"{level} against {below}: {result.a_wins:.1%} ± {result.ci95:.1%}", flush=True)
    stored = {"bots": bots_version(), "against_the_level_below": matches}
    ANCHORS_FILE.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")
    print(*(f"{level} {rating}" for level, rating in anchors().items()), sep=", ")
