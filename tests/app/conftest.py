import os
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from uuid import UUID

import pytest
from sqlalchemy import event

from spades.app.base.store.postgres import open_postgres
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from tests import postgres
from tests.app.harness import Host, Player


def pytest_collection_modifyitems(config, items):
    """A run on PostgreSQL leaves out the tests here that never meet it."""
    if postgres.VARIABLE in os.environ:
        here = [item for item in items if Path(__file__).parent in item.path.parents]
        needless = {item for item in here if "postgres_url" not in item.fixturenames}
        config.hook.pytest_deselected(items=list(needless))
        items[:] = [item for item in items if item not in needless]


@pytest.fixture(autouse=True)
def repeatable_luck(monkeypatch, request):
    """Each test gets the same deals and bots' seeds on every run."""
    rng = Random(request.node.name)
    monkeypatch.setattr("secrets.token_hex", lambda size=32: rng.randbytes(size).hex())
    monkeypatch.setattr("secrets.randbits", rng.getrandbits)
    monkeypatch.setattr("uuid.uuid4", lambda: UUID(int=rng.getrandbits(128), version=4))


@pytest.fixture(scope="session")
def emptied_database():
    if server := os.environ.get(postgres.VARIABLE):
        with postgres.reused_database(server) as emptied:
            yield emptied
    else:
        yield lambda: None


@pytest.fixture
def postgres_url(emptied_database):
    """As in tests/conftest.py, but the database may have its tables already."""
    return emptied_database()


@pytest.fixture
def new_engine(tmp_path, postgres_url):
    """Opens this test's database, again if need be."""

    def new_engine():
        if postgres_url:
            return open_postgres(postgres_url)
        engine = open_sqlite(tmp_path)
        # No test here cuts the power, so none waits for the disk.
        event.listen(
            engine, "connect", lambda sqlite, _: sqlite.execute("PRAGMA synchronous = OFF")
        )
        return engine

    return new_engine


@pytest.fixture
def new_store(new_engine):
    """Opens this test's store, again if need be."""
    return lambda: Store(new_engine())


@pytest.fixture
def start_host(new_store):
    """Starts an app on this test's store. Keywords change its limits."""
    with ExitStack() as stack:
        yield lambda **limits: stack.enter_context(closing(Host(new_store, **limits)))


@pytest.fixture
def host(start_host):
    return start_host()


@pytest.fixture
def visit(host):
    """Makes a new player, on the usual host or another."""
    return lambda on=host: Player(on)
