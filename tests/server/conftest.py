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


@pytest.fixture
def ann(visit):
    return visit()


@pytest.fixture
def ben(visit):
    return visit()


@pytest.fixture
def seat_two():
    """Seats Ann, the host, at South and Ben at West, and returns their tabs."""

    def seat_two(ann, ben, *, start=True, **choices):
        host = ann.open(ann.new_table(shared=True, name="Ann", **choices))
        guest = ben.join(host.code, "Ben", "W")
        host.until(lambda table: len(table["people"]) == 2)
        if start:
            host.step("start")
            guest.until(lambda table: table["game"])
        return host, guest

    return seat_two
