"""The file: JSON, with a list for each section and a checksum. docs/phone.md describes it."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue, ValidationError
from pydantic_core import from_json
from sqlalchemy import Connection

from spades.app.backup.section import Owner
from spades.app.backup.sections import SECTIONS
from spades.app.errors import RefusedError, unreadable
from spades.app.messages.backup import BrowserPart, Restored, RestoredSection
from spades.app.messages.common import Message
from spades.coach.slices import Slices
from spades.rules.errors import SpadesError

FORMAT = "Spades backup"
VERSION = 1
_NEWER = "This backup comes from a newer version of Spades: update this one first"


class _Content(Message):
    browser: BrowserPart
    sections: dict[str, list[JsonValue]]


@dataclass(frozen=True)
class Checked:
    """A backup in which nothing is faulty."""

    browser: str
    sections: dict[str, list[Any]]


def write(connection: Connection, owner: Owner, browser: str) -> str:
    """A player's backup."""
    sections = {
        section.name: [item.model_dump(mode="json") for item in section.export(connection, owner)]
        for section in SECTIONS
    }
    return sealed({"browser": browser, "sections": sections})


def sealed(content: object) -> str:
    """The file's text for some content."""
    head = {"format": FORMAT, "version": VERSION, "sha256": _checksum(content)}
    return json.dumps(head | {"content": content}, separators=(",", ":")) + "\n"


def check(text: str, owner: Owner) -> Slices[Checked]:
    """Read a backup, and replay its games. Any fault refuses all of it."""
    content = _read(text)
    checked: dict[str, list[Any]] = {section.name: [] for section in SECTIONS}
    known = {section.name for section in SECTIONS}
    if any(items and name not in known for name, items in content.sections.items()):
        raise RefusedError("invalid", _NEWER)
    for section in SECTIONS:
        try:
            listed = content.sections.get(section.name, [])
            items = [section.item.model_validate(item) for item in listed]
            for done, ready in enumerate(section.check(items, owner)):
                checked[section.name].append(ready)
                yield done / len(items)
        except (ValidationError, SpadesError) as error:
            cause = unreadable(error) if isinstance(error, ValidationError) else error
            message = f"Nothing was restored, because of the backup’s {section.title.lower()}"
            raise RefusedError("invalid", f"{message}: {cause}") from None
    return Checked(content.browser, checked)


def restore(connection: Connection, owner: Owner, checked: Checked) -> Restored:
    """Add whatever the player does not have."""
    sections = [
        RestoredSection(
            title=section.title, found=len(items), added=section.restore(connection, owner, items)
        )
        for section in SECTIONS
        if (items := checked.sections[section.name])
    ]
    return Restored(sections=sections, browser=checked.browser)


def _read(text: str) -> _Content:
    damaged = RefusedError("invalid", "This backup is damaged or cut short. Nothing was restored")
    foreign = RefusedError("invalid", "This is not a Spades backup: look for spades-backup-….json")
    # A byte order mark, or the words of a message, may stand around it.
    braced = text[text.find("{") : text.rfind("}") + 1]
    try:
        file = from_json(braced.encode(errors="replace"))
    except ValueError:
        raise (damaged if f'"{FORMAT}"' in text else foreign) from None
    if file.get("format") != FORMAT:
        raise foreign
    if isinstance(version := file.get("version"), int) and version > VERSION:
        raise RefusedError("invalid", _NEWER)
    if version != VERSION or file.get("sha256") != _checksum(file.get("content")):
        raise damaged
    try:
        return _Content.model_validate(file.get("content"))
    except ValidationError:
        raise damaged from None


def _checksum(content: object) -> str:
    """Of the values, so that an editor's spaces and line ends do not count as damage."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
