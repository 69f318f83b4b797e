"""A table in memory. Every change goes through `Room.change`: write, then tell."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from math import inf

from spades.app.base.caller import PlayerId
from spades.app.base.clock import Clock
from spades.app.base.errors import RefusedError, StaleError, problem_of
from spades.app.base.limits import Limits
from spades.app.base.messages import Message
from spades.app.base.store.store import Store
from spades.app.players.profiles import blind_nil_offers
from spades.app.tables.live.peers import Peers
from spades.app.tables.live.presence import Presence, Viewer
from spades.app.tables.play import BlindNilOffers
from spades.app.tables.queries import is_move, load_table, revision_of, update_table
from spades.app.tables.snapshots.encoding import SnapshotEncoder
from spades.app.tables.table import Person, Status, Table

LAST_TRICK_SECONDS = 5
"""The page may still be showing a hand's last trick for this long after it is scored."""
CATCH_UP_SECONDS = 15
"""A turn's timer starts when its player has `Seen` the plays before it, or else after this long."""


class Room:
    """The latest stored state of a table, and the connections that are watching it."""

    def __init__(
        self, table: Table, store: Store, clock: Clock, limits: Limits, invite_url: str | None
    ) -> None:
        self.table = table
        self.store = store
        self.clock = clock
        self.limits = limits
        self.presence = Presence(clock, limits.grace_seconds)
        self.peers = Peers()
        self.changed = asyncio.Event()
        self.instant_reply: Callable[[Table], Table | None] = lambda _: None
        """The table after a bot's next move, if that is so quick that it can share a commit."""
        self._encoder = SnapshotEncoder(invite_url)
        self._lock = asyncio.Lock()
        self._waiting_since = self.clock.monotonic()

    async def change(self, step: Callable[[Table], Table]) -> None:
        """Apply a step, store the result, and only then show it. A step refuses by raising."""
        async with self._lock:
            await self._apply(step)

    async def deal(self, step: Callable[[Table, BlindNilOffers], Table]) -> None:
        """Like `change`, for a step that deals and so needs the players' blind nil settings."""
        async with self._lock:
            players = [person.player for person in self.table.seated]
            offers = await self.store.read(blind_nil_offers, players)
            await self._apply(lambda table: step(table, offers))

    async def refresh(self) -> None:
        """Catch up with the store, which another server may have changed."""
        async with self._lock:
            if await self.store.read(revision_of, self.table.code) != self.table.revision:
                await self._reload()

    async def follow(self, revision: int, step: Callable[[Table], Table] | None) -> None:
        """Show a revision that another process has stored. `step` makes it from the one before."""
        async with self._lock:
            if step and revision == self.table.revision + 1:
                self._show(step(self.table))
            elif revision > self.table.revision:
                await self._reload()

    def see_elsewhere(self, players: frozenset[PlayerId], gone: Iterable[PlayerId]) -> None:
        """Show who is connected through other processes."""
        before = self.presence.here, self.presence.gone
        if not self.present:
            self._waiting_since = self.clock.monotonic()
        self.presence.set_elsewhere(players, gone)
        if (self.presence.here, self.presence.gone) != before:
            self.publish()

    def attach(self, viewer: Viewer) -> None:
        """Show the table to a new connection, now and after every change."""
        self._make_room_for(viewer.player)
        if not self.present:
            self._waiting_since = self.clock.monotonic()
        self.presence.add(viewer)
        self.peers.share_presence()
        self.publish(None if self.table.person_of(viewer.player) else viewer)

    def detach(self, viewer: Viewer) -> None:
        """Forget a connection."""
        if viewer in self.presence.viewers:
            self.presence.remove(viewer)
            self.peers.share_presence()
            self.changed.set()
            if self.table.person_of(viewer.player):
                self.publish()

    def idle_out(self) -> None:
        """Leave memory now, unless someone connects first."""
        self.presence.last_left = -inf
        self.changed.set()

    @property
    def is_idling_out(self) -> bool:
        """Whether it is about to leave memory."""
        return self.presence.last_left == -inf and not self.presence.viewers

    def publish(self, only: Viewer | None = None) -> None:
        """Send each viewer, or just one, the table as they may see it."""
        self.changed.set()
        table, deadline = self.table, self.deadline
        seconds_left = (
            None if deadline is None else round(max(deadline - self.clock.monotonic(), 0), 1)
        )
        viewers = [only] if only else list(self.presence.viewers)
        admitted = {viewer.player for viewer in viewers if table.admits(viewer.player)}
        here, gone = self.presence.here, self.presence.gone
        snapshots = self._encoder.encode(table, admitted, here, gone, seconds_left)
        for viewer in viewers:
            if viewer.player in admitted:
                viewer.show(snapshots[viewer.player])
            else:
                self._dismiss(viewer, not_admitted())

    def tell(self, message: Message) -> None:
        """Send everyone a message that holds no secret."""
        for viewer in self.presence.viewers:
            viewer.send(message)
        self.peers.share_message(message.model_dump_json())

    @property
    def present(self) -> list[Person]:
        """The seated people who are connected. Without one, the game stands still."""
        here = self.presence.here
        return [person for person in self.table.people if person.seat and person.player in here]

    @property
    def awaits_return(self) -> bool:
        """Someone away after a game may be reviewing it, so only the host deals without them."""
        return self.table.is_over and len(self.present) < len(self.table.seated)

    @property
    def is_overdue(self) -> bool:
        """Whether the table has stood as it is for the grace period."""
        return self.clock.monotonic() >= self._waiting_since + self.limits.grace_seconds

    @property
    def deadline(self) -> float | None:
        """When the table stops waiting for a person's action, or for people to be ready."""
        table = self.table
        if table.status is Status.FINISHED or self.awaits_return:
            return None
        if table.pausing and table.shared and len(table.seated) > 1:
            seconds = LAST_TRICK_SECONDS + self.limits.summary_seconds
        elif table.setup.turn_seconds and table.person_at(table.turn):
            catch_up = 0 if table.seen == table.state else CATCH_UP_SECONDS
            seconds = catch_up + table.setup.turn_seconds
        else:
            return None
        return self._waiting_since + seconds if self.present else None

    def _make_room_for(self, player: PlayerId) -> None:
        """Onlookers can fill a table, but never shut out its players or its host."""
        viewers, person = self.presence.viewers, self.table.person_of(player)
        own = [viewer for viewer in viewers if viewer.player == player]
        has_place = person and (
            person.seat or person.id in (self.table.host, self.table.absent_host)
        )
        if len(own) >= self.limits.connections_per_player:
            # The oldest goes, since it may be a dead socket that nobody can close.
            self._dismiss(own[0], RefusedError("limit", "This table is open in too many tabs"))
        elif len(viewers) >= self.limits.connections_per_table and not has_place:
            raise RefusedError("limit", "This table has as many connections as it can take")

    def _dismiss(self, viewer: Viewer, reason: RefusedError) -> None:
        viewer.dismiss(problem_of(reason))
        self.presence.remove(viewer)
        self.peers.share_presence()

    async def _apply(self, step: Callable[[Table], Table]) -> None:
        before = self.table.but(changed_at=self.clock.now())
        after = step(before)
        if after == before:
            return self.publish()
        tables = [after.but(revision=before.revision + 1)]
        while is_move(before, tables[-1]) and (reply := self.instant_reply(tables[-1])):
            tables.append(reply.but(revision=reply.revision + 1))
        write = self.store.write_concurrently if is_move(before, tables[-1]) else self.store.write
        try:
            await write(partial(update_table, before=before, after=tables[-1], changes=len(tables)))
        except StaleError:
            await self._reload()
            if self.table.revision == before.revision:
                raise
            # Another process saved first. The step itself says whether it still holds.
            return await self._apply(step)
        # The page animates from one snapshot to the next, so each change is shown.
        for earlier, later in pairwise([before, *tables]):
            self.peers.share_change(earlier, later)
            self._show(later)
        return None

    async def _reload(self) -> None:
        if stored := await self.store.read(load_table, self.table.code):
            self._show(stored)
        else:
            # It was deleted with its player. Were anyone to stay, its chores would fail for ever.
            self._show(self.table.but(people=(), host=None, absent_host=None, shared=False))

    def _show(self, table: Table) -> None:
        now = self.clock.monotonic()
        if table.state != self.table.state:
            self._waiting_since = now
        elif table.seen != self.table.seen:
            self._waiting_since = min(now, self._waiting_since + CATCH_UP_SECONDS)
        self.table = table
        self.publish()


def not_admitted() -> RefusedError:
    """The refusal for someone who has left a private table, or been removed from a shared one."""
    return RefusedError("forbidden", "You are no longer at this table")
