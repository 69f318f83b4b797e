"""The score pad for real cards. Entries are scored first, so faulty ones are never stored."""

from fastapi import APIRouter

from spades.server.messages.pads import Pad, PadChange, PadEntries
from spades.server.routes.context import Player, RowId, Server
from spades.server.sheets import score_pad
from spades.server.store import pads

router = APIRouter(prefix="/api/pads")


@router.post("")
async def add_pad(entries: PadEntries, player: Player, server: Server) -> Pad:
    pad = score_pad(entries)
    pad_id = await server.database.write(pads.add_pad, player, entries, server.limits.pads)
    return pad.model_copy(update={"id": pad_id})


@router.get("/{pad_id}")
async def get_pad(pad_id: RowId, player: Player, server: Server) -> Pad:
    stored = await server.database.read(pads.load_pad, player, pad_id)
    return score_pad(stored, pad_id, stored.revision)


@router.put("/{pad_id}")
async def change_pad(pad_id: RowId, change: PadChange, player: Player, server: Server) -> Pad:
    pad = score_pad(change, pad_id)
    revision = await server.database.write(pads.update_pad, player, pad_id, change)
    return pad.model_copy(update={"revision": revision})


@router.delete("/{pad_id}", status_code=204)
async def delete_pad(pad_id: RowId, player: Player, server: Server) -> None:
    await server.database.write(pads.delete_pad, player, pad_id)
