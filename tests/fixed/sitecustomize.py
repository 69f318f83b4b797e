"""Fixes the date, the deals and the bots' seeds, in pytest and in every Python that it starts.

tests/conftest.py puts this folder on PYTHONPATH, where Python finds it at start. So the product
has no switch that could rig a table.
"""

import os
import secrets
import time
from hashlib import sha256
from pathlib import Path

SEED_BYTES = 16
"""A token of this size is a game's seed. Others name players and servers, and stay random."""

_SHIFT = float(os.environ["SPADES_TEST_TIME_SHIFT"])
_LUCK = Path(os.environ["SPADES_TEST_LUCK"])
"""A file with the running test's name. Beside it lies an empty file for each of the test's deals,
which any process can count, and can make even in a test that fills the disk."""


def _token_hex(size=None):
    if size != SEED_BYTES:
        return secrets.token_bytes(size).hex()
    number = len(list(_LUCK.parent.iterdir()))
    _LUCK.with_name(f"deal-{number}").touch()
    return sha256(_LUCK.read_bytes() + b"/%d" % number).hexdigest()[: 2 * size]


def _randbits(bits):
    # One seed serves a whole test, since bots at other tables ask for theirs in no fixed order.
    return int.from_bytes(sha256(_LUCK.read_bytes()).digest()) % 2**bits


time.time = lambda: time.time_ns() / 1e9 + _SHIFT
secrets.token_hex, secrets.randbits = _token_hex, _randbits
