"""The matches behind docs/bots.md, and Expert's time and memory.

uv run python benchmarks/strength.py levels presets expert
"""

import argparse
from itertools import pairwise

import psutil

from spades import PRESETS
from spades.arena import MatchResult, play_match
from spades.bots import Level


def show(title: str, result: MatchResult) -> None:
    """Print one match."""
    print(f"{title}: {result.a_wins:.1%} ± {result.ci95:.1%} of {result.games} games", flush=True)


def levels(jobs: int) -> None:
    """Each level up to Advanced against the one below."""
    for weaker, stronger in pairwise(list(Level)[:-1]):
        show(f"{stronger} against {weaker}", play_match(stronger, weaker, games=400, jobs=jobs))


def presets(jobs: int) -> None:
    """Advanced against the counting bot under each preset."""
    for name, rules in PRESETS.items():
        show(name, play_match(Level.ADVANCED, "counting", rules=rules, games=360, jobs=jobs))


def expert(_jobs: int) -> None:
    """Expert against Advanced in this process, so that its memory can be read."""
    result = play_match(Level.EXPERT, Level.ADVANCED, games=400, jobs=1)
    show("expert against advanced", result)
    print(f"{result.a}\nmemory {psutil.Process().memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (levels, presets, expert)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    for name in arguments.parts:
        parts[name](arguments.jobs)
