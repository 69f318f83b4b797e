"""Snapshots as JSON. From one card to the next only a few fields move, so only they are encoded."""

from collections.abc import Hashable, Set
from typing import NamedTuple, TypeAlias

from pydantic_core import to_json

from spades.app.base.caller import PlayerId
from spades.app.base.messages import Message
from spades.app.tables.messages.snapshot import Snapshot
from spades.app.tables.snapshots.coach import show_coach
from spades.app.tables.snapshots.tables import Snapshots, view_of
from spades.app.tables.table import Table

_SHOWN_IN_PLAY_ALONE = dict.fromkeys(
    ("match", "state", "looked", "proposal", "seen", "absences", "revision", "changed_at")
)
"""The fields of a table that no frame depends on. `_setting` takes what it needs of the match."""

_Fields: TypeAlias = dict[str, str]
"""An object's fields, each with its value as JSON."""


class _Part(NamedTuple):
    """Some of a snapshot's fields, and some of its game's."""

    top: _Fields
    game: _Fields


class SnapshotText(NamedTuple):
    """A snapshot in two parts."""

    frame: _Part
    """All that stays the same from one card to the next."""
    play: _Part

    def whole(self) -> str:
        """The snapshot."""
        return _join(self.frame.top | self.play.top, self.frame.game | self.play.game)

    def after(self, last: "SnapshotText | None") -> str:
        """An update to the last snapshot if it had the same frame, or else the whole of this."""
        if last and last.frame == self.frame and self.play.game:
            return _join({"type": '"update"'} | self.play.top, self.play.game)
        return self.whole()


class SnapshotEncoder:
    """Gives the JSON of one table's snapshots."""

    def __init__(self, invite_url: str | None) -> None:
        self._snapshots = Snapshots(invite_url)
        self._setting: object = None
        self._frames: dict[PlayerId, _Part] = {}
        self._encoded: dict[Hashable, tuple[object, str]] = {}

    def encode(
        self,
        table: Table,
        players: Set[PlayerId],
        here: Set[PlayerId],
        gone: Set[PlayerId],
        seconds_left: float | None,
    ) -> dict[PlayerId, SnapshotText]:
        """The snapshot of each of these players. `here` and `gone` are as in `Presence`."""
        if (setting := _setting(table, here, gone)) != self._setting:
            self._setting, self._frames = setting, {}
        if unframed := players - self._frames.keys():
            public = self._snapshots.public(table, here, gone, None)
            for player in unframed:
                self._frames[player] = self._frame(self._snapshots.personal(public, table, player))
        hand = self._json("hand", self._snapshots.hand(table))
        times = {"state": str(table.state), "seconds_left": self._json("seconds", seconds_left)}
        texts = {}
        for player in players:
            you = coach = "null"
            if view := view_of(table, player):
                you = self._json(view.seat, self._snapshots.seat(table, view))
                coach = self._json("coach", show_coach(table, view))
            play = _Part(
                times | {"coach": coach}, {"hand": hand, "you": you} if table.match else {}
            )
            texts[player] = SnapshotText(self._frames[player], play)
        return texts

    def _frame(self, snapshot: Snapshot) -> _Part:
        def fields(message: Message | None, *left_out: str) -> _Fields:
            found = (field for field in message or () if field[0] not in left_out)
            return {name: self._json((left_out, name), value) for name, value in found}

        top = fields(snapshot, "state", "seconds_left", "coach", "game")
        return _Part(top, fields(snapshot.game, "hand", "you"))

    def _json(self, place: Hashable, value: object) -> str:
        """A value's JSON, kept for as long as its place holds that very object."""
        known = self._encoded.get(place)
        if known is None or known[0] is not value:
            # One wide character would make the whole snapshot slow to join and to send.
            known = self._encoded[place] = value, to_json(value, ensure_ascii=True).decode()
        return known[1]


def _setting(table: Table, here: Set[PlayerId], gone: Set[PlayerId]) -> object:
    """All that the frames depend on. A field added to a table or a match is included."""
    match = table.match and vars(table.match) | {"game": len(table.match.game.hands)}
    return vars(table) | _SHOWN_IN_PLAY_ALONE, match, table.status, frozenset(here), frozenset(gone)


def _join(top: _Fields, game: _Fields) -> str:
    return _object(top | {"game": _object(game) if game else "null"})


def _object(fields: _Fields) -> str:
    return "{" + ",".join([f'"{name}":{value}' for name, value in fields.items()]) + "}"
