"""Ends the sockets of devices that have been dropped or merged. Their pages connect again."""

import asyncio
from contextlib import suppress

from spades.app.base.caller import DeviceId, PlayerId
from spades.app.base.errors import RefusedError
from spades.app.players.devices import players_of
from spades.app.tables.application import App


class DeviceWatch:
    """Checks every open socket's device with one query."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._watched: dict[asyncio.Event, tuple[DeviceId, PlayerId]] = {}
        self._checker: asyncio.Task[None] | None = None

    async def watch(self, device: DeviceId, player: PlayerId) -> None:
        """Raise once a device no longer plays as this player."""
        changed = asyncio.Event()
        self._watched[changed] = device, player
        if self._checker is None or self._checker.done():
            self._checker = asyncio.create_task(self._keep_checking())
        try:
            await changed.wait()
        finally:
            del self._watched[changed]
        raise RefusedError("stale", "This device is now another player")

    async def _keep_checking(self) -> None:
        while self._watched:
            await self._app.clock.sleep(self._app.limits.device_check_seconds)
            with suppress(RefusedError):
                await self._check(dict(self._watched))

    async def _check(self, watched: dict[asyncio.Event, tuple[DeviceId, PlayerId]]) -> None:
        players = await self._app.store.read(players_of, {device for device, _ in watched.values()})
        for changed, (device, player) in watched.items():
            if players[device] != player:
                changed.set()
