"""A database that fails is named for its real cause."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from spades import SpadesError
from spades.app.base.store.sqlite import FILE_NAME, open_sqlite

PAD = {"names": list("ABCD"), "rules": {}}


@pytest.fixture
def new_engine(tmp_path):
    """Always SQLite, and with no patience for a lock."""

    def new_engine():
        engine = open_sqlite(tmp_path)
        event.listen(engine, "connect", lambda sqlite, _: sqlite.execute("PRAGMA busy_timeout = 0"))
        return engine

    return new_engine


def test_a_locked_database_is_said_to_be_locked(ann, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        message = ann.refusal("add_pad", **PAD)["message"]
        assert "another program has locked the database" in message
        assert "disk" not in message
    assert ann.call("add_pad", **PAD)["id"]


@pytest.mark.parametrize("is_sought", [True, False])
def test_a_zeroed_page_is_called_damage_and_fails_the_health_check(host, ann, tmp_path, is_sought):
    ann.call("add_pad", **PAD)
    host.run(host.app.store.check_health(thorough=True))
    host.app.store.close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        (page,) = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name='pads'"
        ).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    host.restart()

    if not is_sought:
        message = ann.refusal("get_home")["message"]
        assert "The database is damaged" in message
        assert "Nothing is lost" not in message
    with pytest.raises(SpadesError, match="restore a backup"):
        host.run(host.app.store.check_health(thorough=is_sought))
