"""One server's locks and notifications in PostgreSQL. They last as long as its connection."""

import json
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager
from typing import Any, TypeAlias

from psycopg import AsyncConnection
from sqlalchemy import Engine

Notice: TypeAlias = dict[str, Any]

EVERYONE = "all"
SILENCE_SECONDS = 3
"""PostgreSQL ends the session of a server that is silent for this long, which frees its tables."""
_PIECE_LENGTH = 7900
"""A notification holds under 8,000 bytes."""


class Session:
    """A server's name is also its channel, and how the others see that it is alive."""

    def __init__(self, name: str, main: AsyncConnection, listener: AsyncConnection) -> None:
        self._name, self._main, self._listener = name, main, listener

    async def lock(self, codes: Collection[str]) -> list[str]:
        """Take those of these tables that have no owner, and return them."""
        return await self._for_each(codes, "pg_try_advisory_lock")

    async def unlock(self, codes: Collection[str]) -> None:
        """Give tables up."""
        await self._for_each(codes, "pg_advisory_unlock")

    async def servers(self) -> set[str]:
        """The names of the servers that are alive."""
        rows = await self._main.execute(
            "SELECT substr(application_name, 8) FROM pg_stat_activity"
            " WHERE datname = current_database() AND starts_with(application_name, 'spades_')"
        )
        return {name for (name,) in await rows.fetchall()}

    async def revisions(self, codes: Collection[str]) -> dict[str, int]:
        """The stored revision of each of these tables."""
        query = "SELECT code, revision FROM tables WHERE code = ANY(%s)"
        return dict(await (await self._main.execute(query, [list(codes)])).fetchall())

    async def send(self, notices: Mapping[str, list[Notice]]) -> None:
        """Send notices to each server named, or to `EVERYONE`."""
        arguments = []
        # A change of presence goes to everyone, so it must not arrive before an older answer.
        for receiver in sorted(notices, key=lambda receiver: receiver == EVERYONE):
            text = json.dumps(notices[receiver], separators=(",", ":"))
            for start in range(0, len(text), _PIECE_LENGTH):
                piece, left = text[start : start + _PIECE_LENGTH], len(text) - start
                arguments += [f"spades_{receiver}", f"{self._name} {left} {piece}"]
        if arguments:
            # One statement is one transaction, so a batch's pieces arrive together and in order.
            calls = ", ".join(["pg_notify(%s, %s)"] * (len(arguments) // 2))
            await self._main.execute(f"SELECT {calls}", arguments)

    async def receive(self) -> AsyncIterator[tuple[str, Notice]]:
        """Each notice from another server, with its name."""
        pieces: defaultdict[str, str] = defaultdict(str)
        async for notification in self._listener.notifies():
            sender, left, piece = notification.payload.split(" ", 2)
            if sender != self._name:
                pieces[sender] += piece
                if int(left) == len(piece):
                    for notice in json.loads(pieces.pop(sender)):
                        yield sender, notice

    async def _for_each(self, codes: Collection[str], function: str) -> list[str]:
        if not codes:
            return []
        rows = await self._main.execute(
            "SELECT code FROM unnest(%s::text[]) AS code"
            f" WHERE {function}(hashtextextended(code, 0))",
            [list(codes)],
        )
        return [code for (code,) in await rows.fetchall()]


@asynccontextmanager
async def open_session(engine: Engine, name: str) -> AsyncIterator[Session]:
    """Connect twice, since a connection that waits for notifications can do nothing else."""
    url = engine.url.set(drivername="postgresql")
    settings: dict[str, Any] = {
        **url.translate_connect_args(username="user", database="dbname"),
        **url.query,
        "autocommit": True,
    }
    named: dict[str, Any] = settings | {"application_name": f"spades_{name}"}
    async with (
        await AsyncConnection.connect(**settings) as listener,
        await AsyncConnection.connect(**named) as main,
    ):
        await listener.execute(
            f"SET tcp_keepalives_idle = 10; LISTEN spades_{EVERYONE}; LISTEN spades_{name}"
        )
        await main.execute(f"SET idle_session_timeout = '{SILENCE_SECONDS}s'")
        yield Session(name, main, listener)
