"""Joining a device to a player, and deleting a player."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from spades.app.base.allowance import LINK_BYTES
from spades.app.base.caller import Caller, PlayerId
from spades.app.base.codes import read_code
from spades.app.base.errors import RefusedError
from spades.app.base.operation import operation
from spades.app.belongings import merge
from spades.app.belongings.backups import owner_of
from spades.app.belongings.messages import CodeEntry, CodeOwner
from spades.app.club.ratings.queries import count_results
from spades.app.history.queries import count_games
from spades.app.players import devices
from spades.app.players.devices import LINK_LENGTH, RECOVERY_LENGTH, device_of
from spades.app.players.messages import Devices
from spades.app.players.profiles import load_profile
from spades.app.tables.application import App

T = TypeVar("T")


@operation("POST", "/devices/check")
async def check_device_code(app: App, caller: Caller, entry: CodeEntry) -> CodeOwner:
    def describe(connection: Connection, owner: PlayerId) -> CodeOwner:
        return CodeOwner(
            name=load_profile(connection, owner).name,
            games=count_games(connection, owner),
            games_here=count_games(connection, caller.player),
            rated_games=count_results(connection, owner),
            rated_games_here=count_results(connection, caller.player),
            already=owner == caller.player,
        )

    return await _with_owner(app, caller, entry, describe)


@operation("POST", "/devices")
async def use_device_code(app: App, caller: Caller, entry: CodeEntry) -> Devices:
    player, device, now = caller.player, caller.device, app.clock.now()

    def join(connection: Connection, owner: PlayerId) -> Devices:
        if owner != player:
            count = sum(len(devices.devices_of(connection, one)) or 1 for one in (owner, player))
            if count > (most := app.limits.devices):
                raise RefusedError("limit", f"A player has at most {most} devices: drop one first")
            devices.spend_code(connection, read_code(entry.code), device)
            devices.label_device(connection, device, entry.label)
            merge.merge_players(connection, player, owner)
            devices.note_added(connection, device, now)
        devices.note_known(connection, device, read_code(entry.code))
        return devices.list_devices(connection, owner, device)

    app.allowance.check(caller, LINK_BYTES)
    joined = await _with_owner(app, caller, entry, join)
    app.allowance.count(caller, LINK_BYTES)
    await app.rooms.refresh_for(player)
    return joined


@operation("DELETE", "/player")
async def delete_player(app: App, caller: Caller) -> None:
    def forget(connection: Connection) -> None:
        devices.start_afresh(connection, device_of(caller))
        merge.delete_player(connection, owner_of(app, caller.player))

    await app.store.write(forget)
    await app.rooms.refresh_for(caller.player)


async def _with_owner(
    app: App, caller: Caller, entry: CodeEntry, then: Callable[[Connection, PlayerId], T]
) -> T:
    """Check a code and act on it in one transaction, so that no link is used twice."""
    code, most, now = read_code(entry.code), app.limits.wrong_device_codes, app.clock.now()
    if len(code) not in (LINK_LENGTH, RECOVERY_LENGTH):
        lengths = (
            f"A link’s code has {LINK_LENGTH} characters, and a recovery code {RECOVERY_LENGTH}"
        )
        raise RefusedError("invalid", f"{lengths}: that has {len(code)}")

    def attempt(connection: Connection) -> T | None:
        owner = devices.try_code(connection, code, device_of(caller), caller.address, most, now)
        return then(connection, owner) if owner else None

    if (reply := await app.store.write(attempt)) is None:
        is_link = len(code) == LINK_LENGTH
        why = "has been used, or has run out" if is_link else "has been replaced or ended"
        raise RefusedError("missing", f"That code is mistyped, or {why}")
    return reply
