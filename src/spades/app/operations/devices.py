"""One player on several devices."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from spades.app.application import App
from spades.app.club.codes import LINK_LENGTH, RECOVERY_LENGTH, in_fours
from spades.app.errors import RefusedError
from spades.app.messages.club import (
    CodeEntry,
    CodeOwner,
    DeviceCode,
    Devices,
    ThisDevice,
    TypedCode,
)
from spades.app.operation import operation
from spades.app.store import belongings, devices
from spades.app.store.devices import DeviceId
from spades.app.store.history import count_games
from spades.app.store.players import load_profile
from spades.app.tables.table import PlayerId, new_code, read_code

T = TypeVar("T")

LINK_SECONDS = 600


@operation("GET", "/devices")
async def list_devices(app: App, player: PlayerId, device: DeviceId) -> Devices:
    return await app.store.read(devices.list_devices, player, _on_a_server(device))


@operation("DELETE", "/devices/{device_id}")
async def drop_device(app: App, player: PlayerId, device: DeviceId, device_id: TypedCode) -> None:
    await app.store.write(devices.drop_device, player, device_id, _on_a_server(device))


@operation("POST", "/devices/link")
async def make_device_link(
    app: App, player: PlayerId, device: DeviceId, this: ThisDevice
) -> DeviceCode:
    return await _make_code(app, player, device, this.label, LINK_LENGTH, LINK_SECONDS)


@operation("POST", "/devices/recovery-code")
async def make_recovery_code(
    app: App, player: PlayerId, device: DeviceId, this: ThisDevice
) -> DeviceCode:
    return await _make_code(app, player, device, this.label, RECOVERY_LENGTH, None)


@operation("POST", "/devices/check")
async def check_device_code(
    app: App, player: PlayerId, device: DeviceId, address: str, entry: CodeEntry
) -> CodeOwner:
    def describe(connection: Connection, owner: PlayerId) -> CodeOwner:
        return CodeOwner(
            name=load_profile(connection, owner).name,
            games=count_games(connection, owner),
            games_here=count_games(connection, player),
            already=owner == player,
        )

    return await _with_owner(app, device, address, entry, describe)


@operation("POST", "/devices")
async def use_device_code(
    app: App, player: PlayerId, device: DeviceId, address: str, entry: CodeEntry
) -> Devices:
    now = app.clock.now()

    def join(connection: Connection, owner: PlayerId) -> Devices:
        if owner != player:
            count = sum(len(devices.devices_of(connection, one)) or 1 for one in (owner, player))
            if count > (most := app.limits.devices):
                raise RefusedError("limit", f"A player has at most {most} devices: drop one first")
            devices.spend_code(connection, read_code(entry.code), device)
            devices.label_device(connection, device, entry.label)
            belongings.merge_players(connection, player, owner, now)
            devices.note_added(connection, device, now)
        return devices.list_devices(connection, owner, device)

    return await _with_owner(app, device, address, entry, join)


@operation("DELETE", "/player")
async def delete_player(app: App, player: PlayerId, device: DeviceId) -> None:
    await app.store.write(belongings.delete_player, player, _on_a_server(device), app.clock.now())


async def _make_code(
    app: App, player: PlayerId, device: DeviceId, label: str, length: int, seconds: int | None
) -> DeviceCode:
    code, expires_at = new_code(length), seconds and app.clock.now() + seconds

    def save(connection: Connection) -> None:
        devices.label_device(connection, _on_a_server(device), label)
        devices.save_code(connection, player, code, expires_at)

    await app.store.write(save)
    return DeviceCode(code=in_fours(code), seconds=seconds, origin=app.invite_origin)


async def _with_owner(
    app: App,
    device: DeviceId,
    address: str,
    entry: CodeEntry,
    then: Callable[[Connection, PlayerId], T],
) -> T:
    """Check a code and act on it in one transaction, so that no link is used twice."""
    code, most, now = read_code(entry.code), app.limits.wrong_device_codes, app.clock.now()
    if len(code) not in (LINK_LENGTH, RECOVERY_LENGTH):
        lengths = (
            f"A link’s code has {LINK_LENGTH} characters, and a recovery code {RECOVERY_LENGTH}"
        )
        raise RefusedError("invalid", f"{lengths}: that has {len(code)}")

    def attempt(connection: Connection) -> T | None:
        owner = devices.try_code(connection, code, _on_a_server(device), address, most, now)
        return then(connection, owner) if owner else None

    if (reply := await app.store.write(attempt)) is None:
        is_link = len(code) == LINK_LENGTH
        why = "has been used, or has run out" if is_link else "has been replaced by a newer one"
        raise RefusedError("missing", f"That code is mistyped, or {why}")
    return reply


def _on_a_server(device: DeviceId) -> DeviceId:
    if not device:
        raise RefusedError("forbidden", "Sharing a player between devices needs a server")
    return device
