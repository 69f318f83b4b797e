"""Score pads in a merge."""

import json
from collections.abc import Iterator, Sequence

from pydantic import Field
from sqlalchemy import Connection

from spades.app.base.allowance import ROW_BYTES
from spades.app.base.belongings import LeftOut, Moment, Owner, Section, Sections
from spades.app.base.caller import PlayerId
from spades.app.base.limits import Limits
from spades.app.base.messages import Message
from spades.app.base.versions import came_from
from spades.app.pads import queries
from spades.app.pads.messages import StoredEntries
from spades.app.pads.queries import StoredPad
from spades.app.pads.schema import pads
from spades.app.pads.scoring import score_pad


class SavedPad(Message):
    """A pad, and when it was last changed."""

    entries: StoredEntries
    updated_at: Moment
    versions: str = Field(default="", max_length=10_000, pattern=r"^[0-9a-f ]*$")


class Pads(Section[SavedPad, StoredPad]):
    """A later save stands. A pad that was changed in two places is kept both ways."""

    name, title, saved = "pads", "Score pads", SavedPad
    tables = (pads,)

    def identity(self, thing: StoredPad) -> str:
        return thing.origin

    def covers(self, one: StoredPad, other: StoredPad) -> bool:
        if other.versions:
            return came_from(one.versions, other.versions)
        # With no versions to go by, a copy is later if it has only had hands added.
        hands, earlier = one.entries.hands, other.entries.hands
        if len(hands) < len(earlier):
            return False
        return all(
            new == old or (old.tricks is None and new.bids == old.bids)
            for new, old in zip(hands, earlier, strict=False)
        )

    def held(
        self, connection: Connection, player: PlayerId, like: Sequence[StoredPad]
    ) -> list[StoredPad]:
        return queries.list_pads(connection, player, origins={pad.origin for pad in like})

    def add(self, connection: Connection, owner: Owner, thing: StoredPad) -> None:
        queries.add_pad(connection, owner.player, thing.entries, thing.updated_at, thing.versions)

    def size(self, thing: StoredPad) -> int:
        return ROW_BYTES + len(json.dumps(queries.as_stored(thing.entries))) + len(thing.versions)

    def remove(self, connection: Connection, player: PlayerId, thing: StoredPad) -> None:
        queries.delete_pad(connection, player, thing.id)

    def export(self, connection: Connection, owner: Owner) -> Iterator[SavedPad | LeftOut]:
        damaged: list[str] = []
        for pad in reversed(queries.list_pads(connection, owner.player, damaged)):
            yield SavedPad(entries=pad.entries, updated_at=pad.updated_at, versions=pad.versions)
        yield from (LeftOut.DAMAGED for _ in damaged)

    def read(self, sections: Sections, owner: Owner) -> Iterator[StoredPad]:
        for item in self.items(sections):
            score_pad(item.entries)
            yield StoredPad(0, 0, item.entries, item.updated_at, item.versions)

    def most(self, limits: Limits) -> int:
        return limits.pads
