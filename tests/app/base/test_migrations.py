import json
import sqlite3
from contextlib import closing
from datetime import date
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import Column, Text, select, text

from spades import CLASSIC, Rules, Seat, SpadesError
from spades.app.base.store import migrations
from spades.app.base.store.dialect import migrating
from spades.app.base.store.migrations import REVISIONS, migrate
from spades.app.base.store.schema import metadata
from spades.app.base.store.sqlite import FILE_NAME, open_sqlite
from spades.app.base.store.store import Store
from spades.app.daily.scores import count_players
from spades.app.tables.queries import load_table
from spades.coach.statistics import tally_game
from tests.released.test_version_1 import fixture
from tests.support import act, deal, random_game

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


@pytest.fixture
def postgres_url(new_postgres_url):
    """These tests begin with no tables, and leave them changed."""
    return new_postgres_url


def store_at(engine, revision, statements=()):
    with engine.connect() as connection, migrating(connection):
        migrate(connection, revision)
        for statement in statements:
            connection.exec_driver_sql(statement)
    engine.dispose()


@pytest.mark.parametrize("revision", [None, *REVISIONS])
def test_a_new_store_and_every_older_one_end_with_the_same_schema(new_engine, new_store, revision):
    if revision:
        store_at(new_engine(), revision)
    with closing(new_store()) as store, store.transaction() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == REVISIONS[-1]
        assert compare_metadata(context, metadata) == []


def test_a_game_stored_by_the_first_version_still_opens(new_engine, new_store):
    store_at(new_engine(), REVISIONS[0], FIRST_VERSION_ROWS)
    with closing(new_store()) as store, store.transaction() as connection:
        table = load_table(connection, "ABCDEF")
    assert table.setup.rules == CLASSIC
    assert table.match.game.hand.progress.bids == {"S": 3, "W": "blind"}
    assert (table.state, table.looked, table.people[0].name) == (4, {"S"}, "Ann")


def test_daily_results_are_counted_when_the_counts_are_introduced(new_engine, new_store):
    results = [("ann", 90, "false"), ("ben", 90, "false"), ("cy", 10, "false"), ("di", 99, "true")]
    insert = "INSERT INTO dailies (player, score, restored, day, on_time) VALUES ('{}', {}, {}, "
    store_at(new_engine(), "0005", [insert.format(*one) + "'2027-01-01', true)" for one in results])
    with closing(new_store()) as store, store.transaction() as connection:
        counts = [count_players(connection, date(2027, 1, 1), above) for above in (None, 10)]
    assert counts == [3, 2]


def test_a_store_from_a_newer_version_is_refused(new_store):
    with closing(new_store()) as store, store.transaction() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SpadesError, match="newer version"):
        new_store()


class TestANewMigrationOnTheReleasedStore:
    @pytest.fixture
    def upgrade(self, tmp_path, monkeypatch):
        """Opens the released store with one more migration, and returns its rows' counts."""

        def counts():
            with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
                names = ("games", "sitters", "tables", "members", "history", "reviews")
                queries = [*names, "dailies WHERE game_id IS NOT NULL"]
                return [
                    database.execute(f"SELECT count(*) FROM {q}").fetchone()[0] for q in queries
                ]

        def upgrade(change):
            monkeypatch.setattr(migrations, "REVISIONS", [*REVISIONS, "next"])
            monkeypatch.setattr(
                migrations, "migrate", lambda on: change(Operations(MigrationContext.configure(on)))
            )
            return Store(open_sqlite(tmp_path))

        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
            database.executescript(fixture("store.sql"))
        before = counts()
        assert all(before)
        yield upgrade
        assert counts() == before

    def test_rebuilding_tables_keeps_the_rows_that_refer_to_them(self, upgrade):
        def rebuild(op):
            for name in ("games", "tables"):
                with op.batch_alter_table(name, recreate="always") as batch:
                    batch.add_column(Column("extra", Text))

        with closing(upgrade(rebuild)) as store, store.transaction() as connection:
            assert connection.scalar(text("SELECT count(extra) FROM games")) == 0
            assert connection.scalar(text("PRAGMA foreign_keys")) == 1

    def test_one_that_leaves_orphans_is_undone(self, upgrade):
        with pytest.raises(SpadesError, match="nothing was changed"):
            upgrade(lambda op: op.execute("DELETE FROM games"))


def test_statistics_that_were_miscounted_are_counted_again(new_engine, new_store):
    rules = Rules(team_bidding=True, throw_in=True, hand_limit=1)
    played = random_game(rules, Random(1))
    thrown_in = act(deal(rules, S="AKQJT98765432..."), "nil throw-in")
    stored = {
        "seeded": ("play", played.seed, "NULL", played.actions),
        "dealt": ("import", "", f"'{' '.join(thrown_in.deck)}'", thrown_in.actions),
        "damaged": ("play", "seed", "NULL", ["nonsense"]),
    }
    rows = []
    for name, (kind, seed, deals, actions) in stored.items():
        rows += [
            "INSERT INTO games (id, number, kind, rules, seed, deals, actions, levels, started_at,"
            f" hands, scores) VALUES ('{name}', 1, '{kind}', '{json.dumps(rules.changes())}',"
            f" '{seed}', {deals}, '{' '.join(map(str, actions))}', '{{}}', 1, 1, '{{}}')",
            f"INSERT INTO history VALUES ('ann', '{name}', '{kind}', 'S', 1, '', 'casual', false,"
            """ NULL, '{"nil made": 1}', NULL)""",
        ]
    store_at(new_engine(), "0006", rows)
    with closing(new_store()) as store, store.transaction() as connection:
        query = select(*metadata.tables["history"].c["game_id", "tally"])
        assert dict(connection.execute(query).all()) == {
            "seeded": tally_game(played, Seat.SOUTH),
            "dealt": {"aces 52 4 13 1": 1, "spades 52 13 13 13": 1},
            "damaged": {"nil made": 1},
        }
