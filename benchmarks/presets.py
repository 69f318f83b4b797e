"""Advanced against the counting bot, under each preset.

uv run python -m benchmarks.presets [PRESET...]
"""

import argparse

from spades import PRESETS, preset
from spades.arena import play_match

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=PRESETS)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    for name in arguments.presets:
        result = play_match(
            "advanced", "counting", rules=preset(name), games=arguments.games, jobs=arguments.jobs
        )
        print(f"{name}: {result.a_wins:.1%} ± {result.ci95:.1%} of {result.games}", flush=True)
