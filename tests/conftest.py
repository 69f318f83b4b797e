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
