"""Does the work that every start would repeat. Python's memory is then kept as an image."""

import asyncio
import gc
import json
import shutil
import sys
from datetime import date
from types import SimpleNamespace

from spades.core import exp
from spades.device.host import Device


class _Loop(asyncio.BaseEventLoop):
    """The browser's own loop would leave its timers in Python's memory, where no image can."""

    _selector = SimpleNamespace(select=lambda _: ())

    def _process_events(self, _: object) -> None:
        pass


class _NoBrowser:
    def __init__(self) -> None:
        self.messages: asyncio.Queue[str] = asyncio.Queue()

    async def save(self) -> str:
        return ""

    def deliver(self, channel: int, message: str) -> None:
        self.messages.put_nowait(message)

    def lose(self, channel: int) -> None:
        pass


def warm(folder: str) -> None:
    """Rehearse a launch, in a folder that must not hold the player's store yet."""
    browsers_loop, loop = asyncio._get_running_loop(), _Loop()
    asyncio._set_running_loop(None)
    try:
        loop.run_until_complete(_rehearse(folder))
    finally:
        loop.close()
        asyncio._set_running_loop(browsers_loop)
    shutil.rmtree(folder)
    gc.collect()
    gc.freeze()


def imported() -> str:
    """The files of the modules in memory, one a line. A start from the image needs none."""
    return "\n".join(getattr(one, "__file__", None) or "" for one in list(sys.modules.values()))


def prove() -> None:
    """Fail unless the core answers. An image holds only its functions' places in a table."""
    assert exp(0) == 1


async def _rehearse(folder: str) -> None:
    """The validators that this builds, and the queries that it compiles, stay built."""
    browser = _NoBrowser()
    device = Device(browser)

    async def call(name: str, **arguments: object) -> dict[str, str]:
        reply: dict[str, str] = json.loads(await device.call(name, json.dumps(arguments)))["reply"]
        return reply

    device.open(folder)
    table = await call("create_table")
    await device.close()

    device.open(folder)
    await call("get_home")
    await call("get_catalogue")
    await call("get_daily_calendar", today=date.today().isoformat())
    device.follow(0, table["code"])
    answered: set[int] = set()
    while len(answered) < 3:
        snapshot = json.loads(await browser.messages.get())
        state, legal = snapshot["state"], snapshot["game"]["you"]["legal"]
        if legal and state not in answered:
            answered.add(state)
            device.send(0, json.dumps({"type": "act", "state": state, "action": legal[0]}))
    device.leave(0)
    await device.close()
