from contextlib import ExitStack, closing

import pytest
from sqlalchemy import event

from spades.app.store.postgres import open_postgres
from spades.app.store.sqlite import open_sqlite
from spades.app.store.store import Store
from tests.app.harness import Host, Player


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
