"""What one table's rooms, on different servers, tell each other."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.tables.live.peers import Peers
from spades.app.tables.live.room import Room
from spades.app.tables.table import Table
from spades.server.cluster.moves import make_move, move_between
from spades.server.cluster.session import EVERYONE, Notice


class Member(Protocol):
    """What a room's link needs of its server: see `Cluster`."""

    owned: set[str]
    may_be_behind: bool
    is_stopping: Callable[[], bool]

    def post(self, receiver: str, notice: Notice) -> None: ...
    def reconsider(self, code: str) -> None: ...
    def forget(self, code: str) -> None: ...


class ClusterPeers(Peers):
    """Presence goes to every server, and the rest to those with a viewer of the table."""

    def __init__(self, room: Room, member: Member) -> None:
        self.room, self._member = room, member
        self._code = room.table.code
        self._players_at: dict[str, frozenset[PlayerId]] = {}
        self._following: set[asyncio.Task[None]] = set()

    @property
    def is_owner(self) -> bool:
        return self._code in self._member.owned

    @property
    def servers(self) -> Iterable[str]:
        """The other servers that have a viewer of the table."""
        return self._players_at.keys()

    def share_presence(self) -> None:
        # The players of a server that stops are lost with it, which is not their own fault.
        if not self._member.is_stopping():
            self._post_presence(EVERYONE)
        self._member.reconsider(self._code)

    def share_change(self, before: Table, after: Table) -> None:
        if self._players_at:
            self._share({"revision": after.revision, "move": move_between(before, after)})

    def share_message(self, text: str) -> None:
        self._share({"message": text})

    def close(self) -> None:
        self._member.forget(self._code)
        for task in self._following:
            task.cancel()

    def greet(self) -> None:
        """Say who is here, and ask the other servers who is there."""
        self._post_presence(EVERYONE, asks=True)

    def hear(self, sender: str, notice: Notice) -> None:
        """Act on another server's notice."""
        if "players" in notice:
            self._hear_presence(sender, notice)
        if "message" in notice:
            for viewer in self.room.presence.viewers:
                viewer.send_text(notice["message"])
        elif self.room.presence.viewers:
            move = notice.get("move")
            self.catch_up(notice["revision"], partial(make_move, move) if move else None)

    def catch_up(self, revision: int, step: Callable[[Table], Table] | None = None) -> None:
        """Bring the room to a stored revision, after any that it is already following."""
        if revision > self.room.table.revision:
            task = asyncio.create_task(self._follow(revision, step))
            self._following.add(task)
            task.add_done_callback(self._following.discard)

    def drop(self, servers: set[str]) -> None:
        """Count as away the players of servers that have died."""
        if lost := self._players_at.keys() & servers:
            for server in lost:
                self.room.presence.lost |= self._players_at.pop(server)
            self._show_presence([])

    def _hear_presence(self, sender: str, notice: Notice) -> None:
        is_new = notice["players"] and sender not in self._players_at
        self._players_at[sender] = frozenset(notice["players"])
        if not notice["players"]:
            del self._players_at[sender]
            self._member.reconsider(self._code)
        self._show_presence(notice["gone"])
        # The answer's revision makes up for any change that the sender was not told of.
        if is_new or notice["asks"]:
            self._post_presence(sender)

    def _show_presence(self, gone: list[PlayerId]) -> None:
        self.room.see_elsewhere(frozenset().union(*self._players_at.values()), gone)

    def _post_presence(self, receiver: str, *, asks: bool = False) -> None:
        presence = self.room.presence
        notice = {
            "code": self._code,
            "revision": self.room.table.revision,
            "players": list({viewer.player for viewer in presence.viewers}),
            "gone": list(presence.gone),
            "asks": asks,
        }
        self._member.post(receiver, notice)

    def _share(self, notice: Notice) -> None:
        for server in self._players_at:
            self._member.post(server, {"code": self._code, **notice})

    async def _follow(self, revision: int, step: Callable[[Table], Table] | None) -> None:
        try:
            await self.room.follow(revision, step)
        except RefusedError:
            self._member.may_be_behind = True
