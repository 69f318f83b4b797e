"""The app as the worker's script sees it: operations and tables, from JSON to JSON."""

import asyncio
import json
import random
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path

from spades.app import api
from spades.app.base.caller import PHONE_PLAYER, Caller
from spades.app.base.errors import problem_of
from spades.app.base.limits import Limits, RateLimit
from spades.app.guests.connection import GuestConnection
from spades.app.tables.application import App
from spades.app.tables.live.connection import TableConnection
from spades.bots.bench import bench
from spades.bots.counting import CountingBot
from spades.coach.review import review_in_slices
from spades.device.browser import Browser
from spades.device.clock import DeviceClock
from spades.device.store import DeviceStore
from spades.device.thinking import DeviceThinker
from spades.rules.errors import SpadesError
from spades.rules.game import Game
from spades.rules.seats import Seat

CALLER = Caller(PHONE_PLAYER)
LIMITS = Limits(imported_games=1_000_000)


class Device:
    """The app for one person, and for the guests at their tables. Call `open` first."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._channels: dict[int, tuple[Callable[[str], None], asyncio.Task[None]]] = {}
        self._guests_rate = RateLimit(LIMITS.messages_per_minute)
        self._thinker, self._clock = DeviceThinker(), DeviceClock()
        # Python may have started from an image of its memory, which holds the generator's state.
        random.seed()

    def open(self, folder: str) -> str:
        """Open the store, creating or migrating it. Returns "", or else what is wrong."""
        try:
            store = DeviceStore(Path(folder), self._browser)
        except SpadesError as error:
            return str(error)
        self._app = App(store, self._clock, self._thinker, LIMITS, is_personal=True)
        return ""

    async def close(self) -> None:
        """Close the store."""
        await self._app.close()

    async def call(self, name: str, arguments: str) -> str:
        """An operation's outcome: an object with either a `reply` or a `problem`."""
        try:
            return f'{{"reply":{await api.call(self._app, name, CALLER, arguments)}}}'
        except SpadesError as error:
            return json.dumps({"problem": problem_of(error).model_dump()})

    async def bench(self) -> str:
        """What `spades bench --json` prints, measured here."""
        return json.dumps(asdict(await self._thinker.run(bench)))

    async def review(self) -> int:
        """Review a hand of the bots' own, which needs no store. Returns how many choices it had."""
        game, bot = Game.new(seed="check"), CountingBot()
        while game.turn and len(game.hands) == 1:
            game = game.act(bot.choose(game.view(game.turn), 0))
        slices = review_in_slices(game.hands[0], Seat.SOUTH)
        return len((await self._thinker.run_long(slices, lambda _: None)).prices)

    def follow(self, channel: int, code: str) -> None:
        """Deliver a table's messages on a channel, which the page has numbered."""
        inbox: asyncio.Queue[str] = asyncio.Queue()
        relaying = asyncio.ensure_future(self._relay(channel, code, inbox))
        self._channels[channel] = inbox.put_nowait, relaying

    def admit(self, channel: int, code: str, token: str) -> None:
        """As `follow`, for a guest who has come to a table with a token of their own."""
        guest = GuestConnection(self._app, code, token, self._guests_rate)
        serving = asyncio.ensure_future(guest.serve(partial(self._browser.deliver, channel)))
        watching = asyncio.ensure_future(self._clock.watch())
        serving.add_done_callback(lambda _: watching.cancel())
        serving.add_done_callback(lambda _: self._browser.lose(channel))
        self._channels[channel] = guest.take, serving

    def send(self, channel: int, message: str) -> None:
        """Pass a message to a table, after those sent before it."""
        self._thinker.give_way()
        self._channels[channel][0](message)

    def leave(self, channel: int) -> None:
        """Stop following a table."""
        self._channels.pop(channel)[1].cancel()

    async def _relay(self, channel: int, code: str, inbox: asyncio.Queue[str]) -> None:
        try:
            with closing(await api.connect(self._app, code, CALLER)) as table:
                sending = asyncio.ensure_future(_forward(inbox, table))
                try:
                    while True:
                        self._browser.deliver(channel, await table.receive())
                finally:
                    sending.cancel()
        except SpadesError as error:
            self._browser.deliver(channel, problem_of(error).model_dump_json())
            self._browser.lose(channel)


async def _forward(inbox: asyncio.Queue[str], table: TableConnection) -> None:
    while True:
        await table.send(await inbox.get())
