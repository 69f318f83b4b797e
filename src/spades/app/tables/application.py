"""The running app: a runtime's services, and the tables in memory."""

from spades.app.base.services import Services
from spades.app.tables.live.rooms import Rooms


class App(Services):
    """What an operation takes if it needs tables."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.rooms = Rooms(self)

    async def close(self) -> None:
        """Stop the tables and the thinking, and close the store. All that was shown is in it."""
        await self.jobs.close()
        await self.rooms.close()
        self.scheduler.close()
        self.store.close()
