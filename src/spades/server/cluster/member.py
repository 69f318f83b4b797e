"""This server among the others: it takes and gives up tables, and carries its rooms' notices."""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Callable

import psycopg
from sqlalchemy import Engine

from spades.app.tables.live.room import Room
from spades.server.cluster.peers import ClusterPeers
from spades.server.cluster.session import Notice, Session, open_session

CHECK_SECONDS = 0.5
"""How often a server looks for tables whose owner has died, or for a database that was down."""
REGROUP_SECONDS = 2
"""After the database comes back, the other servers have this long before they count as dead."""

log = logging.getLogger(__name__)


class Cluster:
    """A table's owner is the server that holds its lock, and has a viewer of it."""

    def __init__(self, engine: Engine, is_stopping: Callable[[], bool]) -> None:
        self.is_stopping = is_stopping
        self.owned: set[str] = set()
        self.servers: set[str] = set()
        """Those alive, with this one. Empty while the database is out of reach."""
        self.may_be_behind = False
        """Set when a change may have gone unheard, so that every table is checked."""
        self._engine = engine
        self._name = secrets.token_hex(6)
        self._links: dict[str, ClusterPeers] = {}
        self._outbox: defaultdict[str, list[Notice]] = defaultdict(list)
        self._to_consider: set[str] = set()
        self._has_work = asyncio.Event()
        self._is_check_due = False

    def link(self, room: Room) -> ClusterPeers:
        """Link a new room to the table's others."""
        link = self._links[room.table.code] = ClusterPeers(room, self)
        link.greet()
        return link

    def post(self, receiver: str, notice: Notice) -> None:
        """Queue a notice."""
        self._outbox[receiver].append(notice)
        self._has_work.set()

    def reconsider(self, code: str) -> None:
        """Take or give up a table, now that its viewers have changed."""
        self._to_consider.add(code)
        self._has_work.set()

    def forget(self, code: str) -> None:
        """Let go of a table that has left memory."""
        del self._links[code]
        self.reconsider(code)

    async def run(self) -> None:
        """Take part until cancelled, through any number of the database's restarts."""
        while True:
            try:
                async with (
                    open_session(self._engine, self._name) as session,
                    asyncio.TaskGroup() as tasks,
                ):
                    tasks.create_task(self._listen(session))
                    tasks.create_task(self._keep_time())
                    tasks.create_task(self._work(session))
            except* psycopg.Error as errors:
                if self.servers:
                    log.error("Lost the database, and waiting for it: %s", errors.exceptions[0])
            except* Exception:
                log.exception("This server is rejoining the others after a fault")
            self.owned, self.servers = set(), set()
            self._outbox.clear()
            await asyncio.sleep(CHECK_SECONDS)

    async def _listen(self, session: Session) -> None:
        async for sender, notice in session.receive():
            if link := self._links.get(notice["code"]):
                link.hear(sender, notice)

    async def _keep_time(self) -> None:
        while True:
            self._is_check_due = True
            self._has_work.set()
            await asyncio.sleep(CHECK_SECONDS)

    async def _work(self, session: Session) -> None:
        regrouped_at = time.monotonic() + REGROUP_SECONDS
        self.may_be_behind = True
        for link in self._links.values():
            link.greet()
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            if self._is_check_due:
                self._is_check_due = False
                await self._check(session, has_regrouped=time.monotonic() > regrouped_at)
            # A table is given up before that is announced, so that the hearer can take it at once.
            notices, self._outbox = self._outbox, defaultdict(list)
            await self._settle_owners(session)
            await session.send(notices)

    async def _check(self, session: Session, *, has_regrouped: bool) -> None:
        heard = {server for link in self._links.values() for server in link.servers}
        before, self.servers = self.servers, await session.servers()
        if has_regrouped and (dead := heard - self.servers):
            for link in self._links.values():
                link.drop(dead)
        # A server may have died between storing a change and announcing it.
        if self.may_be_behind or before - self.servers:
            self.may_be_behind = False
            for code, revision in (await session.revisions(self._links)).items():
                if code in self._links:
                    self._links[code].catch_up(revision)
        self._to_consider |= self._links.keys() - self.owned

    async def _settle_owners(self, session: Session) -> None:
        codes, self._to_consider = self._to_consider, set()
        wanted = {code for code in codes if self._has_viewers(code)}
        unwanted = (codes - wanted) & self.owned
        self.owned -= unwanted
        await session.unlock(unwanted)
        for code in await session.lock(wanted - self.owned):
            self.owned.add(code)
            if link := self._links.get(code):
                link.room.changed.set()

    def _has_viewers(self, code: str) -> bool:
        return code in self._links and bool(self._links[code].room.presence.viewers)
