"""The core's speed: Expert, a review, a first card, the network, and random hands.

uv run --with open_spiel python -m benchmarks.core [--beside OTHER/src]

`--beside` times another checkout on the same positions, in turns with this one.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import psutil

import spades
from benchmarks.checkouts import THIS_CHECKOUT, ask, start
from spades import CLASSIC, Game
from spades.bots import make_bot
from spades.bots.protocol import request_from_view
from spades.core import VECTOR_PATH, Position, load_network
from spades.core.batch import play_randomly

HANDS = 6
WORKER = Path(__file__).with_name("core_worker.py")


def played_game() -> Game:
    """Some hands of Advanced's play, which supply the positions."""
    game, bot = Game.new(spades.Rules(target=2000), "benchmark"), make_bot("advanced")
    while game.turn and len(game.hands) <= HANDS:
        game = game.act(bot.choose(game.view(game.turn), 0))
    return game


def thinking_times(sources: list[Path]) -> None:
    """Each checkout takes one hand in turn, so that all meet the same load."""
    record = spades.write_record(played_game())
    workers = [start(source, WORKER) for source in sources]
    times: list[dict[str, list[float]]] = [{"bid": [], "play": [], "review": []} for _ in sources]
    for number in range(HANDS):
        for worker, spent in zip(workers, times, strict=True):
            for kind, seconds in ask(worker, [record, number]).items():
                spent[kind] += seconds
    for source, worker, spent in zip(sources, workers, times, strict=True):
        worker.communicate()
        choices = sorted(spent["bid"] + spent["play"])
        means = {kind: f"{1000 * sum(all) / len(all):.1f} ms" for kind, all in spent.items()}
        print(f"{source}: {means}")
        print(
            f"  all {len(choices)} choices: mean {1000 * sum(choices) / len(choices):.1f} ms, "
            f"p99 {1000 * choices[len(choices) * 99 // 100]:.0f} ms"
        )


def first_card(source: Path) -> None:
    """From starting an Expert engine to its first card."""
    game = Game.replay(CLASSIC, "benchmark", ["look", 3] * 4)
    request, seconds = request_from_view(game.view(spades.Seat.SOUTH), 0), []
    for _ in range(5):
        began = time.perf_counter()
        engine = start(
            source, Path(sys.executable).with_name("spades"), "engine", "--level", "expert"
        )
        ask(engine, request)
        seconds.append(time.perf_counter() - began)
        memory = psutil.Process(engine.pid).memory_info().rss
        engine.communicate()
    print(
        f"{source}: first card in {median(seconds):.2f} s (first run {seconds[0]:.2f}), "
        f"{memory / 1e6:.0f} MB"
    )


def network_rate() -> None:
    """Rollouts from a first lead, features and all."""
    network, game = load_network(), Game.replay(CLASSIC, "benchmark", ["look", 3] * 4)
    position = Position(network, game.view(spades.Seat.SOUTH))
    deals = position.sample(10_000, 0, likely=False)
    network.take_counts()
    seconds = _seconds(lambda: position.roll_out(game.legal_actions[0], deals))
    positions, multiply_adds = network.take_counts()
    print(
        f"{VECTOR_PATH}: {1e6 * seconds / positions:.1f} microseconds and "
        f"{multiply_adds // positions:,} multiply-adds a position, "
        f"{multiply_adds / seconds / 1e9:.1f} billion a second"
    )


def random_hands() -> None:
    """The core against OpenSpiel driven from Python, whose deal is uniform too."""
    import pyspiel

    game, rng = pyspiel.load_game("spades"), random.Random(0)

    def open_spiel_hand() -> object:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        return state.returns()

    ours = 1_000_000 / _seconds(lambda: play_randomly(CLASSIC, 1_000_000))
    theirs = 10_000 / _seconds(lambda: [open_spiel_hand() for _ in range(10_000)])
    print(f"Random hands/s: {ours:,.0f}, and OpenSpiel {theirs:,.0f}: {ours / theirs:.0f} times")


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, nargs="*", default=[], metavar="SRC")
    checkouts = [THIS_CHECKOUT, *parser.parse_args().beside]
    thinking_times(checkouts)
    for checkout in checkouts:
        first_card(checkout)
    network_rate()
    random_hands()
