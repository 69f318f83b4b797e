"""How much a player, and an address, may add to a server's store."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from spades.app.base.caller import Caller
from spades.app.base.clock import Clock
from spades.app.base.errors import RefusedError
from spades.app.base.limits import RateLimit

ROW_BYTES = 300
"""A small row with its indexes. Like the sizes below, it is an estimate."""
GAME_BYTES = 2000
"""A game's rows, besides its moves."""
TABLE_BYTES = 5000
"""A table, with a game of the usual length."""
HAND_BYTES = 200
REVIEW_BYTES = 5000
"""For one hand."""
LINK_BYTES = 500_000
"""Linking adds little, but may rewrite every row of a player."""

_LARGE_BYTES = 20_000
_KEPT_FOR_PLAY = 0.2
"""The share that large things must leave, so that a family plays on after a restore."""
_DAY = 24 * 3600


class Allowance:
    """A day's bytes, which come back evenly. A caller with no address is at this machine."""

    def __init__(self, bytes_a_day: int, clock: Clock) -> None:
        self._bytes_a_day = bytes_a_day
        self._reserve = _KEPT_FOR_PLAY * bytes_a_day
        self._stored = RateLimit(bytes_a_day, clock.monotonic, _DAY)
        self._restoring: set[str] = set()

    def spare(self, caller: Caller) -> float:
        """The most bytes that a large thing may take now."""
        return self._left(caller) - self._reserve

    def check(self, caller: Caller, size: int) -> None:
        """Refuse, unless there is room. What exceeds a day's bytes needs all of them."""
        needed = min(size + (self._reserve if size > _LARGE_BYTES else 0), self._bytes_a_day * 0.99)
        if (short := needed - self._left(caller)) > 0:
            wait = _in_words(_DAY * short / self._bytes_a_day)
            message = "This server has stored as much as it can for you and your network"
            raise RefusedError("limit", f"{message}: wait at least {wait}")

    def spend(self, caller: Caller, size: int) -> None:
        """Count bytes that are about to be stored, or refuse them."""
        self.check(caller, size)
        self.count(caller, size)

    def count(self, caller: Caller, size: int) -> None:
        """Count bytes that have been checked."""
        if size > _LARGE_BYTES:
            size = int(min(size, max(self.spare(caller), 0)))
        for key in _keys(caller):
            self._stored.add(key, size)

    @contextmanager
    def restoring(self, caller: Caller) -> Iterator[None]:
        """One restore at a time, since each holds its whole file in memory."""
        if not self._restoring.isdisjoint(keys := _keys(caller)):
            message = "Another backup is being restored for you or your network: wait for it"
            raise RefusedError("limit", message)
        self._restoring.update(keys)
        try:
            yield
        finally:
            self._restoring.difference_update(keys)

    def _left(self, caller: Caller) -> float:
        return min(map(self._stored.left, _keys(caller)), default=float("inf"))


def _keys(caller: Caller) -> tuple[str, ...]:
    return (caller.address, caller.player) if caller.address else ()


def _in_words(seconds: float) -> str:
    minutes = ceil(seconds / 60)
    if minutes > 90:
        return f"{ceil(minutes / 60)} hours"
    return f"{minutes} minutes" if minutes > 1 else "a minute"
