"""The file: JSON, with a list for each section and a checksum. docs/formats.md describes it."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json
from sqlalchemy import Connection

from spades.app.base.belongings import LeftOut, Owner
from spades.app.base.errors import RefusedError
from spades.app.base.messages import Message
from spades.app.belongings.features import SECTIONS
from spades.app.belongings.messages import BrowserPart, Omission
from spades.rules.game import pause_point

FORMAT = "Spades backup"
VERSION = 1
NEWER = "This backup comes from a newer version of Spades: update this one first"


class Content(Message):
    """What a backup holds. The items of its lists are not yet checked."""

    browser: BrowserPart
    sections: dict[str, list[Any]]


def gather(connection: Connection, owner: Owner, browser: str) -> tuple[Content, list[Omission]]:
    """All that is a player's, and what had to be left out."""
    sections, omissions = {}, []
    for section in SECTIONS:
        items, left_out = [], Counter[LeftOut]()
        for item in section.export(connection, owner):
            pause_point.get()()
            if isinstance(item, LeftOut):
                left_out[item] += 1
            else:
                items.append(item.model_dump(mode="json"))
        sections[section.name] = items
        omissions += [Omission(what=section.title, why=why, count=n) for why, n in left_out.items()]
    return Content(browser=browser, sections=sections), omissions


def sealed(content: object, omissions: Iterable[Omission] = ()) -> str:
    """The file's text for some content."""
    head = {"format": FORMAT, "version": VERSION, "sha256": checksum(content)}
    left_out = {"left_out": [omission.model_dump() for omission in omissions]}
    compact = json.JSONEncoder(separators=(",", ":"))
    return "".join(_in_pieces(head | left_out | {"content": content}, compact)) + "\n"


def unsealed(text: str) -> tuple[Content, str]:
    """A file's content, and its checksum."""
    damaged = "This backup is damaged or cut short, or has other text around it"
    foreign = "This is not a Spades backup: look for spades-backup-….json"
    try:
        file = from_json(text.removeprefix("\N{BYTE ORDER MARK}"))
    except ValueError:
        raise RefusedError("invalid", damaged if f'"{FORMAT}"' in text else foreign) from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise RefusedError("invalid", foreign)
    if isinstance(version := file.get("version"), int) and version > VERSION:
        raise RefusedError("invalid", NEWER)
    if version == VERSION and file.get("sha256") == checksum(file.get("content")):
        with suppress(ValidationError):
            return Content.model_validate(file.get("content")), file["sha256"]
    raise RefusedError("invalid", damaged)


def checksum(content: object) -> str:
    """Of the values, so that an editor's spaces and line ends do not count as damage."""
    digest = hashlib.sha256()
    for piece in _in_pieces(content, json.JSONEncoder(sort_keys=True)):
        digest.update(piece.encode())
    return digest.hexdigest()


def _in_pieces(value: object, encoder: json.JSONEncoder) -> Iterator[str]:
    """Slower than `json.dumps`, which would hold up a server's other threads until it is done."""
    pieces, pause = encoder.iterencode(value), pause_point.get()
    while piece := "".join(islice(pieces, 200)):
        pause()
        yield piece
