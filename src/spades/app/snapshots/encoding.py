"""Snapshots as JSON. A part that viewers share, or that has not changed, is encoded once."""

import json

from pydantic_core import to_json

from spades.app.messages.snapshot import Snapshot

_GAME_PARTS = {"rules", "hand", "you", "sheet", "proof"}


class SnapshotEncoder:
    """Gives the JSON of one table's snapshots, with the keys in another order."""

    def __init__(self) -> None:
        self._parts: dict[str, tuple[object, str]] = {}

    def encode(self, snapshot: Snapshot) -> str:
        """A snapshot's text."""
        pieces = [snapshot.model_dump_json(exclude={"rules", "game"})[:-1]]
        pieces += ',"rules":', self._part("next rules", snapshot.rules), ',"game":'
        if game := snapshot.game:
            pieces.append(game.model_dump_json(exclude=_GAME_PARTS)[:-1])
            pieces += ',"rules":', self._part("rules", game.rules)
            pieces += ',"hand":', self._part("hand", game.hand)
            pieces += ',"you":', self._part(game.you.seat, game.you) if game.you else "null"
            pieces += ',"sheet":', self._part("sheet", game.sheet)
            pieces += ',"proof":', self._part("proof", game.proof), "}"
        else:
            pieces.append("null")
        return "".join([*pieces, "}"])

    def _part(self, name: str, value: object) -> str:
        known = self._parts.get(name)
        # A message copies a list that it is given, but keeps any other part as the same object.
        if known is None or (
            known[0] != value if isinstance(value, list) else known[0] is not value
        ):
            text = to_json(value).decode()
            # One wide character would make the whole snapshot slow to join and to send.
            narrow = text if text.isascii() else json.dumps(json.loads(text), separators=(",", ":"))
            known = self._parts[name] = value, narrow
        return known[1]
