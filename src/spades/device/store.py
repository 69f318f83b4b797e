"""The store as a file in memory, which the browser copies to its storage after each commit."""

import asyncio
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Engine

from spades.app.base.errors import RefusedError
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.device.browser import Browser

T = TypeVar("T")


@cache
def _engine_of(folder: Path) -> Engine:
    """An engine keeps its compiled queries, so the one that `warm` has used is used again."""
    # With no journal on the disk, the one file is whole after every commit.
    return open_sqlite(folder, journal="MEMORY")


class DeviceStore(Store):
    """Shows no change until the browser has saved it."""

    def __init__(self, folder: Path, browser: Browser) -> None:
        super().__init__(_engine_of(folder), after_commit=self._save)
        self._browser = browser
        self._saved = asyncio.Event()
        self._saved.set()

    async def run_read(self, read: Callable[[], T]) -> T:
        while not self._saved.is_set():
            await self._saved.wait()
        return read()

    async def _save(self) -> None:
        self._saved.clear()
        try:
            if fault := await self._browser.save():
                # The file has been put back, and SQLite may still hold the newer pages.
                self._engine.dispose()
                raise RefusedError("storage", fault)
        finally:
            self._saved.set()
