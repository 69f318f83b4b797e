"""A row that cannot be decoded costs only the thing that it holds. Any other error is a bug."""

import json
import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Row

from spades.app.base.errors import RefusedError

T = TypeVar("T")

log = logging.getLogger(__name__)


class DamagedError(RefusedError):
    """Something stored that cannot be read. Asking again will not help, as if it were missing."""

    def __init__(self, what: str, key: object) -> None:
        super().__init__("missing", f"This {what} was damaged in storage, so it cannot be opened")
        # The cause is left out, since its words could quote a seed or a hand.
        log.error("The stored %s %s is damaged", what, key)


class Decoder(Generic[T]):
    """Turns what is stored into a typed value, or raises `DamagedError`."""

    def __init__(self, shape: type[T], what: str) -> None:
        self.adapter = TypeAdapter(shape)
        self._what = what

    def text(self, document: str, key: object) -> T:
        """Decode a JSON document."""
        try:
            return self.adapter.validate_json(document)
        except ValidationError:
            raise DamagedError(self._what, key) from None

    def row(self, row: Row[*tuple[Any, ...]] | Mapping[str, object], key: object) -> T:
        """Decode a row's columns."""
        try:
            return self.adapter.validate_python(row._asdict() if isinstance(row, Row) else row)
        except ValidationError as error:
            # A row has just the columns that its query names, whatever became of their values.
            if any(
                len(fault["loc"]) == 1 and fault["type"] in ("missing", "extra_forbidden")
                for fault in error.errors()
            ):
                raise TypeError(f"A query does not fit {error.title}") from None
            raise DamagedError(self._what, key) from None

    def rows(
        self, rows: Iterable[Row[*tuple[Any, ...]]], damaged: list[str] | None = None
    ) -> list[T]:
        """The rows that can be decoded. The first column of each other is added to `damaged`."""
        values = []
        for row in rows:
            with skipping(row[0], damaged):
                values.append(self.row(row, row[0]))
        return values


@contextmanager
def skipping(key: object, damaged: list[str] | None = None) -> Iterator[None]:
    """Leave a damaged thing out of a list, and add its key to `damaged`."""
    try:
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
