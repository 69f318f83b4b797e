"""A row that cannot be read costs only the game, table or pad that it holds."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import NoResultFound

from spades.app.errors import RefusedError
from spades.rules.errors import SpadesError

_SYMPTOMS = (ValueError, TypeError, LookupError, AttributeError, NoResultFound, SpadesError)

log = logging.getLogger(__name__)


class DamagedError(RefusedError):
    """Something stored that cannot be read. Asking again will not help, as if it were missing."""

    def __init__(self, what: str) -> None:
        super().__init__("missing", f"This {what} was damaged in storage, so it cannot be opened")


@contextmanager
def reading(what: str, key: object) -> Iterator[None]:
    """Turn whatever goes wrong in making sense of a row into a `DamagedError`."""
    try:
        yield
    except RefusedError:
        raise
    except _SYMPTOMS as error:
        # The error's own words could quote a seed or a hand.
        log.error("The stored %s %s is damaged (%s)", what, key, type(error).__name__)
        raise DamagedError(what) from None


@contextmanager
def skipping(what: str, key: object, damaged: list[str] | None = None) -> Iterator[None]:
    """Leave a row that cannot be read out of a list, and add its key to `damaged`."""
    try:
        with reading(what, key):
            yield
    except DamagedError:
        if damaged is not None:
            damaged.append(str(key))


def read_json(text: str | bytes) -> object:
    """A JSON column's value. A damaged one fails where it is used, not its whole query."""
    try:
        return json.loads(text)
    except ValueError:
        return object()
