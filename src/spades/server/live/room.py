"""A table in memory. Every change goes through `Room.change`: write, then tell."""

import asyncio
import time
from collections.abc import Callable

from spades.server.errors import RefusedError, StaleError, problem_of
from spades.server.limits import Limits
from spades.server.live.presence import Presence, Viewer
from spades.server.live.snapshots import Snapshots, personal
from spades.server.messages.common import Message
from spades.server.store.database import Database
from spades.server.store.players import blind_nil_offers
from spades.server.store.tables import load_table, revision_of, update_table
from spades.server.tables.play import Offers
from spades.server.tables.table import Person, Table

ANIMATION_SECONDS = 5
"""The page may still be showing earlier plays for this long after a turn begins."""


class Room:
    """The latest stored state of a table, and the sockets that are watching it."""

    def __init__(
        self, table: Table, database: Database, limits: Limits, invite_url: str | None
    ) -> None:
        self.table = table
        self.database = database
        self.limits = limits
        self.presence = Presence(limits.grace_seconds)
        self.changed = asyncio.Event()
        self._snapshots = Snapshots(invite_url)
        self._lock = asyncio.Lock()
        self._waiting_since = time.monotonic()

    async def change(self, step: Callable[[Table], Table]) -> None:
        """Apply a step, store the result, and only then show it. A step refuses by raising."""
        async with self._lock:
            await self._save(step(self.table))

    async def deal(self, step: Callable[[Table, Offers], Table]) -> None:
        """Like `change`, for a step that deals and so needs the players' blind nil settings."""
        async with self._lock:
            players = [person.player for person in self.table.seated]
            await self._save(step(self.table, await self.database.read(blind_nil_offers, players)))

    async def refresh(self) -> None:
        """Catch up with the store, which another server may have changed."""
        async with self._lock:
            if await self.database.read(revision_of, self.table.code) != self.table.revision:
                await self._reload()

    def attach(self, viewer: Viewer) -> None:
        """Show the table to a new socket, now and after every change."""
        if len(self.presence.viewers) >= self.limits.connections_per_table:
            raise RefusedError("limit", "This table has as many connections as it can take")
        if not self.present:
            self._waiting_since = time.monotonic()
        self.presence.add(viewer)
        self.publish(None if self.table.person_of(viewer.player) else viewer)

    def detach(self, viewer: Viewer) -> None:
        """Forget a socket."""
        if viewer in self.presence.viewers:
            self.presence.remove(viewer)
            self.changed.set()
            if self.table.person_of(viewer.player):
                self.publish()

    def publish(self, only: Viewer | None = None) -> None:
        """Send each viewer, or just one, the table as they may see it."""
        self.changed.set()
        table, deadline = self.table, self.deadline
        seconds_left = None if deadline is None else round(max(deadline - time.monotonic(), 0), 1)
        public = self._snapshots.public(table, self.presence, seconds_left)
        for viewer in [only] if only else list(self.presence.viewers):
            if table.admits(viewer.player):
                viewer.send(personal(public, table, viewer.player))
            else:
                viewer.dismiss(problem_of(not_admitted()))
                self.presence.remove(viewer)

    def tell(self, message: Message) -> None:
        """Send everyone a message that holds no secret."""
        for viewer in self.presence.viewers:
            viewer.send(message)

    @property
    def present(self) -> list[Person]:
        """The seated people who are connected. Without one, the game stands still."""
        return [person for person in self.table.seated if self.presence.is_here(person)]

    @property
    def deadline(self) -> float | None:
        """When the table stops waiting for a person's action, or for people to be ready."""
        table, seconds = self.table, None
        if table.pausing and len(table.seated) > 1:
            seconds = self.limits.summary_seconds
        elif table.person_at(table.turn):
            seconds = table.setup.turn_seconds
        if seconds is None or not self.present:
            return None
        return self._waiting_since + ANIMATION_SECONDS + seconds

    async def _save(self, after: Table) -> None:
        try:
            if after != self.table:
                after = await self.database.write(update_table, self.table, after)
        except StaleError:
            await self._reload()
            raise
        self._show(after)

    async def _reload(self) -> None:
        if stored := await self.database.read(load_table, self.table.code):
            self._show(stored)

    def _show(self, table: Table) -> None:
        if table.state != self.table.state:
            self._waiting_since = time.monotonic()
        self.table = table
        self.publish()


def not_admitted() -> RefusedError:
    """The refusal for someone who has left a private table, or been removed from a shared one."""
    return RefusedError("forbidden", "You are no longer at this table")
