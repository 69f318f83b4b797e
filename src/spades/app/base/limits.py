"""The app's limits, all far above real use. docs/hosting.md explains each."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from reprlib import repr as short_repr

from spades.rules.errors import SpadesError


@dataclass(frozen=True)
class Limits:
    """Sizes, rates and waits. A rate also allows its whole period's worth at once."""

    message_bytes: int = 8192
    request_bytes: int = 2_000_000
    backup_bytes: int = 20_000_000
    sent_bytes_per_minute: int = 45_000_000
    stored_bytes_per_day: int = 50_000_000
    messages_per_minute: int = 1200
    requests_per_minute: int = 6000
    new_tables_per_minute: int = 120
    wrong_codes_per_minute: int = 20
    wrong_device_codes: int = 10
    connections: int = 5000
    connections_per_address: int = 500
    connections_per_table: int = 60
    connections_per_player: int = 8
    people_per_table: int = 40
    tables: int = 2500
    family_rules: int = 100
    devices: int = 20
    blocks: int = 500
    open_events: int = 10
    pads: int = 500
    tournaments: int = 50
    imported_games: int = 10_000
    coach_queue: int = 32
    backlog: int = 1000
    grace_seconds: int = 45
    summary_seconds: int = 30
    device_check_seconds: int = 30
    idle_seconds: int = 120
    bot_seconds: int = 10

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """The defaults, changed by texts such as `tables=100`."""
        names = [field.name for field in fields(cls)]
        changes = {}
        for setting in settings:
            name, _, value = (part.strip() for part in setting.partition("="))
            name = name.lower().replace("-", "_")
            if name not in names:
                choices = ", ".join(names).replace("_", "-")
                raise SpadesError(f"{short_repr(name)} is not a limit: choose from {choices}")
            if not (value.isdecimal() and len(value) < 10 and int(value) > 0):
                raise SpadesError(f"{short_repr(setting)}: a limit is a whole number from 1 up")
            changes[name] = int(value)
        return cls(**changes)


class RateLimit:
    """A token bucket for each key: so many at once, and as many again in each period."""

    def __init__(
        self, most: int, now: Callable[[], float] = time.monotonic, seconds: float = 60
    ) -> None:
        self._most = most
        self._now = now
        self._seconds = seconds
        self._spent: dict[str, tuple[float, float]] = {}

    def left(self, key: str = "") -> float:
        """How many are allowed now."""
        return self._most - self._debt(key)

    def allows(self, key: str = "") -> bool:
        """Whether one more is allowed now."""
        return self.left(key) >= 1

    def spend(self, key: str = "", amount: int = 1) -> bool:
        """Count some more, if they are allowed."""
        if self.left(key) < amount:
            return False
        self.add(key, amount)
        return True

    def add(self, key: str, amount: int) -> None:
        """Count some more, allowed or not."""
        debt = self._debt(key) + amount
        # Keys stay in order of use, so those whose debt has lapsed are found at the front.
        self._spent.pop(key, None)
        while self._spent and not self._debt(oldest := next(iter(self._spent))):
            del self._spent[oldest]
        self._spent[key] = (debt, self._now())

    def _debt(self, key: str) -> float:
        debt, since = self._spent.get(key, (0.0, 0.0))
        return max(debt - (self._now() - since) * self._most / self._seconds, 0.0)
