"""Scores a search in a minute, by the worth of the cards that it picks in a suite of choices.

uv run python -m benchmarks.suite make suite.jsonl.gz --choices 10000 --seed 1
uv run python -m benchmarks.suite score suite.jsonl.gz [--beside OTHER/src]

A line of a suite is an engine's `request`, and the `worths` of its cards: the chance of winning
after each, by rollouts. These take it that every seat plays as the network does, so confirm a
gain in games. `--beside` scores another checkout in turns with this one.
"""

import argparse
import gzip
import json
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.checkouts import THIS_CHECKOUT, timed_bot
from benchmarks.intervals import mean_and_interval, ratio_and_interval
from spades import CLASSIC, Game, Phase, View
from spades.bots import make_bot
from spades.bots.protocol import request_from_view
from spades.bots.protocol_reading import read_request
from spades.core import Position, load_network

SHARE_KEPT = 0.2
"""A hand's choices resemble one another, so a suite takes only some."""
STAGES = {"1 to 4": (1, 4), "5 and 6": (5, 6), "7 and 8": (7, 8), "9 on": (9, 99), "all": (1, 99)}


def card_choices(rng: Random) -> Iterator[View]:
    """Choices between cards in Advanced's games of Classic."""
    bot = make_bot("advanced")
    while True:
        game = Game.new(CLASSIC, f"suite/{rng.random()}")
        while game.turn:
            view = game.view(game.turn)
            if view.phase is Phase.PLAY and view.legal_actions[1:] and rng.random() < SHARE_KEPT:
                yield view
            game = game.act(bot.choose(view, 0))


def make(path: Path, choices: int, deals: int, seed: int) -> None:
    """Write a suite. Many choices on few deals tell more than few on many."""
    rng = Random(seed)
    with gzip.open(path, "wt", encoding="utf-8") as file:
        for view in islice(card_choices(rng), choices):
            position = Position(load_network(), view)
            sample = position.sample(deals, rng.getrandbits(63))
            worth = {
                one: fmean(position.roll_out(one, sample).chances) for one in position.policy()
            }
            worths = {one: round(worth[position.option_for(one)], 5) for one in view.legal_actions}
            request = request_from_view(view, rng.getrandbits(31))
            print(json.dumps({"request": request, "worths": worths}), file=file)


def worth_of(case: dict[str, Any], card: object) -> float:
    """A suite may leave out the least likely cards, which then count as its worst."""
    return float(case["worths"].get(card, min(case["worths"].values())))


def score(path: Path, checkouts: list[Path]) -> None:
    """Print each checkout's Expert's gain over the last one's Advanced, and its processor time."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        suite = [json.loads(line) for line in file]
    gains: list[list[float]] = [[] for _ in checkouts]
    times: list[list[float]] = [[] for _ in checkouts]
    with ExitStack() as stack:
        advanced = stack.enter_context(timed_bot(checkouts[-1], "advanced"))
        experts = [stack.enter_context(timed_bot(source, "expert")) for source in checkouts]
        for case in suite:
            plain = worth_of(case, advanced(case["request"]).action)
            for expert, gained, spent in zip(experts, gains, times, strict=True):
                card, seconds = expert(case["request"])
                gained.append(100 * (worth_of(case, card) - plain))
                spent.append(1000 * seconds)

    left = [read_request(case["request"])[0].progress.tricks_left for case in suite]
    for source, gained, spent in zip(checkouts, gains, times, strict=True):
        print(f"{source}, in points of winning chance and ms for each of {len(suite):,} choices")
        for stage, (fewest, most) in STAGES.items():
            within = [fewest <= tricks <= most for tricks in left]
            gain, interval = mean_and_interval(list(map(mul, gained, within)))
            cost = fmean(map(mul, spent, within))
            print(f"  {stage:>8} tricks left: {gain:.3f} ± {interval:.3f}, {cost:.2f} ms")
    for source, gained, spent in zip(checkouts[1:], gains[1:], times[1:], strict=True):
        shares = *ratio_and_interval(gains[0], gained), *ratio_and_interval(times[0], spent)
        print(f"Against {source}:", end=" ")
        print("{:.2f} ± {:.2f} of its gain, in {:.3f} ± {:.3f} of its time".format(*shares))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("make", "score"))
    parser.add_argument("suite", type=Path)
    parser.add_argument("--choices", type=int, default=10_000)
    parser.add_argument("--deals", type=int, default=160)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--beside", type=Path, nargs="*", default=[], metavar="SRC")
    given = parser.parse_args()
    if given.job == "make":
        make(given.suite, given.choices, given.deals, given.seed)
    else:
        score(given.suite, [THIS_CHECKOUT, *given.beside])
