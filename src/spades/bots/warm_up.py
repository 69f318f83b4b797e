"""Getting the network bots ready in the background.

Loading them takes a second or two. On a machine's first start Numba also compiles the kernel.
"""

import threading
import time
from concurrent import futures
from concurrent.futures import Future
from functools import cache

from spades.rules.game import Game
from spades.rules.seats import Seat

_LOADING_ENDS = time.monotonic() + 5
"""Bots that are not ready by then are being compiled."""


@cache
def start() -> Future[None]:
    """Begin, if not yet begun. The thread is a daemon, so it never delays an exit."""
    finished: Future[None] = Future()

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
    return bool(futures.wait([start()], max(_LOADING_ENDS - time.monotonic(), 0)).done)


def wait() -> None:
    """Block until the bots are ready."""
    start().result()


def _roll_out_once() -> None:
    """Touch every compiled function that a bot or the coach calls."""
    import numpy as np

    from spades.bots.network import load_network
    from spades.bots.rollouts import Position

    view = Game.new(seed="warm-up").view(Seat.SOUTH)
    position = Position(load_network(), view)
    position.policy()
    position.roll_out(view.legal_actions, position.sample(1, np.random.default_rng(0)))
