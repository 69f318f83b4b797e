"""A host's two ways in: call an operation by its name, and connect to a table."""

import pkgutil
import re
from collections.abc import Mapping
from importlib import import_module
from itertools import islice

from pydantic import TypeAdapter, ValidationError

from spades.app import operations
from spades.app.application import App
from spades.app.errors import RefusedError, unreadable
from spades.app.live.connection import TableConnection
from spades.app.operation import DECLARED, Operation
from spades.app.tables.table import PlayerId

MOST_VALUES = 10_000

_OBJECT = TypeAdapter(dict[str, object])
_TOKEN = re.compile(r"""(?P<start>[,\[{])|"[^"\\]*+(?:\\.[^"\\]*+)*+"?""", re.DOTALL)
"""In JSON, the mark that comes before a value, or else a whole string."""


def _find_operations() -> Mapping[str, Operation]:
    for module in pkgutil.iter_modules(operations.__path__, f"{operations.__name__}."):
        import_module(module.name)
    return dict(sorted(DECLARED.items()))


OPERATIONS = _find_operations()


async def call(
    app: App, name: str, player: PlayerId, arguments: str = "{}", device: str = ""
) -> str:
    """Run an operation, from JSON to JSON. It refuses with a `SpadesError`: see `problem_of`."""
    if name not in OPERATIONS:
        raise RefusedError("missing", "There is no such operation")
    reply = await OPERATIONS[name].run(app, player, read_arguments(arguments), device=device)
    return reply.decode()


async def connect(
    app: App, code: str, player: PlayerId, address: str = "", *, updates: bool = False
) -> TableConnection:
    """Begin to follow a table. The first message to receive is its snapshot.

    With `updates`, a snapshot in which only the play has moved comes as those fields alone.
    """
    return TableConnection(await app.rooms.find(code, player, address), player, updates=updates)


def read_arguments(text: str | bytes) -> dict[str, object]:
    """A JSON object, with its values not yet checked."""
    # Parsing or checking millions of values would stop every table, so they are counted first.
    tokens = _TOKEN.finditer(text if isinstance(text, str) else text.decode("latin-1"))
    # A value takes at most three tokens: its comma, its key and its text.
    if sum(bool(token["start"]) for token in islice(tokens, 3 * MOST_VALUES + 3)) > MOST_VALUES:
        raise RefusedError("invalid", f"A request can hold at most {MOST_VALUES:,} values")
    try:
        return _OBJECT.validate_json(text)
    except ValidationError as error:
        raise unreadable(error) from None
