"""The running app: what its host has handed it, and the parts built from those."""

from spades.app.clock import Clock
from spades.app.limits import Limits
from spades.app.live.rooms import Rooms
from spades.app.store.store import Store
from spades.app.thinking.jobs import Jobs
from spades.app.thinking.scheduler import Scheduler
from spades.app.thinking.thinker import Thinker


class App:
    """What every operation works with. All of it lives on one event loop.

    `invite_origin` is the address at which other people reach this host, if they can.
    `is_personal` says that it runs on its one player's own device.
    """

    def __init__(
        self,
        store: Store,
        clock: Clock,
        thinker: Thinker,
        limits: Limits | None = None,
        invite_origin: str | None = None,
        *,
        is_personal: bool = False,
    ) -> None:
        self.is_personal = is_personal
        self.store = store
        self.clock = clock
        self.limits = limits or Limits()
        self.invite_origin = invite_origin
        self.scheduler = Scheduler(thinker, clock, self.limits.coach_queue)
        self.jobs = Jobs(clock)
        self.rooms = Rooms(store, clock, self.scheduler, self.limits, invite_origin)

    async def close(self) -> None:
        """Stop the tables and the thinking, and close the store. All that was shown is in it."""
        await self.jobs.close()
        await self.rooms.close()
        self.scheduler.close()
        self.store.close()
