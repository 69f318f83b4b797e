import os
import random
import sys
import tempfile
import time
from datetime import datetime
from importlib import import_module
from pathlib import Path

import pytest

from tests import postgres

START = datetime(2027, 1, 15, 12)
"""Where the clock stands as the tests begin: at noon, so that no run sees the date change."""


def pytest_configure(config):
    scratch = tempfile.TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    os.environ["SPADES_TEST_LUCK"] = str(Path(scratch.name, "luck"))
    restart_luck("collection")
    # The tests start many Pythons, and each would compile Spades and its libraries again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    fixed = str(Path(__file__).with_name("fixed"))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [fixed, os.getenv("PYTHONPATH")]))
    os.environ["SPADES_TEST_TIME_SHIFT"] = str(START.timestamp() - time.time_ns() / 1e9)
    import_module("tests.fixed.sitecustomize")


def restart_luck(name):
    """Make the coming deals and bots' seeds depend on a name alone."""
    luck = Path(os.environ["SPADES_TEST_LUCK"])
    luck.write_text(name, encoding="utf-8")
    for deal in luck.parent.glob("deal-*"):
        deal.unlink()
    random.seed(name)


def pytest_runtest_setup(item):
    restart_luck(item.name)


@pytest.fixture
def new_postgres_url():
    """An empty PostgreSQL database under `python -m tests.postgres pytest`, and otherwise None."""
    if server := os.environ.get(postgres.VARIABLE):
        with postgres.new_database(server) as url:
            yield url
    else:
        yield None


@pytest.fixture
def postgres_url(new_postgres_url):
    return new_postgres_url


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
