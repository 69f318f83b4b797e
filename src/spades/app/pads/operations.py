"""The score pad for real cards. Entries are scored first, so faulty ones are never stored."""

from dataclasses import replace

from sqlalchemy import Connection

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.errors import RefusedError, StaleError
from spades.app.base.messages import RowId
from spades.app.base.operation import operation
from spades.app.base.services import Services
from spades.app.base.versions import new_version
from spades.app.pads import queries
from spades.app.pads.messages import Pad, PadChange, PadEntries, PadSummary
from spades.app.pads.queries import StoredPad, as_stored
from spades.app.pads.scoring import score_pad
from spades.app.rules.catalogue import rules_in_force
from spades.rules.rules_text import rules_from_mapping


@operation("POST", "/pads")
async def add_pad(app: Services, caller: Caller, entries: PadEntries) -> Pad:
    pad = await _score(app, caller, entries)
    pad_id = await app.store.write(keep_new_pad, app, caller.player, entries, new_version())
    return pad.model_copy(update={"id": pad_id})


def keep_new_pad(
    connection: Connection, app: Services, player: PlayerId, entries: PadEntries, version: str
) -> int:
    """Store a pad that has been scored, if the player may keep another. Returns its id."""
    if queries.count_pads(connection, player) >= (most := app.limits.pads):
        raise RefusedError("limit", f"You can keep at most {most} score pads: delete one first")
    return queries.add_pad(connection, player, entries, app.clock.now(), version)


@operation("GET", "/pads/{pad_id}")
async def get_pad(app: Services, caller: Caller, pad_id: RowId) -> Pad:
    stored = await app.store.read(queries.load_pad, caller.player, pad_id)
    return await _score(app, caller, stored.entries, pad_id, stored.revision)


@operation("PUT", "/pads/{pad_id}")
async def change_pad(app: Services, caller: Caller, pad_id: RowId, change: PadChange) -> Pad:
    if change.ends_at and change.ends_at <= app.clock.now() and not change.last_hand:
        before = (await app.store.read(queries.load_pad, caller.player, pad_id)).entries
        under_way = 1 + sum(hand.tricks is not None for hand in before.hands)
        change = change.model_copy(update={"last_hand": before.last_hand or under_way})
    pad = await _score(app, caller, change, pad_id, change.revision + 1)

    def save(connection: Connection) -> None:
        stored = queries.load_pad(connection, caller.player, pad_id)
        if stored.revision == change.revision:
            queries.update_pad(connection, stored, change, app.clock.now())
        # A save whose reply was lost may come again.
        elif (stored.revision, as_stored(stored.entries)) != (pad.revision, as_stored(change)):
            raise StaleError("This score pad has been changed elsewhere: reload it")

    await app.store.write(save)
    return pad


@operation("DELETE", "/pads/{pad_id}")
async def delete_pad(app: Services, player: PlayerId, pad_id: RowId) -> None:
    await app.store.write(queries.delete_pad, player, pad_id)


async def _score(app: Services, caller: Caller, entries: PadEntries, *numbers: int) -> Pad:
    # A hand is saved even if its tab is closed at once.
    staying = replace(caller, gone=None)
    pad = await app.scheduler.replay(staying, len(entries.hands), score_pad, entries, *numbers)
    has_clock = entries.minutes or entries.ends_at
    return pad.model_copy(update={"now": app.clock.now()}) if has_clock else pad


def pad_summary(pad: StoredPad) -> PadSummary:
    """A pad's line on Home."""
    rules = rules_in_force(rules_from_mapping(pad.entries.rules))
    return PadSummary(
        id=pad.id,
        names=pad.entries.names,
        rules_name=rules.name,
        options=rules.options,
        hands=sum(hand.tricks is not None for hand in pad.entries.hands),
        updated_at=pad.updated_at,
    )
