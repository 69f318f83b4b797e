"""Backups, and joining a device to a player."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from spades.app.base.belongings import LeftOut
from spades.app.base.messages import Message, TypedCode
from spades.app.players.messages import ThisDevice

BrowserPart: TypeAlias = Annotated[str, Field(max_length=50_000)]
"""What the page keeps in the browser, such as settings. The app carries it without reading it."""


class NewBackup(Message):
    """What to add to the player's stored things."""

    browser: BrowserPart = ""


class BackupText(Message):
    """A backup file's content."""

    text: str = Field(max_length=100_000_000)


class Omission(Message):
    """Things that a backup does not hold."""

    what: str
    """A section's title, or "Reviews"."""
    why: LeftOut | Literal["too-large"]
    count: int


class StoreFile(Message):
    """The offline app's store, which its page can save even when Python cannot start."""

    data: str = Field(max_length=140_000_000)
    """The SQLite file, in base64."""


class RestoredSection(Message):
    """One kind of thing in a backup."""

    title: str
    found: int
    added: int
    """The rest were here already, or cannot be restored here."""


class Restored(Message):
    """What a backup held, and how much of it was new."""

    sections: list[RestoredSection]
    left_out: list[Omission]
    """What could not be read in a phone's store."""
    browser: str


class CodeEntry(ThisDevice):
    """A link's code or a recovery code, in any letter case, with or without hyphens."""

    code: TypedCode


class CodeOwner(Message):
    """Whom a code would make this device."""

    name: str | None
    games: int
    games_here: int
    """This device's games, which would join theirs."""
    rated_games: int
    rated_games_here: int
    """Only the record with more games would stand, and the owner's if they are level."""
    already: bool
    """This device is that player already."""
