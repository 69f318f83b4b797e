from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, text

from spades import CLASSIC, SpadesError
from spades.app.store.migrations import REVISIONS, migrate
from spades.app.store.schema import metadata
from spades.app.store.sqlite import FILE_NAME, open_sqlite
from spades.app.store.store import Store
from spades.app.store.tables import load_table

FIRST_VERSION_ROWS = [
    """INSERT INTO games VALUES ('g', 'ABCDEF', 1, 'play', '{}', 'seed', 'look 3 blind',
    '{"N": "expert", "E": "casual", "S": "expert", "W": "casual"}', 1.0, NULL, 1,
    '{"NS": 0, "EW": 0}', NULL)""",
    "INSERT INTO sitters VALUES ('g', 0, 'ann', 'Ann', 'S')",
    """INSERT INTO tables VALUES ('ABCDEF', 3, 'play', '{"code": "ABCDEF", "setup": {"rules": {},
    "partner_level": "expert", "opponent_level": "casual", "turn_seconds": null,
    "hints_allowed": false, "fixed_bots": false}, "people": [{"id": 1, "player": "ann",
    "name": "Ann", "seat": "S"}], "host": 1, "shared": false, "kind": "play", "joined": 1,
    "removed": [], "state": 4, "pausing": false, "ready": [], "waivers": ["S"]}', 'g', 2.0)""",
]


def store_at(folder, revision, statements=()):
    engine = create_engine(f"sqlite:///{folder / FILE_NAME}")
    with engine.begin() as connection:
        migrate(connection, revision)
        for statement in statements:
            connection.exec_driver_sql(statement)
    engine.dispose()


@pytest.mark.parametrize("revision", [None, *REVISIONS])
def test_a_new_store_and_every_older_one_end_with_the_same_schema(tmp_path, revision):
    if revision:
        store_at(tmp_path, revision)
    with closing(Store(open_sqlite(tmp_path))) as store, store.transaction() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == REVISIONS[-1]
        assert compare_metadata(context, metadata) == []


def test_a_game_stored_by_the_first_version_still_opens(tmp_path):
    store_at(tmp_path, REVISIONS[0], FIRST_VERSION_ROWS)
    with closing(Store(open_sqlite(tmp_path))) as store, store.transaction() as connection:
        table = load_table(connection, "ABCDEF")
    assert table.setup.rules == CLASSIC
    assert table.match.game.hand.progress.bids == {"S": 3, "W": "blind"}
    assert (table.state, table.waivers, table.people[0].name) == (4, {"S"}, "Ann")


def test_a_store_from_a_newer_version_is_refused(tmp_path):
    with closing(Store(open_sqlite(tmp_path))) as store, store.transaction() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SpadesError, match="newer version"):
        Store(open_sqlite(tmp_path))
