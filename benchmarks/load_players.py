"""Tables in mid-game, and people who play at them over real WebSockets."""

import asyncio
import json
import random
import secrets
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from spades import Game, Phase, Seat
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.tables import play, seating
from spades.app.tables.queries import add_table
from spades.app.tables.table import Setup, new_table
from spades.bots.levels import Level, make_bot
from spades.server.cookies import COOKIE, device_id
from tests.updates import in_full

ONE_ADDRESS_LIMITS = dict.fromkeys(
    ("requests_per_minute", "connections_per_address", "connections", "tables"), 1_000_000
)
"""Every simulated person comes from loopback, so the limits on one address are lifted."""


class Company(NamedTuple):
    """Who plays at each table: the people's seats, and the bots' levels."""

    seats: tuple[Seat, ...]
    setup: Setup


COMPANIES = {
    "default": Company((Seat.SOUTH,), Setup()),
    "friends": Company((Seat.SOUTH, Seat.WEST), Setup()),
    "experts": Company((Seat.SOUTH,), Setup(opponent_level=Level.EXPERT)),
    "advanced": Company((Seat.SOUTH, Seat.WEST), Setup(partner_level=Level.ADVANCED)),
}
"""A bot whose partner is a person has the partner's level, so two friends have two Experts."""


class Acknowledged(NamedTuple):
    """An action that the server confirmed, and how long that took."""

    game_number: int
    hand_number: int
    action: int | str
    seconds: float


@dataclass
class Person:
    """Plays a random legal card, after thinking for a time drawn from `pace`."""

    code: str
    seat: Seat
    token: str
    pace: tuple[float, float]
    takes_updates: bool = True
    """As the page does. Otherwise every snapshot comes whole."""
    table: dict[str, Any] = field(default_factory=dict)
    acknowledged: list[Acknowledged] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    """The seconds from each action until the table next waits for a person."""
    problems: list[str] = field(default_factory=list)
    _sent: tuple[dict[str, Any], int | str, float] | None = None
    _waiting_since: float | None = None

    async def sit_down(self, url: str) -> ClientConnection:
        """Connect, and read the first snapshot."""
        query = "?terms&updates" if self.takes_updates else "?terms"
        socket = await connect(
            f"{url.replace('http', 'ws')}/api/tables/{self.code}/socket{query}",
            additional_headers={"Cookie": f"{COOKIE}={self.token}"},
            proxy=None,
            open_timeout=60,
            ping_interval=None,
        )
        self.table, self._sent = json.loads(await socket.recv()), None
        return socket

    async def play(self, socket: ClientConnection) -> None:
        """Play until the socket closes."""
        answering = asyncio.create_task(self._answer(socket, self.table))
        with suppress(ConnectionClosed):
            async for text in socket:
                frame = in_full(json.loads(text), self.table)
                if frame["type"] == "problem":
                    self.problems.append(frame["message"])
                    continue
                last, self.table = self.table, frame
                if frame["state"] > last["state"]:
                    self._note_acknowledgement()
                    self._note_wait()
                    answering.cancel()
                    answering = asyncio.create_task(self._answer(socket, frame))
        answering.cancel()

    async def _answer(self, socket: ClientConnection, table: dict[str, Any]) -> None:
        game = table["game"]
        legal = game["you"]["legal"]
        if not legal and game["hand"]["phase"] != "over":
            return
        await asyncio.sleep(random.uniform(*self.pace))
        message = {"type": "ready", "state": table["state"]}
        if legal:
            action = next((usual for usual in ("look", 3) if usual in legal), random.choice(legal))
            message |= {"type": "act", "action": action}
            self._sent = (game, action, time.perf_counter())
        with suppress(ConnectionClosed):
            await socket.send(json.dumps(message))

    def _note_acknowledgement(self) -> None:
        if self._sent:
            game, action, sent_at = self._sent
            seconds = time.perf_counter() - sent_at
            self.acknowledged.append(
                Acknowledged(game["number"], game["hand"]["number"], action, seconds)
            )
            self._sent, self._waiting_since = None, sent_at

    def _note_wait(self) -> None:
        bots = [chair["seat"] for chair in self.table["chairs"] if chair["bot"]]
        if self._waiting_since and self.table["game"]["hand"]["turn"] not in bots:
            self.waits.append(time.perf_counter() - self._waiting_since)
            self._waiting_since = None


def prepare_tables(
    data: Path, count: int, company: Company, pace: tuple[float, float], hand: int | None = None
) -> list[Person]:
    """Store tables at every stage of a Classic game, or of one hand of a long one."""
    positions, people = _long_game(hand) if hand else _whole_game(), []
    with closing(Store(open_sqlite(data))) as store, store.transaction() as connection:
        for _ in range(count):
            tokens = {seat: secrets.token_urlsafe(32) for seat in company.seats}
            south, *guests = players = [device_id(token) for token in tokens.values()]
            table = new_table(south, "South", company.setup, time.time(), shared=bool(guests))
            for guest, seat in zip(guests, company.seats[1:], strict=True):
                table = seating.join(table, guest, seat.label, seat, most_people=4)
            table = play.start(table, dict.fromkeys(players, "never"))
            assert table.match
            match = replace(table.match, game=random.choice(positions))
            code = add_table(connection, replace(table, match=match)).code
            people += [Person(code, seat, token, pace) for seat, token in tokens.items()]
    return people


async def seat_everyone(people: list[Person], url: str) -> list[ClientConnection]:
    """Connect people fifty at a time."""
    sockets: list[ClientConnection] = []
    for first in range(0, len(people), 50):
        sockets += await asyncio.gather(*(p.sit_down(url) for p in people[first : first + 50]))
    return sockets


def _whole_game() -> list[Game]:
    bot, game, positions = make_bot(Level.INTERMEDIATE), Game.new(seed="load"), []
    while game.turn:
        positions.append(game)
        game = game.act(bot.choose(game.view(game.turn), len(positions)))
    return positions


def _long_game(hand: int) -> list[Game]:
    # Both sides bid 12, and are set too often for the game to end.
    game, positions = Game.new(seed="load"), []
    while game.turn and len(game.hands) <= hand:
        if len(game.hands) == hand:
            positions.append(game)
        game = game.act(6 if game.phase is Phase.BID else game.legal_actions[0])
    return positions
