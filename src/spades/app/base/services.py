"""What a runtime, such as the server or a phone, hands the app."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from spades.app.base.allowance import Allowance
from spades.app.base.clock import Clock
from spades.app.base.limits import Limits
from spades.app.base.store.store import Store
from spades.app.base.thinking.jobs import Jobs
from spades.app.base.thinking.scheduler import Scheduler
from spades.app.base.thinking.thinker import Thinker
from spades.rules.actions import Action
from spades.rules.seats import Seat
from spades.rules.view import View


class OwnBot(Protocol):
    """A bot that the runtime was started with. No request can add one."""

    name: str

    async def choose(self, view: View, seed: int) -> Action:
        """A legal action in good time, or a `SpadesError` whose words follow the bot's name."""


@dataclass
class Services:
    """What every operation works with. All of it lives on one event loop."""

    store: Store
    clock: Clock
    thinker: Thinker
    limits: Limits = field(default_factory=Limits)
    invite_origin: str | None = None
    """The address at which other people reach this app, if they can."""
    is_personal: bool = False
    """It runs on its one player's own device."""
    own_bots: Mapping[Seat, OwnBot] = field(default_factory=dict)
    """They take these seats in every new game that is played alone."""

    def __post_init__(self) -> None:
        self.scheduler = Scheduler(self.thinker, self.clock, self.limits.coach_queue)
        self.allowance = Allowance(self.limits.stored_bytes_per_day, self.clock)
        self.jobs = Jobs(self.clock)
