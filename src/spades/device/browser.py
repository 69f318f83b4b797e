"""What the worker's script does for Python. Everything passes between them as text or numbers."""

from collections.abc import Awaitable
from typing import Protocol


class Browser(Protocol):
    """The script's side. Its methods have JavaScript's names."""

    def save(self) -> Awaitable[str]:
        """Make the database file durable, and return "". Or put it back, and return why."""

    def deliver(self, channel: int, message: str) -> None:
        """Hand the page a table's message."""

    def lose(self, channel: int) -> None:
        """Tell the page that a table is closed to it."""
