import asyncio
from contextlib import closing

from starlette.requests import Request

from spades.app.base.caller import Caller
from spades.app.base.clock import Clock
from spades.app.base.thinking.scheduler import Scheduler
from spades.server.routes import _while_wanted
from tests.app.harness import HeldThinker


async def for_a_client_that_leaves(work):
    async def leave():
        return {"type": "http.disconnect"}

    caller = Caller("ann", "192.0.2.1", gone=asyncio.Future())
    return await _while_wanted(work(caller), caller, Request({"type": "http"}, leave))


def test_work_for_a_client_that_has_left_is_cancelled():
    async def run():
        done = []
        with closing(Scheduler(HeldThinker(), Clock(), 1)) as scheduler:
            reply = await for_a_client_that_leaves(lambda one: scheduler.hint(one, done.append, 1))
        assert (reply, done) == (None, [])

    asyncio.run(run())


def test_a_change_is_finished_though_its_client_has_left():
    async def save(caller):
        await caller.gone
        await asyncio.sleep(0)
        return b"saved"

    assert asyncio.run(for_a_client_that_leaves(save)) == b"saved"
