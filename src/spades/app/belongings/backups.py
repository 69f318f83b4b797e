"""One file with all that is a player's, which any Spades can take in."""

import json
from collections import Counter
from collections.abc import Hashable, Iterator
from datetime import date
from functools import partial
from typing import Any, TypeAlias, TypeVar

from pydantic import ValidationError
from sqlalchemy import Connection, exists, func, select

from spades.app.base.belongings import Extra, Owner, Section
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

BYTES_A_WRITE = 2000
"""On a server a restore is stored a little at a time, so that no table waits for it."""
_MOST_COPIES_A_WRITE = 100
_MOST_COPIES = 500
"""Of one thing, such as games on the same cards. A merge compares each with each."""

T = TypeVar("T")
_Things: TypeAlias = dict[str, list[Any]]


@operation("POST", "/backup/export", is_charged=False)
async def export_backup(app: Services, caller: Caller, wanted: NewBackup) -> Download:
    owner = owner_of(app, caller.player)
    text, large = await app.scheduler.bulk(
        caller, app.store.read_now, _write, owner, wanted.browser
    )
    if large:
        await app.store.write(insert_if_new, large_backups, large)
    return Download(name=f"spades-backup-{date.fromtimestamp(owner.now)}.json", text=text)


@operation("POST", "/backup/restore", is_charged=False)
async def restore_backup(app: Services, caller: Caller, backup: BackupText) -> Restored:
    with app.allowance.restoring(caller):
        app.allowance.check(caller, len(backup.text))
        content, sha256 = await app.scheduler.bulk(caller, unsealed, backup.text)
        if not (is_ours := await app.store.read(_is_ours, sha256)):
            _check_length(app, backup.text)
        return await _restore(app, caller, content, [], has_limits=not is_ours)


@operation("POST", "/backup/restore-store", is_charged=False)
async def restore_store(app: Services, caller: Caller, file: StoreFile) -> Restored:
    with app.allowance.restoring(caller):
        _check_length(app, file.data)
        app.allowance.check(caller, len(file.data))
        # Only one migration can run at a time, as bulk work does.
        owner = owner_of(app, caller.player)
        content, omissions = await app.scheduler.bulk(caller, read_store, file.data, owner)
        return await _restore(app, caller, content, omissions, has_limits=True)


def largest_export(connection: Connection) -> int:
    """The bytes of the largest request that would restore a backup that passes a limit."""
    return connection.scalar(select(func.max(large_backups.c.size))) or 0


def owner_of(app: Services, player: PlayerId) -> Owner:
    """A player, here and now."""
    return Owner(player, app.is_personal, app.limits, app.clock.now())


def _write(
    connection: Connection, owner: Owner, browser: str
) -> tuple[str, dict[str, object] | None]:
    """A file's text, and its row if it may hold more than a player may bring to this server."""
    content, omissions = gather(connection, owner, browser)
    text, limits = sealed(dict(content), omissions), owner.limits
    if owner.is_personal:
        return text, None
    reviewed = [game for game in content.sections[Games.name] if game["reviews"]]
    if reviewed and _request_bytes(text) > limits.backup_bytes:
        for game in reviewed:
            game["reviews"] = ""
        omission = Omission(what="Reviews", why="too-large", count=len(reviewed))
        text = sealed(dict(content), [*omissions, omission])
    is_large = any(
        len(content.sections[one.name]) > min(one.most(limits), _MOST_COPIES) for one in SECTIONS
    )
    if (size := _request_bytes(text)) > limits.backup_bytes or is_large:
        return text, {"sha256": checksum(dict(content)), "size": size}
    return text, None


def _request_bytes(text: str) -> int:
    return len(json.dumps({"text": text}))


def _check_length(app: Services, text: str) -> None:
    if len(text) > (most := app.limits.backup_bytes) and not app.is_personal:
        raise RefusedError("limit", f"This server takes a backup of at most {most:,} bytes")


