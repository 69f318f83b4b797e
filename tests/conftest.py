import os

import pytest

from tests import postgres


@pytest.fixture
def postgres_url():
    """An empty PostgreSQL database under `python -m tests.postgres pytest`, and otherwise None."""
    if server := os.environ.get(postgres.VARIABLE):
        with postgres.new_database(server) as url:
            yield url
    else:
        yield None


@pytest.fixture
def ann(visit):
    """A new player. Each folder's `visit` makes its own kind."""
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
