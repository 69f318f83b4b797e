"""Transactions on the host's database: consistent reads, and durable writes in groups."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from spades.app.errors import RefusedError
from spades.app.store.migrations import bring_up_to_date
from spades.rules.errors import SpadesError

P = ParamSpec("P")
T = TypeVar("T")
_Change: TypeAlias = Callable[[Connection], Any]

log = logging.getLogger(__name__)


class Store:
    """Runs queries on the event loop. A host with threads overrides `run_read` and `run_commit`.

    `after_commit` is awaited before any write returns, for a host whose commits need a further
    step to be durable. If it raises, so do those writes.
    """

    def __init__(
        self, engine: Engine, after_commit: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        self._engine = engine
        self._after_commit = after_commit
        try:
            with self.transaction() as connection:
                bring_up_to_date(connection)
        except DBAPIError as error:
            raise SpadesError(f"{engine.url.database}: {error.orig}") from None
        self._waiting: list[tuple[_Change, asyncio.Future[Any]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query on one consistent state of the store."""

        def run() -> T:
            with self.transaction(writes=False) as connection:
                return query(connection, *args, **kwargs)

        try:
            return await self.run_read(run)
        except DBAPIError as error:
            raise _storage_error("read its data", error) from None

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Make a change, wholly or not at all, and return once it is on the disk.

        The change may be run twice, so it must touch nothing but the store.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: change(connection, *args, **kwargs), done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return await done

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[Connection]:
        """A blocking transaction, committed unless the block raises."""
        with self._engine.connect() as connection:
            try:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN DEFERRED")
                yield connection
                connection.commit()
            finally:
                connection.rollback()
                # A failed commit can leave SQLite's transaction open, and SQLAlchemy's closed.
                connection.connection.rollback()

    async def run_read(self, read: Callable[[], T]) -> T:
        """Run a blocking read. Several may be under way at once."""
        return read()

    async def run_commit(self, commit: Callable[[], T]) -> T:
        """Run a blocking commit. Only one is under way at a time."""
        return commit()

    def close(self) -> None:
        """Release the database."""
        self._engine.dispose()

    async def _flush(self) -> None:
        # Changes that arrive during one commit share the next, and so its wait for the disk.
        while group := self._waiting:
            self._waiting = []
            try:
                outcomes = await self.run_commit(partial(self._commit, [one for one, _ in group]))
                if self._after_commit:
                    await self._after_commit()
            except Exception as error:
                outcomes = [error] * len(group)
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    def _commit(self, changes: list[_Change]) -> list[Any]:
        try:
            with self.transaction() as connection:
                return [change(connection) for change in changes]
        except Exception as error:
            if len(changes) > 1:
                return [self._commit([change])[0] for change in changes]
            return [_storage_error("save that", error) if isinstance(error, DBAPIError) else error]


def _storage_error(doing: str, error: DBAPIError) -> RefusedError:
    log.error("The store failed: %s", error.orig)
    return RefusedError(
        "storage",
        f"The server could not {doing} ({error.orig}). Nothing is lost: "
        "check that its disk has room, then try again.",
    )