def _is_ours(connection: Connection, sha256: str) -> bool:
    return bool(connection.scalar(select(exists().where(large_backups.c.sha256 == sha256))))


async def _restore(
    app: Services, caller: Caller, content: Content, omissions: list[Omission], *, has_limits: bool
) -> Restored:
    """Nothing is stored unless all can be. If it is cut short, restoring again finishes it."""
    owner, has_limits = owner_of(app, caller.player), has_limits and not app.is_personal
    things = await app.scheduler.bulk_in_stints(caller, _check(content, owner, has_limits))
    if not app.is_personal:
        size = await app.scheduler.bulk(
            caller, app.store.read_now, _room_needed, owner, things, has_limits
        )
        app.allowance.spend(caller, size)
    restored = []
    added: dict[Section[Any, Any], list[Any]] = {}
    for section in SECTIONS:
        new = added[section] = []
        for batch in _batches(section, things[section.name], owner):
            add = partial(add_things, section=section, owner=owner, things=batch)
            new += await app.store.write_bulk(add)
        if found := len(content.sections.get(section.name, ())):
            count = section.count(new)
            restored.append(RestoredSection(title=section.title, found=found, added=count))
    await app.store.write(settle, owner.player)
    kept = [await _add_extras(app, caller, x, thing) for x in SECTIONS for thing in added[x]]
    if dropped := kept.count(False):
        omissions = [*omissions, Omission(what="Reviews", why="too-large", count=dropped)]
    return Restored(sections=restored, browser=content.browser, left_out=omissions)


async def _add_extras(app: Services, caller: Caller, section: Section[Any, T], thing: T) -> bool:
    """Whether there was room for them all."""
    if not (unread := section.extras(owner_of(app, caller.player), thing)):
        return True
    # The restore has begun to change things, so it goes on even if its client has gone.
    extras: list[Extra] = await app.scheduler.bulk(Caller(caller.player), list, unread)
    if app.is_personal:
        await app.store.write(lambda connection: [extra.add(connection) for extra in extras])
        return True
    for extra in extras:
        if extra.size > app.allowance.spare(caller):
            return False
        app.allowance.count(caller, extra.size)
        await app.store.write_bulk(extra.add)
    return True


def _check(content: Content, owner: Owner, has_limits: bool) -> Slices[_Things]:
    """Read every thing, and replay every game."""
    things: _Things = {section.name: [] for section in SECTIONS}
    if any(items and name not in things for name, items in content.sections.items()):
        raise RefusedError("invalid", NEWER)
    for section in SECTIONS:
        copies = Counter[Hashable]()
        try:
            for thing in section.read(content.sections, owner):
                things[section.name].append(thing)
                if has_limits:
                    _check_count(section, owner, len(things[section.name]))
                    copies[identity := section.identity(thing)] += 1
                    if copies[identity] > _MOST_COPIES:
                        raise RefusedError("limit", f"more than {_MOST_COPIES} are alike")
                yield 0
        except (ValidationError, SpadesError) as error:
            cause = unreadable(error) if isinstance(error, ValidationError) else error
            message = f"Nothing was restored, because of the backup’s {section.title.lower()}"
            raise RefusedError("invalid", f"{message}: {cause}") from None
    return things


def _room_needed(connection: Connection, owner: Owner, things: _Things, has_limits: bool) -> int:
    """The bytes of the things that are new."""
    size = 0
    for section in SECTIONS:
        held = section.held(connection, owner.player, ()) if things[section.name] else []
        outcome = choose(section, held, things[section.name])
        if has_limits and (more := len(outcome.new) - len(outcome.replaced)) > 0:
            _check_count(section, owner, len(held) + more)
        size += sum(map(section.size, outcome.new))
    return size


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
            if len(batch) >= _MOST_COPIES_A_WRITE or (
                not owner.is_personal and sum(map(section.size, batch)) >= BYTES_A_WRITE
            ):
                yield batch
                batch = []
    if batch:
        yield batch
