"""The database file: reads on any thread, and durable writes in groups on one."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from spades.rules.errors import SpadesError
from spades.server.errors import RefusedError
from spades.server.store.migrations import bring_up_to_date

FILE_NAME = "spades.db"

P = ParamSpec("P")
T = TypeVar("T")
_Job: TypeAlias = Callable[[Connection], Any]

log = logging.getLogger(__name__)


class Database:
    """The store in a data folder. Several servers may share one."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = folder / FILE_NAME
        # It holds the seeds of games under way, so it is not for other users of the machine.
        path.touch(mode=0o600)
        url = URL.create("sqlite", database=str(path))
        self._engine = create_engine(url, hide_parameters=True, max_overflow=-1)
        event.listen(self._engine, "connect", _configure)
        try:
            with self.transaction() as connection:
                bring_up_to_date(connection)
        except DBAPIError as error:
            raise SpadesError(f"{path}: {error.orig}") from None
        self._writer = ThreadPoolExecutor(1, "store")
        self._writing = self._engine.connect()
        self._waiting: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query off the event loop, on one consistent state of the store."""

        def run() -> T:
            with self.transaction("DEFERRED") as connection:
                return query(connection, *args, **kwargs)

        try:
            return await asyncio.to_thread(run)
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
    def transaction(self, mode: str = "IMMEDIATE") -> Iterator[Connection]:
        """A blocking transaction, committed unless the block raises."""
        with self._engine.connect() as connection, _transaction(connection, mode):
            yield connection

    def close(self) -> None:
        """Finish the write under way, and release the file."""
        self._writer.shutdown()
        self._writing.close()
        self._engine.dispose()

    async def _flush(self) -> None:
        # Changes that arrive during one commit share the next, and so its wait for the disk.
        while group := self._waiting:
            self._waiting = []
            outcomes = await asyncio.get_running_loop().run_in_executor(
                self._writer, self._commit, [job for job, _ in group]
            )
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    def _commit(self, jobs: list[_Job]) -> list[Any]:
        try:
            with _transaction(self._writing, "IMMEDIATE"):
                return [job(self._writing) for job in jobs]
        except Exception as error:
            if len(jobs) > 1:
                return [self._commit([job])[0] for job in jobs]
            return [_storage_error("save that", error) if isinstance(error, DBAPIError) else error]


@contextmanager
def _transaction(connection: Connection, mode: str) -> Iterator[None]:
    try:
        connection.exec_driver_sql(f"BEGIN {mode}")
        yield
        connection.commit()
    finally:
        connection.rollback()
        # A commit that fails can leave SQLite's transaction open, though SQLAlchemy's is closed.
        connection.connection.rollback()


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _storage_error(doing: str, error: DBAPIError) -> RefusedError:
    log.error("The store failed: %s", error.orig)
    return RefusedError(
        "storage",
        f"The server could not {doing} ({error.orig}). Nothing is lost: "
        "check that its disk has room, then try again.",
    )
