"""One file with all that is a player's, which any Spades can take in."""

import json
from collections.abc import Iterator
from datetime import date
from typing import Any, TypeAlias

from pydantic import ValidationError
from sqlalchemy import Connection, exists, select

from spades.app.base.belongings import Owner, Section
from spades.app.base.caller import Caller, PlayerId
from spades.app.base.errors import RefusedError, unreadable
from spades.app.base.messages import Download
from spades.app.base.operation import operation
from spades.app.base.services import Services
from spades.app.base.store.dialect import insert_if_new
from spades.app.belongings.backup_file import NEWER, Content, checksum, gather, sealed, unsealed
from spades.app.belongings.features import SECTIONS
from spades.app.belongings.merge import add_things, by_identity, choose, settle
from spades.app.belongings.messages import (
    BackupText,
    NewBackup,
    Omission,
    Restored,
    RestoredSection,
    StoreFile,
)
from spades.app.belongings.phone_store import read_store
from spades.app.belongings.schema import large_backups
from spades.app.history.belongings import Games
from spades.coach.slices import Slices
from spades.rules.errors import SpadesError

THINGS_A_WRITE = 5
"""On a server a restore is stored a little at a time, so that no table waits for it."""
_MOST_COPIES_A_WRITE = 100

_Things: TypeAlias = dict[str, list[Any]]


@operation("POST", "/backup/export")
async def export_backup(app: Services, caller: Caller, wanted: NewBackup) -> Download:
    owner = owner_of(app, caller.player)
    text, large = await app.store.read(_write, owner, wanted.browser)
    if large:
        await app.store.write(insert_if_new, large_backups, {"sha256": large})
    return Download(name=f"spades-backup-{date.fromtimestamp(owner.now)}.json", text=text)


@operation("POST", "/backup/restore")
async def restore_backup(app: Services, caller: Caller, backup: BackupText) -> Restored:
    content, sha256 = await app.scheduler.hint(caller, unsealed, backup.text)
    is_ours = await app.store.read(_is_ours, sha256)
    return await _restore(app, caller, content, [], has_limits=not is_ours)


@operation("POST", "/backup/restore-store")
async def restore_store(app: Services, caller: Caller, file: StoreFile) -> Restored:
    owner = owner_of(app, caller.player)
    content, omissions = await app.scheduler.review(caller, _read_store, file.data, owner)
    return await _restore(app, caller, content, omissions, has_limits=True)


def owner_of(app: Services, player: PlayerId) -> Owner:
    """A player, here and now."""
    return Owner(player, app.is_personal, app.limits, app.clock.now())


def _write(connection: Connection, owner: Owner, browser: str) -> tuple[str, str | None]:
    """A file's text, and its checksum if it holds more than a player may bring to this server."""
    content, omissions = gather(connection, owner, browser)
    text, limits = sealed(dict(content), omissions), owner.limits
    if owner.is_personal:
        return text, None
    reviewed = [game for game in content.sections[Games.name] if game["reviews"]]
    if reviewed and len(json.dumps({"text": text})) > limits.backup_bytes:
        for game in reviewed:
            game["reviews"] = ""
        omission = Omission(what="Reviews", why="too-large", count=len(reviewed))
        text = sealed(dict(content), [*omissions, omission])
    is_large = any(len(content.sections[one.name]) > one.most(limits) for one in SECTIONS)
    return text, checksum(dict(content)) if is_large else None


def _is_ours(connection: Connection, sha256: str) -> bool:
    return bool(connection.scalar(select(exists().where(large_backups.c.sha256 == sha256))))


def _read_store(data: str, owner: Owner) -> Slices[tuple[Content, list[Omission]]]:
    # As long work, since only one migration can run at a time.
    yield 0
    return read_store(data, owner)


async def _restore(
    app: Services, caller: Caller, content: Content, omissions: list[Omission], *, has_limits: bool
) -> Restored:
    """Nothing is stored unless all can be. If it is cut short, restoring again finishes it."""
    owner, has_limits = owner_of(app, caller.player), has_limits and not app.is_personal
    things = await app.scheduler.review(caller, _check, content, owner, has_limits)
    if has_limits:
        await app.store.read(_check_room, owner, things)
    restored = []
    for section in SECTIONS:
        added = 0
        for batch in _batches(section, things[section.name], owner):
            added += await app.store.write(add_things, section, owner, batch)
        if found := len(content.sections.get(section.name, ())):
            restored.append(RestoredSection(title=section.title, found=found, added=added))
    await app.store.write(settle, owner.player)
    return Restored(sections=restored, browser=content.browser, left_out=omissions)


def _check(content: Content, owner: Owner, has_limits: bool) -> Slices[_Things]:
    """Read every thing, and replay every game."""
    things: _Things = {section.name: [] for section in SECTIONS}
    if any(items and name not in things for name, items in content.sections.items()):
        raise RefusedError("invalid", NEWER)
    for section in SECTIONS:
        try:
            for thing in section.read(content.sections, owner):
                things[section.name].append(thing)
                if has_limits:
                    _check_count(section, owner, len(things[section.name]))
                yield 0
        except (ValidationError, SpadesError) as error:
            cause = unreadable(error) if isinstance(error, ValidationError) else error
            message = f"Nothing was restored, because of the backup’s {section.title.lower()}"
            raise RefusedError("invalid", f"{message}: {cause}") from None
    return things


def _check_room(connection: Connection, owner: Owner, things: _Things) -> None:
    for section in SECTIONS:
        held = section.held(connection, owner.player, ()) if things[section.name] else []
        outcome = choose(section, held, things[section.name])
        if (more := len(outcome.new) - len(outcome.replaced)) > 0:
            _check_count(section, owner, len(held) + more)


def _check_count(section: Section[Any, Any], owner: Owner, count: int) -> None:
    if count > (most := section.most(owner.limits)):
        message = f"This server keeps at most {most:,} {section.title.lower()} for a player"
        raise RefusedError("limit", message)


def _batches(section: Section[Any, Any], things: list[Any], owner: Owner) -> Iterator[list[Any]]:
    """A thing's copies go together, so that one from the file is not taken for one held here."""
    batch: list[Any] = []
    for copies in by_identity(section, things).values():
        for start in range(0, len(copies), _MOST_COPIES_A_WRITE):
            batch += copies[start : start + _MOST_COPIES_A_WRITE]
            if len(batch) >= (_MOST_COPIES_A_WRITE if owner.is_personal else THINGS_A_WRITE):
                yield batch
                batch = []
    if batch:
        yield batch
