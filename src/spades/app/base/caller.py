"""Who is asking."""

from dataclasses import dataclass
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
    """Whom a limit counts against, since anyone can be a new player."""
    device: DeviceId = ""
