"""Bring a store's schema up to date. A file under versions/ is named `REVISION_what.py`."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from spades.app.base.features import load_features
from spades.app.base.store.dialect import count_orphans
from spades.app.base.store.schema import metadata
from spades.rules.errors import SpadesError

_FOLDER = Path(__file__).parent
REVISIONS = sorted(path.name.partition("_")[0] for path in _FOLDER.glob("versions/[0-9]*.py"))


def bring_up_to_date(connection: Connection) -> None:
    """Create or upgrade the schema. Alembic is slow to import, so only an upgrade loads it."""
    load_features()
    if not inspect(connection).has_table("alembic_version"):
        metadata.create_all(connection)
        connection.execute(text("CREATE TABLE alembic_version (version_num TEXT PRIMARY KEY)"))
        connection.execute(text("INSERT INTO alembic_version VALUES (:v)"), {"v": REVISIONS[-1]})
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision not in REVISIONS:
        raise SpadesError("The store was written by a newer version of Spades: upgrade it")
    if revision != REVISIONS[-1]:
        orphans = count_orphans(connection)
        migrate(connection)
        if count_orphans(connection) > orphans:
            raise SpadesError("The upgrade would have broken the store, so nothing was changed")


def migrate(connection: Connection, revision: str = "head") -> None:
    """Run the migrations up to a revision, inside the connection's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
