"""A client's side of the socket's updates, for tests and benchmarks."""

from typing import Any


def in_full(message: dict[str, Any], last: dict[str, Any]) -> dict[str, Any]:
    """A message, with an update filled in from the snapshot before it."""
    if message["type"] != "update":
        return message
    return last | message | {"type": "snapshot", "game": last["game"] | message["game"]}
