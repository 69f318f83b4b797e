"""The store as a SQLite file."""

import sqlite3
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event

from spades.app.base.store.damage import read_json

FILE_NAME = "spades.db"


def open_sqlite(folder: Path, journal: str = "WAL") -> Engine:
    """The database in a data folder, made if need be. Several processes may share one."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / FILE_NAME
    # It holds the seeds of games under way, so it is not for other users of the machine.
    path.touch(mode=0o600)
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, hide_parameters=True, max_overflow=-1, json_deserializer=read_json)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        # A damaged text then spoils its own row, and not every query that meets it.
        connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        for pragma in (f"journal_mode = {journal}", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
