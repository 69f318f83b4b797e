"""A phone's store as a backup. The file is untrusted, so it is read in a copy, within bounds."""

import base64
import logging
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from sqlalchemy import event
from sqlalchemy.exc import DBAPIError

from spades.app.base.belongings import Owner
from spades.app.base.caller import PHONE_PLAYER
from spades.app.base.errors import RefusedError
from spades.app.base.store.dialect import is_whole
from spades.app.base.store.migrations import REVISIONS
from spades.app.base.store.sqlite import FILE_NAME, open_sqlite
from spades.app.base.store.store import Store
from spades.app.belongings.backup_file import NEWER, Content, gather
from spades.app.belongings.messages import Omission

_FIRST_PHONE_REVISION = "0006"
_MOST_STEPS_A_BYTE = 50
_STEPS_A_CHECK = 10_000
_LONGEST_DEFAULT = 20
_FOREIGN_PARTS = f"""
    SELECT count(*) FROM sqlite_master AS part
    WHERE type NOT IN ('table', 'index') OR NOT rootpage OR type = 'table' AND EXISTS (
        SELECT 1 FROM pragma_table_xinfo(part.name)
        WHERE hidden OR length(dflt_value) > {_LONGEST_DEFAULT}
    )
"""
"""Triggers, views, virtual tables, computed columns and long defaults make a small file do much."""

log = logging.getLogger(__name__)


def read_store(data: str, owner: Owner) -> tuple[Content, list[Omission]]:
    """The things of the one player of a SQLite file, which is given in base64."""
    damaged = RefusedError("invalid", "This file of games is damaged or cut short")
    try:
        content = base64.b64decode(data, validate=True)
    except ValueError:
        raise damaged from None
    checks = iter(range(len(content) * _MOST_STEPS_A_BYTE // _STEPS_A_CHECK))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, FILE_NAME).write_bytes(content)
        engine = open_sqlite(Path(folder), "MEMORY")

        @event.listens_for(engine, "connect")
        def distrust(database: sqlite3.Connection, _: object) -> None:
            database.execute("PRAGMA trusted_schema = OFF")
            database.set_progress_handler(lambda: next(checks, None) is None, _STEPS_A_CHECK)

        try:
            with engine.connect() as connection:
                if connection.exec_driver_sql(_FOREIGN_PARTS).scalar() or not is_whole(connection):
                    raise damaged
                revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version")
                if revision.scalar() not in REVISIONS[REVISIONS.index(_FIRST_PHONE_REVISION) :]:
                    raise RefusedError("invalid", NEWER)
                # A backup holds no tallies, and a migration would replay games to correct them.
                connection.exec_driver_sql("UPDATE history SET tally = NULL")
            with closing(Store(engine)) as store, store.transaction("read") as connection:
                phone = replace(owner, player=PHONE_PLAYER, is_personal=True)
                found = gather(connection, phone, "")
        except RefusedError:
            raise
        # A column may hold any type here, which fails as the row is fetched.
        except (DBAPIError, sqlite3.Error, ValueError, TypeError) as error:
            log.warning("A phone's store could not be read (%s)", type(error).__name__)
            raise damaged from None
        finally:
            engine.dispose()
    if not any(found[0].sections.values()):
        raise RefusedError("invalid", "This file holds none of a phone’s games")
    return found
