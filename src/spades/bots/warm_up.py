"""Getting the network bots ready in the background.

Loading them takes a second or two. On a machine's first start Numba also compiles the kernel.
"""

import threading
import time
from concurrent import futures
from concurrent.futures import Future
from functools import cache

from spades.bots.counting import CountingBot
from spades.bots.levels import EXPERT_DEALS, Bot, Level, make_bot
from spades.rules.actions import Choice
from spades.rules.game import Game
from spades.rules.seats import Seat

_LOADING_SECONDS = 5
"""Bots that are not ready by then are being compiled."""


@cache
def _began_at() -> float:
    return time.monotonic()


@cache
def start() -> Future[None]:
    """Begin, if not yet begun. The thread is a daemon, so it never delays an exit."""
    finished: Future[None] = Future()
    _began_at()

    def run() -> None:
        try:
            _roll_out_once()
        except Exception as error:
            finished.set_exception(error)
        else:
            finished.set_result(None)

    threading.Thread(target=run, name="warm-up", daemon=True).start()
    return finished


def is_ready() -> bool:
    """Whether Advanced and Expert can answer. Waits while they load, but not while they compile."""
    patience = _began_at() + _LOADING_SECONDS - time.monotonic()
    return bool(futures.wait([start()], max(patience, 0)).done)


def ready_bot(level: Level, deals: int = EXPERT_DEALS, *, stand_in: bool = True) -> Bot:
    """A bot of this level. While the network is being compiled, the counting bot may stand in."""
    if level in (Level.ADVANCED, Level.EXPERT):
        if stand_in and not is_ready():
            return CountingBot()
        wait()
    return make_bot(level, deals=deals)


def wait() -> None:
    """Block until the bots are ready."""
    start().result()


def _roll_out_once() -> None:
    """Touch every compiled function that a bot or the coach calls."""
    import numpy as np

    from spades.bots.network import load_network
    from spades.bots.rollouts import Position

    view = Game.new(seed="warm-up").act(Choice.LOOK).act(3).act(Choice.LOOK).view(Seat.WEST)
    position = Position(load_network(), view)
    position.policy()
    position.touching(view.cards[0])
    position.roll_out(view.legal_actions[:1], position.sample(1, np.random.default_rng(0)))
