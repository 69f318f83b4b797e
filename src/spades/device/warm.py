"""Importing this does the work that every start would repeat. Memory is then kept as an image."""

import gc
import tempfile
from contextlib import closing
from pathlib import Path

from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.core import load_network
from spades.device import host  # noqa: F401

# A first connection imports SQLite's dialect and driver.
with tempfile.TemporaryDirectory() as folder, closing(Store(open_sqlite(Path(folder), "MEMORY"))):
    pass
load_network()
gc.collect()
gc.freeze()
