"""A player's profile, devices and blocks. Joining a device merges things: see `belongings`."""

from sqlalchemy import Connection

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.codes import in_fours, new_code
from spades.app.base.messages import TypedCode
from spades.app.base.operation import operation
from spades.app.base.services import Services
from spades.app.players import devices, moderation, profiles
from spades.app.players.devices import LINK_LENGTH, RECOVERY_LENGTH, device_of
from spades.app.players.messages import (
    Blocked,
    DeviceCode,
    Devices,
    Profile,
    ProfileChange,
    ThisDevice,
)

LINK_SECONDS = 600


@operation("PATCH", "/profile")
async def change_profile(app: Services, player: PlayerId, change: ProfileChange) -> Profile:
    return await app.store.write(profiles.change_profile, player, change)


@operation("GET", "/devices")
async def list_devices(app: Services, caller: Caller) -> Devices:
    return await app.store.read(devices.list_devices, caller.player, device_of(caller))


@operation("DELETE", "/devices/{device_id}")
async def drop_device(app: Services, caller: Caller, device_id: TypedCode) -> None:
    await app.store.write(devices.drop_device, caller.player, device_id, device_of(caller))


@operation("POST", "/devices/link")
async def make_device_link(app: Services, caller: Caller, this: ThisDevice) -> DeviceCode:
    return await _make_code(app, caller, this.label, LINK_LENGTH, LINK_SECONDS)


@operation("POST", "/devices/recovery-code")
async def make_recovery_code(app: Services, caller: Caller, this: ThisDevice) -> DeviceCode:
    return await _make_code(app, caller, this.label, RECOVERY_LENGTH, None)


@operation("GET", "/blocks")
async def list_blocked(app: Services, player: PlayerId) -> list[Blocked]:
    names = await app.store.read(moderation.blocked_by, player)
    return [Blocked(id=block_id, name=name) for block_id, name in names.items()]


@operation("DELETE", "/blocks/{block_id}")
async def unblock_player(app: Services, player: PlayerId, block_id: TypedCode) -> None:
    await app.store.write(moderation.unblock, player, block_id)


async def _make_code(
    app: Services, caller: Caller, label: str, length: int, seconds: int | None
) -> DeviceCode:
    code, expires_at = new_code(length), seconds and app.clock.now() + seconds

    def save(connection: Connection) -> None:
        devices.label_device(connection, device_of(caller), label)
        devices.save_code(connection, caller.player, caller.device, code, expires_at)

    await app.store.write(save)
    return DeviceCode(code=in_fours(code), seconds=seconds, origin=app.invite_origin)
