"""Transactions on the runtime's database: consistent reads, and durable writes in groups."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from spades.app.base.errors import RefusedError
from spades.app.base.store import dialect
from spades.app.base.store.faults import ADVICE, refusal_for
from spades.app.base.store.migrations import bring_up_to_date
from spades.rules.errors import SpadesError

P = ParamSpec("P")
T = TypeVar("T")


class _Write(NamedTuple):
    change: Callable[[Connection], Any]
    access: dialect.Access
    done: asyncio.Future[Any]
    is_bulk: bool


class Store:
    """Runs queries on the event loop. A runtime with threads overrides `run_read` and `run_commit`.

    `after_commit` is awaited before any write returns, for a runtime whose commits need a further
    step to be durable. If it raises, so do those writes.
    """

    def __init__(
        self, engine: Engine, after_commit: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        self._engine = engine
        self._after_commit = after_commit
        self._is_damaged = False
        try:
            with engine.connect() as connection, dialect.migrating(connection):
                bring_up_to_date(connection)
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            fault = dialect.fault_of(error)
            advice = f". {ADVICE[fault]}" if fault in ("damaged", "locked", "read-only") else ""
            raise SpadesError(f"{engine.url.database}: {cause}{advice}") from None
        self._waiting: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query on one consistent state of the store."""
        return await self.run_read(partial(self.read_now, query, *args, **kwargs))

    def read_now(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A blocking `read`, for a long one that the scheduler runs."""
        try:
            with self.transaction("read") as connection:
                return query(connection, *args, **kwargs)
        except DBAPIError as error:
            raise self._refusal(error, "read its data") from None

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Make a change, wholly or not at all, and return once it is on the disk.

        Writes take turns across every process, so a change may read and then write. It may be run
        twice, so it must touch nothing but the store.
        """
        return await self._queue(lambda connection: change(connection, *args, **kwargs), "write")

    async def write_concurrently(self, change: Callable[[Connection], T]) -> T:
        """Like `write`, but beside other processes' writes. Its updates must be conditional."""
        return await self._queue(change, "concurrent write")

    async def write_bulk(self, change: Callable[[Connection], T]) -> T:
        """Like `write`, for one of a long series. It does not make the store seem busy."""
        return await self._queue(change, "write", is_bulk=True)

    async def check_health(self, *, thorough: bool = False) -> None:
        """Raise unless the database answers and no damage has been found. `thorough` seeks it."""
        if not await self.read(dialect.is_whole if thorough else lambda _: True):
            self._is_damaged = True
        if self._is_damaged:
            raise RefusedError("storage", ADVICE["damaged"])

    @contextmanager
    def transaction(self, access: dialect.Access = "write") -> Iterator[Connection]:
        """A blocking transaction, committed unless the block raises."""
        with self._engine.connect() as connection, _transaction(connection, access):
            yield connection

    def connect_to_commit(self) -> AbstractContextManager[Connection]:
        """The connection for a group of writes. A busy runtime keeps one open."""
        return self._engine.connect()

    async def run_read(self, read: Callable[[], T]) -> T:
        """Run a blocking read. Several may be under way at once."""
        return read()

    async def run_commit(self, commit: Callable[[], T]) -> T:
        """Run a blocking commit. Only one is under way at a time."""
        return commit()

    async def gather_writes(self) -> None:
        """Called between commits while writes overlap. A pause here makes the next group larger."""

    def close(self) -> None:
        """Release the database."""
        self._engine.dispose()

    async def _queue(
        self, change: Callable[[Connection], T], access: dialect.Access, *, is_bulk: bool = False
    ) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(change, access, done, is_bulk))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return await done

    async def _flush(self) -> None:
        # Changes that arrive during one commit share the next, and so its wait for the disk.
        while group := self._waiting:
            self._waiting = []
            try:
                outcomes = await self.run_commit(partial(self._commit, group))
                if self._after_commit:
                    await self._after_commit()
            except Exception as error:
                outcomes = [error] * len(group)
            for (_, _, done, _), outcome in zip(group, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)
            if sum(not write.is_bulk for write in (*group, *self._waiting)) > 1:
                await self.gather_writes()

    def _commit(self, group: list[_Write]) -> list[Any]:
        takes_turn = any(write.access == "write" for write in group)
        access: dialect.Access = "write" if takes_turn else "concurrent write"
        try:
            with self.connect_to_commit() as connection, _transaction(connection, access):
                return [write.change(connection) for write in group]
        except DBAPIError as error:
            fault = dialect.fault_of(error)
            # A commit whose connection was lost may have been made, so it is never repeated.
            if fault in ("unreachable", "locked") or (len(group) == 1 and fault != "deadlock"):
                return [self._refusal(error, "save that")] * len(group)
        except Exception as error:
            if len(group) == 1:
                return [error]
        return [self._commit([write])[0] for write in group]

    def _refusal(self, error: DBAPIError, doing: str) -> RefusedError:
        self._is_damaged |= dialect.fault_of(error) == "damaged"
        return refusal_for(error, doing)


@contextmanager
def _transaction(connection: Connection, access: dialect.Access) -> Iterator[None]:
    try:
        _begin(connection, access)
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        # A failed commit can leave SQLite's transaction open, and SQLAlchemy's closed.
        if not connection.invalidated:
            connection.connection.rollback()
        raise


def _begin(connection: Connection, access: dialect.Access) -> None:
    try:
        dialect.begin(connection, access)
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
        # The connection was left over from before a restart of the database. This opens another.
        connection.rollback()
        dialect.begin(connection, access)
