"""The app under a test's control: time stands still, and thinking is done at once.

Each call returns when the app has nothing left to do, so bots have already answered.
"""

import asyncio
import json
import selectors
import uuid
from dataclasses import dataclass
from typing import Any

import pytest
from pydantic_core import to_json

from spades.app import api
from spades.app.base.caller import Caller
from spades.app.base.clock import Clock
from spades.app.base.errors import RefusedError, problem_of
from spades.app.base.limits import Limits
from spades.app.base.thinking.thinker import Thinker
from spades.app.players.devices import player_of
from spades.app.tables import play
from spades.app.tables.application import App
from spades.app.tables.queries import add_table, load_table
from spades.app.tables.table import Setup, new_table
from spades.rules.errors import SpadesError
from spades.rules.terms import without_terms
from tests.tabs import QUICK_BOTS, Tab, TableGoer

START = 1_800_000_000
"""15 January 2027."""


@dataclass
class _Timer:
    due: float
    callback: Any

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    """Moved by `Host.advance`."""

    def __init__(self):
        self.elapsed = 0.0
        self._timers = []

    def now(self):
        return START + self.elapsed

    def monotonic(self):
        return self.elapsed

    def call_later(self, seconds, callback):
        self._timers.append(_Timer(self.elapsed + seconds, callback))
        return self._timers[-1]

    def fire_next(self, end):
        """Move to the first timer that is due by `end`, and return False if there is none."""
        self._timers = sorted((t for t in self._timers if t.callback), key=lambda t: t.due)
        if not self._timers or self._timers[0].due > end:
            self.elapsed = end
            return False
        timer = self._timers.pop(0)
        self.elapsed = max(self.elapsed, timer.due)
        timer.callback()
        return True


class HeldThinker(Thinker):
    """While `free` is clear, no thought finishes."""

    def __init__(self):
        self.free = asyncio.Event()
        self.free.set()

    async def run(self, work):
        await self.free.wait()
        return work()

    async def run_long(self, slices, on_progress):
        await self.free.wait()
        return await super().run_long(slices, on_progress)


class _StopWhenIdle(selectors.SelectSelector):
    def select(self, timeout=None):
        ready = super().select(0)
        if timeout != 0 and not ready:
            asyncio.get_running_loop().stop()
        return ready


class Host:
    """An app with an event loop of its own. Keywords change its limits."""

    def __init__(self, new_store, **limits):
        self.clock = ManualClock()
        self._loop = asyncio.SelectorEventLoop(_StopWhenIdle())
        self._new_store, self._limits = new_store, Limits(**limits)
        self._start_app()

    def settle(self):
        """Let the app do all that it can without time passing."""
        self._loop.run_forever()

    def begin(self, coroutine):
        """A task that has gone as far as it can."""
        task = self._loop.create_task(coroutine)
        self.settle()
        return task

    def run(self, coroutine):
        """The result of a coroutine, which must not need time to pass."""
        task = self.begin(coroutine)
        if not task.done():
            task.cancel()
            self.settle()
            pytest.fail("The app is waiting for something that will not happen by itself")
        return task.result()

    def advance(self, seconds):
        """Let time pass."""
        end = self.clock.elapsed + seconds
        while self.clock.fire_next(end):
            self.settle()

    def restart(self):
        """Replace the app with a new one on the same store. Open tabs hear no more."""
        self.run(self.app.close())
        self._start_app()

    def stored_table(self, code):
        return self.run(self.app.store.read(load_table, code))

    def close(self):
        self.run(self.app.close())
        self._loop.close()

    def _start_app(self):
        self.thinker = HeldThinker()
        self.app = App(self._new_store(), self.clock, self.thinker, self._limits)


class Player(TableGoer):
    """One player, who calls operations by name as the page does."""

    def __init__(self, host):
        self.host = host
        self.device = uuid.uuid4().hex
        self.address, self.gone = "", None
        self.read = without_terms  # Set it to `str` for the terms that the page is sent.

    @property
    def id(self):
        with self.host.app.store.transaction("read") as connection:
            return player_of(connection, self.device)

    @property
    def caller(self):
        return Caller(self.id, self.address, self.device, self.gone)

    def call(self, operation, /, **arguments):
        """The reply, as JSON values."""
        return self.host.run(self.ask(operation, **arguments))

    async def ask(self, operation, /, **arguments):
        """`call`, for `Host.begin`."""
        text = to_json(arguments).decode()
        return json.loads(self.read(await api.call(self.host.app, operation, self.caller, text)))

    def refusal(self, operation, /, **arguments):
        """The `Problem` of a call that must be refused."""
        with pytest.raises(SpadesError) as refused:
            self.call(operation, **arguments)
        return json.loads(self.read(problem_of(refused.value).model_dump_json()))

    def outcome(self, operation, /, **arguments):
        """The kind of a call's refusal, or "done"."""
        try:
            self.call(operation, **arguments)
        except SpadesError as error:
            return problem_of(error).kind
        return "done"

    def sit_down(self, operation, /, **arguments):
        """A tab on the table that a call creates."""
        return self.open(self.call(operation, **arguments)["code"])

    def new_table(self, **choices):
        return self.call("create_table", **QUICK_BOTS | choices)["code"]

    def prepared_table(self, rules, seed, actions=(), offer="behind", **setup):
        """The code of a table for one, put straight into the store at a chosen position."""
        table = new_table(self.id, "Ann", Setup(rules, **QUICK_BOTS | setup), self.host.clock.now())
        table = play.start(table, {self.id: offer}, seed, actions)
        return self.host.run(self.host.app.store.write(add_table, table)).code

    def open(self, code, host=None):
        """A tab that has received its first message, which is a problem if it was refused."""
        tab = Tab(_Socket(host or self.host, code, self.id, self.read))
        tab.receive()
        return tab

    def offer_blind_nil(self, when):
        self.call("change_profile", blind_nil=when)


class _Socket:
    """A table's connection, shaped like the socket that `Tab` expects."""

    def __init__(self, host, code, player, read):
        self._read = read
        self._host, self._connection, self._refusal = host, None, None
        try:
            self._connection = host.run(api.connect(host.app, code, Caller(player)))
        except RefusedError as error:
            self._refusal = error

    def send(self, text):
        self._host.run(self._connection.send(text))

    def recv(self, _):
        if self._connection:
            try:
                return self._read(self._host.run(self._connection.receive()))
            except RefusedError as error:
                self._refusal = error
        return problem_of(self._refusal).model_dump_json()

    def close(self):
        if self._connection:
            self._connection.close()
            self._host.settle()
