"""Who is asking."""

import asyncio
from dataclasses import dataclass, field
from typing import TypeAlias

PlayerId: TypeAlias = str
"""Names a player in the store. It is never sent to anyone."""
DeviceId: TypeAlias = str
"""The hash of a browser's secret token."""

PHONE_PLAYER = "device"
"""The offline app's one player. This id is in its store, so it can never change."""


@dataclass(frozen=True)
class Caller:
    """A player, as the runtime has identified them. Only a server knows the rest."""

    player: PlayerId
    address: str = ""
    """Whom a limit counts against, since anyone can be a new player. Only a server gives one."""
    device: DeviceId = ""
    gone: asyncio.Future[None] | None = field(default=None, compare=False)
    """Done once they have hung up. Work that is still waiting for its turn is then dropped."""
