"""Kill one of three busy servers again and again, and crash their database now and then.

`python -m benchmarks.failover`. Needs PostgreSQL.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from typing import Any, TypeAlias

from sqlalchemy import select
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from benchmarks.load_players import Person
from benchmarks.servers import running
from spades.app.base.store.postgres import open_postgres
from spades.app.base.store.store import Store
from spades.app.tables.games import load_match
from spades.app.tables.schema import games
from tests.live_server import LiveServer
from tests.postgres import Postgres
from tests.updates import in_full

Choice: TypeAlias = tuple[str, int, int, str, object]
"""A table's code, the game's and the hand's numbers, a seat, and its bid or card."""

PACE = (0.1, 0.4)
RETRY_SECONDS = 0.5
TARGET_SECONDS = 5
GIVE_UP_SECONDS = 30
ACTIONS_TO_MOVE = 8
"""A table has moved again after two tricks' worth, which takes both its people and its owner."""


class Tab:
    """A person who reconnects to any server that is up, and taps again until something happens."""

    def __init__(self, person: Person, up: list[LiveServer]) -> None:
        self.person, self._up = person, up
        self.server: LiveServer | None = None
        self.state = self.went_back = 0
        self.sent: set[Choice] = set()
        self.acknowledged: set[Choice] = set()
        self._pending: Choice | None = None

    async def play(self) -> None:
        """Play until cancelled."""
        while True:
            with suppress(OSError, WebSocketException):
                self.server = random.choice(self._up)
                async with await self.person.sit_down(self.server.url) as socket:
                    if self.person.table["type"] == "snapshot":
                        await self._follow(socket, self.person.table)
            await asyncio.sleep(RETRY_SECONDS)

    async def _follow(self, socket: ClientConnection, table: dict[str, Any]) -> None:
        while True:
            self.went_back += table["state"] < self.state
            if table["state"] > self.state and self._pending:
                self.acknowledged.add(self._pending)
                self._pending = None
            self.state = table["state"]
            answering = asyncio.create_task(self._answer(socket, table))
            try:
                while table["state"] == self.state:
                    message = json.loads(await socket.recv())
                    if message["type"] != "problem":
                        table = in_full(message, table)
            finally:
                answering.cancel()

    async def _answer(self, socket: ClientConnection, table: dict[str, Any]) -> None:
        game, seat = table["game"], self.person.seat
        legal, message = game["you"]["legal"], {"type": "ready", "state": table["state"]}
        if not legal and game["hand"]["phase"] != "over":
            return
        await asyncio.sleep(random.uniform(*PACE))
        if legal:
            # The two people bid differently, so that a bid made twice would show in the next seat.
            usual = ("look", 3 if seat == "S" else 2)
            action = next(
                (one for one in usual if one in legal), legal[table["state"] % len(legal)]
            )
            message |= {"type": "act", "action": action}
            if action != "look":
                self._pending = (
                    table["code"],
                    game["number"],
                    game["hand"]["number"],
                    seat,
                    action,
                )
                self.sent.add(self._pending)
        with suppress(WebSocketException):
            while True:
                await socket.send(json.dumps(message))
                await asyncio.sleep(RETRY_SECONDS)


async def seconds_to_move(tabs: list[Tab]) -> float:
    """How long it takes from now until every table has moved again."""
    began, goals = time.monotonic(), [tab.state + ACTIONS_TO_MOVE for tab in tabs]
    while any(tab.state < goal for tab, goal in zip(tabs, goals, strict=True)):
        if time.monotonic() - began > GIVE_UP_SECONDS:
            sys.exit("A table has stopped.")
        await asyncio.sleep(0.02)
    return time.monotonic() - began


async def disrupt(
    database: Postgres, up: list[LiveServer], tabs: list[Tab], events: list[str]
) -> dict[str, list[float]]:
    """Go through the events while everyone plays, and return the recovery times of each kind."""
    playing = asyncio.gather(*(tab.play() for tab in tabs))
    await seconds_to_move(tabs)
    times: dict[str, list[float]] = {event: [] for event in events}
    for event in events:
        await asyncio.sleep(random.uniform(0, PACE[1]))
        if event == "kills":
            busiest = max(up, key=lambda server: sum(tab.server is server for tab in tabs))
            busiest.kill()
            up.remove(busiest)
            moved, _ = await asyncio.gather(seconds_to_move(tabs), asyncio.to_thread(busiest.start))
            up.append(busiest)
        else:
            await asyncio.to_thread(database.stop, "immediate" if len(times[event]) % 2 else "fast")
            await asyncio.sleep(1)
            await asyncio.to_thread(database.start)
            moved = await seconds_to_move(tabs)
        times[event].append(moved)
    playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing
    return times


def stored_choices(database: Postgres) -> Counter[Choice]:
    """Every bid and card in the store. A game with a card played twice would not replay."""
    choices: Counter[Choice] = Counter()
    with closing(Store(open_postgres(database.url))) as store, store.transaction() as connection:
        for row in connection.execute(select(games.c.id, games.c.table_code, games.c.number)):
            for hand in load_match(connection, row.id).game.hands:
                progress = hand.progress
                tricks = [*progress.tricks, *([progress.trick] if progress.trick else [])]
                cards = [play for one in tricks for play in zip(one.seats, one.cards, strict=True)]
                for seat, action in [*progress.bids.items(), *cards]:
                    choices[row.table_code, row.number, progress.number, seat, action] += 1
    return choices


def main() -> None:
    """Exits with status 1 if an action was lost or doubled, or a table was slow to move again."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--restarts", type=int, default=10)
    parser.add_argument("--tables", type=int, default=10)
    arguments = parser.parse_args()
    events = ["kills"] * arguments.kills + ["database restarts"] * arguments.restarts
    random.shuffle(events)
    with running(3, arguments.tables, PACE) as (database, servers, people):
        before, up = stored_choices(database), list(servers)
        tabs = [Tab(person, up) for person in people]
        times = asyncio.run(disrupt(database, up, tabs, events))
        stored = stored_choices(database) - before
        tracebacks = sum(server.log.count("Traceback") for server in servers)

    acknowledged = set().union(*(tab.acknowledged for tab in tabs))
    sent = Counter(choice for tab in tabs for choice in tab.sent)
    lost = len(acknowledged - stored.keys()) + sum(tab.went_back for tab in tabs)
    doubled = sum(n for (_, _, _, seat, _), n in (stored - sent).items() if seat in "SW")
    print(f"{len(acknowledged)} actions acknowledged: {lost} lost, {doubled} doubled.")
    print(f"The servers logged {tracebacks} tracebacks.")
    for event, seconds in times.items():
        print(
            f"After {len(seconds)} {event}, every table had moved in a median of "
            f"{statistics.median(seconds):.1f} s, and at worst {max(seconds):.1f} s; "
            f"{sum(one > TARGET_SECONDS for one in seconds)} took over {TARGET_SECONDS} s."
        )
    sys.exit(bool(lost or doubled or max(map(max, times.values())) > TARGET_SECONDS))


if __name__ == "__main__":
    main()
