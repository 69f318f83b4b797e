"""The score pad for real cards. Entries are scored first, so faulty ones are never stored."""

from spades.app.application import App
from spades.app.messages.common import RowId
from spades.app.messages.pads import Pad, PadChange, PadEntries
from spades.app.operation import operation
from spades.app.pad_scoring import score_pad
from spades.app.store import pads
from spades.app.tables.table import PlayerId


@operation("POST", "/pads")
async def add_pad(app: App, player: PlayerId, entries: PadEntries) -> Pad:
    pad = score_pad(entries)
    pad_id = await app.store.write(pads.add_pad, player, entries, app.limits.pads, app.clock.now())
    return pad.model_copy(update={"id": pad_id})


@operation("GET", "/pads/{pad_id}")
async def get_pad(app: App, player: PlayerId, pad_id: RowId) -> Pad:
    stored = await app.store.read(pads.load_pad, player, pad_id)
    return score_pad(stored, pad_id, stored.revision)


@operation("PUT", "/pads/{pad_id}")
async def change_pad(app: App, player: PlayerId, pad_id: RowId, change: PadChange) -> Pad:
    pad = score_pad(change, pad_id)
    revision = await app.store.write(pads.update_pad, player, pad_id, change, app.clock.now())
    return pad.model_copy(update={"revision": revision})


@operation("DELETE", "/pads/{pad_id}")
async def delete_pad(app: App, player: PlayerId, pad_id: RowId) -> None:
    await app.store.write(pads.delete_pad, player, pad_id)
