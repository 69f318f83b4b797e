"""Tables go first. Python runs one thread at a time, so a busy one slows every step of a move."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_WAIT_SECONDS = 0.04
RUN_SECONDS = 0.01
"""Where tables never rest, other work still has this long after each longest wait."""


class RightOfWay:
    """The event loop claims it while it answers a table, and a working thread gives way."""

    def __init__(self) -> None:
        self._claims = 0
        self._is_clear = threading.Event()
        self._is_clear.set()
        self._runs_until = 0.0

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """On the event loop."""
        self._claims += 1
        self._is_clear.clear()
        try:
            yield
        finally:
            self._claims -= 1
            if not self._claims:
                self._is_clear.set()

    def give_way(self) -> None:
        """On another thread: wait for the claims to end, but not for long."""
        if self._is_clear.is_set() or time.monotonic() < self._runs_until:
            return
        if self._is_clear.wait(LONGEST_WAIT_SECONDS):
            time.sleep(0.001)  # The table's answer has yet to be sent.
        else:
            self._runs_until = time.monotonic() + RUN_SECONDS


right_of_way = RightOfWay()
"""One for the process, as the interpreter's lock is."""
