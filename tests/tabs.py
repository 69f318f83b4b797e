"""A player's tab on a table, over a real socket or straight on the app."""

import json
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from spades.bots.levels import Level

PATIENCE = 60
QUICK_BOTS = {"partner_level": Level.BEGINNER, "opponent_level": Level.BEGINNER}


class TableGoer:
    """What a player can do, given `new_table` and `open`."""

    def join(self, code, name, seat):
        tab = self.open(code)
        tab.send("join", name=name, seat=seat)
        tab.until(lambda table: table["me"])
        return tab

    def play_alone(self, **choices):
        return self.open(self.new_table(**choices))


class Tab:
    """One socket, with every frame that it has received."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.table = None

    @property
    def code(self):
        return self.table["code"]

    @property
    def game(self):
        return self.table["game"]

    @property
    def you(self):
        return self.game["you"]

    @property
    def snapshots(self):
        return [frame for frame in self.frames if frame["type"] == "snapshot"]

    def person(self, name):
        return next(person for person in self.table["people"] if person["name"] == name)

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def answer(self, kind, **fields):
        """Send a message that carries the present state's number."""
        self.send(kind, state=self.table["state"], **fields)

    def receive(self):
        frame = json.loads(self.socket.recv(PATIENCE))
        self.frames.append(frame)
        if frame["type"] == "snapshot":
            self.table = frame
        return frame

    def next(self, kind):
        while (frame := self.receive())["type"] != kind:
            pass
        return frame

    def until(self, holds):
        """Read until the table meets a condition. A refusal on the way fails the test."""
        while not holds(self.table):
            frame = self.receive()
            assert frame["type"] != "problem", frame
        return self.table

    def catch_up(self):
        """Read all that the server has sent in answer to earlier messages."""
        self.send("ping")
        self.next("pong")
        return self.table

    def refusal(self, kind, **fields):
        self.send(kind, **fields)
        return self.next("problem")

    def step(self, kind="act", **fields):
        """Answer the present state, and wait for the next."""
        state = self.table["state"]
        self.answer(kind, **fields)
        self.until(lambda table: table["state"] > state)

    def close_code(self):
        with suppress(ConnectionClosed):
            while True:
                self.receive()
        return self.socket.close_code

    def close(self):
        self.socket.close()


def my_turn(table):
    return bool(table["game"] and table["game"]["you"] and table["game"]["you"]["legal"])


def is_over(table):
    return bool(table["game"] and table["game"]["winner"])


def in_phase(phase):
    return lambda table: bool(table["game"]) and table["game"]["hand"]["phase"] == phase


def modest_action(you):
    legal = you["legal"]
    return 3 if 3 in legal else legal[0]


def play_until(tabs, done=is_over, choose=modest_action):
    """Play for every tab, one state at a time, until the first tab's table meets a condition."""
    state = max(tab.table["state"] for tab in tabs)
    while True:
        for tab in tabs:
            tab.until(lambda table, state=state: table["state"] >= state)
        if any(tab.table["state"] > state for tab in tabs):
            state = max(tab.table["state"] for tab in tabs)
            continue
        if done(tabs[0].table):
            return
        for tab in tabs:
            if my_turn(tab.table):
                tab.answer("act", action=choose(tab.you))
            elif in_phase("over")(tab.table) and tab.you:
                tab.answer("ready")
        state += 1
