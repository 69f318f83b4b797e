"""Who is connected to a table, and how long the others have been away."""

import asyncio
from collections.abc import Iterable

from spades.app.base.caller import PlayerId
from spades.app.base.clock import Clock
from spades.app.base.messages import Message, Problem
from spades.app.tables.snapshots.encoding import SnapshotText
from spades.app.tables.table import Person


class Viewer:
    """One connection. Sending only queues, so a slow reader holds up nobody."""

    def __init__(self, player: PlayerId, backlog: int, *, takes_updates: bool = False) -> None:
        self.player = player
        self._takes_updates = takes_updates
        self._shown: SnapshotText | None = None
        self.outbox: asyncio.Queue[str | Problem] = asyncio.Queue(backlog)
        """Texts to send. A `Problem` is the last word before the connection closes for good."""
        self.overflowed = asyncio.Event()

    def send(self, message: Message) -> None:
        """Queue a message."""
        self._queue(message.model_dump_json())

    def send_text(self, text: str) -> None:
        """Queue a message that is already JSON."""
        self._queue(text)

    def show(self, snapshot: SnapshotText) -> None:
        """Queue a snapshot, or just its news for a client that takes updates."""
        self._queue(snapshot.after(self._shown) if self._takes_updates else snapshot.whole())
        self._shown = snapshot

    def dismiss(self, problem: Problem) -> None:
        """Queue the reason why this viewer must go."""
        self._queue(problem)

    def _queue(self, item: str | Problem) -> None:
        try:
            self.outbox.put_nowait(item)
        except asyncio.QueueFull:
            self.overflowed.set()


class Presence:
    """A person is here, away, or gone: away for longer than the grace period."""

    def __init__(self, clock: Clock, grace_seconds: float) -> None:
        self._clock = clock
        self.viewers: list[Viewer] = []
        self.elsewhere: frozenset[PlayerId] = frozenset()
        """The players who are connected through other processes."""
        self.lost: set[PlayerId] = set()
        """Those whose process has just died. The driver takes them from here."""
        self.last_left = self._clock.monotonic()
        self._grace_seconds = grace_seconds
        self._away_since: dict[PlayerId, float] = {}
        self.gone: set[PlayerId] = set()

    def add(self, viewer: Viewer) -> None:
        """Note a new connection."""
        if not self.here:
            # After an outage everybody gets the whole grace period, counted from the first back.
            self._away_since.clear()
        self.viewers.append(viewer)
        self._away_since.pop(viewer.player, None)
        self.gone.discard(viewer.player)

    def remove(self, viewer: Viewer) -> None:
        """Note a closed connection."""
        self.viewers.remove(viewer)
        self.last_left = self._clock.monotonic()

    def set_elsewhere(self, players: frozenset[PlayerId], gone: Iterable[PlayerId]) -> None:
        """Note who is connected through other processes, and whom those count as gone."""
        if not self.here:
            self._away_since.clear()
        self.elsewhere = players
        for player in players:
            self._away_since.pop(player, None)
        self.gone = self.gone.union(gone) - self.here

    @property
    def here(self) -> set[PlayerId]:
        """The players who have a connection open."""
        return {viewer.player for viewer in self.viewers} | self.elsewhere

    def is_gone(self, person: Person) -> bool:
        """Whether a person's grace period has run out."""
        return person.player in self.gone

    def next_expiry(self, people: Iterable[Person]) -> float | None:
        """When the next grace period runs out."""
        return min(self._expiries(people).values(), default=None)

    def expire(self, people: Iterable[Person]) -> None:
        """Count as gone those whose grace period has run out."""
        now = self._clock.monotonic()
        self.gone |= {player for player, at in self._expiries(people).items() if at <= now}

    def _expiries(self, people: Iterable[Person]) -> dict[PlayerId, float]:
        now, here = self._clock.monotonic(), self.here
        return {
            person.player: self._away_since.setdefault(person.player, now) + self._grace_seconds
            for person in people
            if person.player not in here and not self.is_gone(person)
        }
