"""The server's thinking threads."""

import asyncio
import threading
from contextlib import closing

from spades.server import threads
from tests.tabs import PATIENCE


def test_a_review_pauses_while_moves_fill_every_slot(monkeypatch):
    monkeypatch.setattr(threads.os, "cpu_count", lambda: 2)
    monkeypatch.setattr(threads, "LONGEST_PAUSE_SECONDS", PATIENCE)
    reached_a_step, went_on = threading.Event(), threading.Event()

    def move():
        return reached_a_step.wait(PATIENCE) and not went_on.wait(0.1)

    def review():
        yield 0.5
        went_on.set()
        return "reviewed"

    async def both(thinker):
        long_work = thinker.run_long(review(), lambda _: reached_a_step.set())
        return await asyncio.gather(thinker.run(move), long_work)

    with closing(threads.ThreadedThinker()) as thinker:
        assert asyncio.run(both(thinker)) == [True, "reviewed"]
