from contextlib import ExitStack

import pytest

from tests.live_server import LiveServer
from tests.server.clients import Browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server for tests that neither stop it nor exhaust a limit of its address."""
    with LiveServer(tmp_path_factory.mktemp("data"), new_tables_per_minute=10_000) as server:
        yield server
        assert server.log == ""


@pytest.fixture
def visit(server):
    """Makes a new player, on the usual server or another."""
    with ExitStack() as stack:

        def visit(on=server):
            browser = Browser(on)
            stack.callback(browser.close)
            return browser

        yield visit
