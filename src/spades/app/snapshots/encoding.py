"""Snapshots as JSON. From one card to the next only a few fields move, so only they are encoded."""

from collections.abc import Hashable, Set
from typing import NamedTuple

from pydantic_core import to_json

from spades.app.messages.snapshot import Snapshot
from spades.app.snapshots.coach import show_coach
from spades.app.snapshots.tables import Snapshots, view_of
from spades.app.tables.table import PlayerId, Table

_SHOWN_IN_PLAY_ALONE = dict.fromkeys(
    ("match", "state", "waivers", "proposal", "seen", "absences", "revision", "changed_at")
)
"""The fields of a table that no frame depends on. `_setting` takes what it needs of the match."""
_NO_GAME = '"game":null'


class SnapshotText(NamedTuple):
    """A snapshot's JSON in two pieces."""

    frame: str
    """All that stays the same from one card to the next."""
    play: str
    """The rest: `game.hand`, `game.you`, `coach`, `state` and `seconds_left`."""

    def whole(self) -> str:
        """The snapshot."""
        return self.frame + self.play

    def after(self, last: "SnapshotText | None") -> str:
        """An update to the last snapshot if it had the same frame, or else the whole of this."""
        is_update = last and last.frame == self.frame and not self.frame.endswith(_NO_GAME)
        return f'{{"type":"update","game":{{{self.play}' if is_update else self.whole()


class SnapshotEncoder:
    """Gives the JSON of one table's snapshots, with the keys in another order."""

    def __init__(self, invite_url: str | None) -> None:
        self._snapshots = Snapshots(invite_url)
        self._setting: object = None
        self._frames: dict[PlayerId, str] = {}
        self._parts: dict[Hashable, tuple[object, str]] = {}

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
        hand = self._part("hand", self._snapshots.hand(table))
        times = f'"state":{table.state},"seconds_left":{_json(seconds_left)}'
        texts = {}
        for player in players:
            you = coach = "null"
            if view := view_of(table, player):
                you = self._part(view.seat, self._snapshots.seat(table, view))
                coach = _json(show_coach(table, view))
            game = f'"hand":{hand},"you":{you}}}' if table.match else ""
            texts[player] = SnapshotText(self._frames[player], f'{game},"coach":{coach},{times}}}')
        return texts

    def _frame(self, snapshot: Snapshot) -> str:
        """The start of a snapshot's text, which leaves it and its game open."""
        top = _json(snapshot, {"state", "seconds_left", "coach", "rules", "game"})[:-1]
        top += f',"rules":{self._part("next rules", snapshot.rules)}'
        if (game := snapshot.game) is None:
            return f"{top},{_NO_GAME}"
        rest = _json(game, {"hand", "you", "rules", "sheet"})[:-1]
        sheet = ",".join(self._part(place, row) for place, row in enumerate(game.sheet))
        return f'{top},"game":{rest},"rules":{self._part("rules", game.rules)},"sheet":[{sheet}],'

    def _part(self, name: Hashable, value: object) -> str:
        known = self._parts.get(name)
        if known is None or known[0] is not value:
            known = self._parts[name] = value, _json(value)
        return known[1]


def _setting(table: Table, here: Set[PlayerId], gone: Set[PlayerId]) -> object:
    """All that the frames depend on. A field added to a table or a match is included."""
    match = table.match and vars(table.match) | {"game": len(table.match.game.hands)}
    return vars(table) | _SHOWN_IN_PLAY_ALONE, match, frozenset(here), frozenset(gone)


def _json(value: object, exclude: set[str] | None = None) -> str:
    # One wide character would make the whole snapshot slow to join and to send.
    return to_json(value, exclude=exclude, ensure_ascii=True).decode()
