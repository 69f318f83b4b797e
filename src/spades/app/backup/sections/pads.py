"""Score pads."""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, select

from spades.app.backup.section import Moment, Owner, Section, check_count
from spades.app.messages.common import Message
from spades.app.messages.pads import PadEntries
from spades.app.pad_scoring import score_pad
from spades.app.store.damage import DamagedError
from spades.app.store.pads import add_pad, load_pad
from spades.app.store.schema import pads


class SavedPad(Message):
    """A pad, and when it was last changed."""

    entries: PadEntries
    updated_at: Moment


def _export(connection: Connection, owner: Owner) -> list[SavedPad]:
    own = select(pads.c.id, pads.c.updated_at).where(pads.c.player == owner.player)
    saved = []
    for pad_id, updated_at in connection.execute(own.order_by(pads.c.id)).all():
        # One pad that cannot be read must not keep the rest from being saved.
        with suppress(DamagedError):
            entries = load_pad(connection, owner.player, pad_id).model_dump(exclude={"revision"})
            saved.append(SavedPad(entries=PadEntries(**entries), updated_at=updated_at))
    return saved


def _check(items: list[SavedPad], owner: Owner) -> Iterator[SavedPad]:
    check_count(items, owner.limits.pads)
    for item in items:
        score_pad(item.entries)
        yield item


def _restore(connection: Connection, owner: Owner, items: list[SavedPad]) -> int:
    known = _export(connection, owner)
    new = [
        item for item in items if not any(_goes_on_from(pad.entries, item.entries) for pad in known)
    ]
    for item in new:
        add_pad(connection, owner.player, item.entries, owner.limits.pads, item.updated_at)
    return len(new)


def _goes_on_from(pad: PadEntries, earlier: PadEntries) -> bool:
    """Whether a pad is the same as another, or has only had hands added since."""
    played = [hand for hand in earlier.hands if hand.tricks is not None]
    same_start = (pad.names, pad.rules) == (earlier.names, earlier.rules)
    return (
        same_start and pad.hands[: len(played)] == played and len(pad.hands) >= len(earlier.hands)
    )


SECTION = Section("pads", "Score pads", (pads,), SavedPad, _export, _restore, _check)
