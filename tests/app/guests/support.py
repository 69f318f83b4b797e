"""A guest's page, straight on the host's app."""

import json
from collections import deque

from spades.app.base.limits import RateLimit
from spades.app.guests.connection import GuestConnection
from spades.rules.terms import without_terms
from tests.tabs import QUICK_BOTS, Tab


def host_table(owner, **rules):
    """The owner's tab on a new table for guests."""
    owner.host.app.is_personal = True
    owner.call("change_profile", name="Ann")
    return owner.sit_down("host_table", key="private", rules=rules, **QUICK_BOTS)


class _Link:
    def __init__(self, host, code, token, rate):
        self.host, self.texts, self.last = host, deque(), None

        async def connect():
            return GuestConnection(host.app, code, token, rate)

        self.connection = host.run(connect())
        self.serving = host.begin(self.connection.serve(self.texts.append))

    def send(self, text):
        self.connection.take(text)
        self.host.settle()

    def recv(self, _):
        frame = json.loads(without_terms(self.texts.popleft()))
        self.last = in_full(frame, self.last) if frame["type"] in KEPT else self.last
        return json.dumps(self.last if frame["type"] in KEPT else frame)

    def close(self):
        self.serving.cancel()
        self.host.settle()


KEPT = ("snapshot", "update")


def in_full(frame, last):
    if frame["type"] != "update":
        return frame
    return last | frame | {"type": "snapshot", "game": last["game"] | frame["game"]}


class Guest(Tab):
    def __init__(self, host, code, token, rate=None):
        rate = rate or RateLimit(host.app.limits.messages_per_minute, host.clock.monotonic)
        super().__init__(_Link(host, code, token, rate))
        self.receive()

    def sit(self, name, seat):
        self.send("join", name=name, seat=seat)
        self.until(lambda table: table["me"])
        return self

    def ask(self, operation, /, **arguments):
        self.send("call", id=7, name=operation, arguments=arguments)
        return self.next("answer")
