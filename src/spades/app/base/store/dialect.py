"""All that differs between SQLite and PostgreSQL. Every other query is the same on both."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from typing import Any, Literal, TypeAlias

from sqlalchemy import Connection, Table
from sqlalchemy.exc import DBAPIError, OperationalError

Access: TypeAlias = Literal["read", "write", "concurrent write"]
"""Writes take turns, across every process. A concurrent write need not wait for its turn."""
Fault: TypeAlias = Literal["damaged", "full", "locked", "unreachable", "read-only", "deadlock"]

_BEGIN: dict[str, dict[Access, str]] = {
    "sqlite": {
        "read": "BEGIN DEFERRED",
        "write": "BEGIN IMMEDIATE",
        "concurrent write": "BEGIN IMMEDIATE",
    },
    "postgresql": {
        "read": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        "write": "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(7213, 0)",
        "concurrent write": "BEGIN ISOLATION LEVEL READ COMMITTED",
    },
}
_FAULTS: dict[Fault, tuple[str, ...]] = {
    # The starts of SQLite's error names, and of PostgreSQL's SQLSTATE codes.
    "damaged": ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
    "full": ("SQLITE_FULL", "SQLITE_IOERR", "53100"),
    "locked": ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03"),
    "unreachable": ("08", "57P", "53300"),
    "read-only": ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM", "25006", "42501"),
    "deadlock": ("40P01",),
}


def begin(connection: Connection, access: Access) -> None:
    """Begin a transaction."""
    connection.exec_driver_sql(_BEGIN[connection.dialect.name][access])


def upsert(connection: Connection, table: Table, row: Mapping[str, object]) -> None:
    """Insert a row, or else set these columns of the row that has its primary key."""
    statement = _insert(connection, table)
    changes = {name: statement.excluded[name] for name in row if not table.c[name].primary_key}
    connection.execute(statement.on_conflict_do_update(table.primary_key, set_=changes), row)


def insert_if_new(connection: Connection, table: Table, row: Mapping[str, object]) -> bool:
    """Insert a row unless one has its key, and return whether it did."""
    statement = _insert(connection, table).on_conflict_do_nothing().returning(*table.primary_key)
    return connection.execute(statement, row).first() is not None


@contextmanager
def migrating(connection: Connection) -> Iterator[None]:
    """A transaction in which tables can be rebuilt.

    SQLite rebuilds a table by dropping it, which with foreign keys on would delete every row that
    refers to it. So they are off, and the connection is not used again.
    """
    try:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        begin(connection, "write")
        yield
        connection.commit()
    finally:
        connection.invalidate()


def count_orphans(connection: Connection) -> int:
    """How many rows refer to a row that is missing. PostgreSQL never allows one."""
    if connection.dialect.name != "sqlite":
        return 0
    return len(connection.exec_driver_sql("PRAGMA foreign_key_check").all())


def is_whole(connection: Connection) -> bool:
    """Read all of a SQLite file for damage. PostgreSQL has its own tools for that."""
    if connection.dialect.name != "sqlite":
        return True
    return connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok"


def fault_of(error: DBAPIError) -> Fault | None:
    """What is wrong with the database itself, if that is why a statement failed."""
    code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
    cannot_connect = (
        isinstance(error, OperationalError) and hasattr(error.orig, "pgconn") and not code
    )
    if error.connection_invalidated or cannot_connect:
        return "unreachable"
    return next((fault for fault, codes in _FAULTS.items() if str(code).startswith(codes)), None)


def _insert(connection: Connection, table: Table) -> Any:  # noqa: ANN401
    # Only the dialect in use is imported, since PostgreSQL's would slow every start.
    return import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table)
