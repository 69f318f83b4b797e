"""The server's thinking threads."""

import asyncio
import threading
from contextlib import closing

from spades import CLASSIC, Game
from spades.server import right_of_way, threads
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


def test_a_replay_pauses_while_a_table_is_answered(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT_SECONDS", PATIENCE)

    def replay():
        yield from ()
        return Game.replay(CLASSIC, "seed", ["look", 3])

    async def both(thinker):
        with right_of_way.right_of_way.claimed():
            replaying = asyncio.create_task(thinker.run_bulk(replay()))
            assert not (await asyncio.wait([replaying], timeout=0.1))[0]
        return await replaying

    with closing(threads.ThreadedThinker()) as thinker:
        assert len(asyncio.run(both(thinker)).actions) == 2
