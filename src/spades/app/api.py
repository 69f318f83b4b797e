"""A runtime's two ways in: call an operation by its name, and connect to a table."""

from collections.abc import Mapping

from pydantic import TypeAdapter, ValidationError

from spades.app.base.caller import Caller
from spades.app.base.errors import RefusedError, unreadable
from spades.app.base.features import load_features
from spades.app.base.operation import DECLARED, Operation
from spades.app.tables.application import App
from spades.app.tables.live.connection import TableConnection
from spades.app.tables.play import cover

_OBJECT = TypeAdapter(dict[str, object])

load_features()
OPERATIONS: Mapping[str, Operation] = dict(sorted(DECLARED.items()))


async def call(app: App, name: str, caller: Caller, arguments: str = "{}") -> str:
    """Run an operation, from JSON to JSON. It refuses with a `SpadesError`: see `problem_of`."""
    if name not in OPERATIONS:
        raise RefusedError("missing", "There is no such operation")
    return (await OPERATIONS[name].run(app, caller, read_arguments(arguments))).decode()


async def connect(app: App, code: str, caller: Caller, *, updates: bool = False) -> TableConnection:
    """Begin to follow a table. The first message to receive is its snapshot.

    With `updates`, a snapshot in which only the play has moved comes as those fields alone.
    """
    room = await app.rooms.find(code, caller)
    # Whoever opens a table on a shared device may not be the one who last looked.
    while room.table.revealed:
        await room.change(cover)
    return TableConnection(room, caller.player, updates=updates)


def read_arguments(text: str | bytes) -> dict[str, object]:
    """A JSON object, with its values not yet checked."""
    try:
        return _OBJECT.validate_json(text)
    except ValidationError as error:
        raise unreadable(error) from None
