import asyncio

from starlette.requests import Request

from spades.server.routes import _while_wanted


def test_work_for_a_client_that_has_left_is_cancelled():
    async def run():
        answer = asyncio.get_running_loop().create_future()

        async def think():
            return await answer

        async def leave():
            return {"type": "http.disconnect"}

        assert await _while_wanted(think(), Request({"type": "http"}, leave)) is None
        assert answer.cancelled()

    asyncio.run(run())
