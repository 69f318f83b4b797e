"""Backups: what the page adds to one, and what a restore did."""

from typing import Annotated, TypeAlias

from pydantic import Field

from spades.app.messages.common import Message

BrowserPart: TypeAlias = Annotated[str, Field(max_length=50_000)]
"""What the page keeps in the browser, such as settings. The app carries it without reading it."""


class NewBackup(Message):
    """What to add to the player's stored things."""

    browser: BrowserPart = ""


class BackupText(Message):
    """A backup file's content."""

    text: str = Field(max_length=100_000_000)


class RestoredSection(Message):
    """One kind of thing in a backup."""

    title: str
    found: int
    added: int
    """The rest were here already, or cannot be restored here."""


class Restored(Message):
    """What a backup held, and how much of it was new."""

    sections: list[RestoredSection]
    browser: str
