"""Which player a device is, and the codes that let another device become that player.

A device is the hash of a secret token. Until it has a row it is the player with that hash for an
id, which is all that the first release knew. A row is therefore never deleted: a device that is
dropped is given a new, empty player.
"""

import secrets
from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, update

from spades.app.base.caller import Caller, DeviceId, PlayerId
from spades.app.base.codes import hash_of
from spades.app.base.errors import RefusedError
from spades.app.base.store.dialect import insert_if_new, upsert
from spades.app.players.messages import Device, Devices
from spades.app.players.schema import device_codes, devices, wrong_guesses

LINK_LENGTH = 12
RECOVERY_LENGTH = 20
"""99 bits, so that even its hash cannot be searched."""
GUESSING_SECONDS = 600
_SHOWN_ID_LENGTH = 12


def player_of(connection: Connection, device: DeviceId) -> PlayerId:
    """The player that a device plays as."""
    return (
        connection.scalar(select(devices.c.player).where(devices.c.token_hash == device)) or device
    )


def players_of(connection: Connection, asked: Collection[DeviceId]) -> dict[DeviceId, PlayerId]:
    """As `player_of`, for many devices."""
    rows = connection.execute(
        select(*devices.c["token_hash", "player"]).where(devices.c.token_hash.in_(asked))
    )
    return {device: device for device in asked} | {row.token_hash: row.player for row in rows}


def label_device(connection: Connection, device: DeviceId, label: str) -> None:
    """Give a device its row, which it needs before its player has any other."""
    insert_if_new(connection, devices, {"token_hash": device, "player": device})
    connection.execute(update(devices).where(devices.c.token_hash == device), {"label": label})


def note_added(connection: Connection, device: DeviceId, now: float) -> None:
    """Date a device that has just joined a player."""
    connection.execute(update(devices).where(devices.c.token_hash == device), {"added_at": now})


def list_devices(connection: Connection, player: PlayerId, current: DeviceId) -> Devices:
    """A player's devices."""
    found = connection.execute(
        select(*devices.c["token_hash", "label", "added_at", "recovery_hash"])
        .where(devices.c.player == player)
        .order_by(devices.c.added_at.nulls_first(), devices.c.token_hash)
    )
    rows = [tuple(row) for row in found] or [(current, None, None, None)]
    own_code = select(device_codes.c.code_hash).filter_by(player=player, expires_at=None)
    recovery = connection.scalar(own_code)
    listed = [
        Device(
            id=one[:_SHOWN_ID_LENGTH],
            label=label,
            added_at=at,
            current=one == current,
            knows_recovery_code=recovery is not None and known == recovery,
        )
        for one, label, at, known in rows
    ]
    return Devices(devices=listed, has_recovery_code=recovery is not None)


def devices_of(connection: Connection, player: PlayerId) -> list[DeviceId]:
    """Those of a player's devices that have a row."""
    return list(connection.scalars(select(devices.c.token_hash).where(devices.c.player == player)))


def drop_device(connection: Connection, player: PlayerId, shown_id: str, current: DeviceId) -> None:
    """Shut out another of a player's devices, and end every code that could let it back."""
    found = [one for one in devices_of(connection, player) if one[:_SHOWN_ID_LENGTH] == shown_id]
    if shown_id == current[:_SHOWN_ID_LENGTH]:
        raise RefusedError("illegal", "Drop this device from another one, or delete your player")
    if not found:
        raise RefusedError("missing", "You have no such device")
    known = connection.scalar(select(devices.c.recovery_hash).filter_by(token_hash=found[0]))
    ended = device_codes.c.expires_at.is_not(None) | (device_codes.c.code_hash == known)
    connection.execute(delete(device_codes).where(device_codes.c.player == player, ended))
    start_afresh(connection, found[0])


def start_afresh(connection: Connection, device: DeviceId) -> None:
    """Make a device a new player."""
    row = {"token_hash": device, "player": secrets.token_hex(32), "label": None, "added_at": None}
    upsert(connection, devices, row)


def save_code(
    connection: Connection, player: PlayerId, device: DeviceId, code: str, expires_at: float | None
) -> None:
    """Keep the hash of a link's code or, with no expiry, a recovery code, in place of the last."""
    is_link = device_codes.c.expires_at.is_not(None)
    same_kind = is_link if expires_at else ~is_link
    connection.execute(delete(device_codes).where(device_codes.c.player == player, same_kind))
    row = {"code_hash": hash_of(code), "player": player, "expires_at": expires_at}
    connection.execute(insert(device_codes), row)
    note_known(connection, device, code)


def note_known(connection: Connection, device: DeviceId, code: str) -> None:
    """Remember that a device knows a code, if it is a recovery code."""
    if len(code) == RECOVERY_LENGTH:
        this_device = update(devices).where(devices.c.token_hash == device)
        connection.execute(this_device, {"recovery_hash": hash_of(code)})


def try_code(
    connection: Connection, code: str, device: DeviceId, address: str, most_wrong: int, now: float
) -> PlayerId | None:
    """The player whose code this is. A wrong one is counted, so its refusal must not roll back."""
    connection.execute(delete(wrong_guesses).where(wrong_guesses.c.since <= now - GUESSING_SECONDS))
    guesser = hash_of(address)
    guesses, since = connection.execute(
        select(*wrong_guesses.c["guesses", "since"]).where(wrong_guesses.c.address_hash == guesser)
    ).first() or (0, now)
    if guesses >= most_wrong:
        raise RefusedError("limit", "Too many wrong codes: wait ten minutes")
    found = connection.execute(
        select(device_codes).where(device_codes.c.code_hash == hash_of(code))
    ).first()
    # The device that used a link may send it again, having lost the reply.
    if found and (found.expires_at or now) >= now and found.used_by in (None, device):
        owner: PlayerId = found.player
        return owner
    row = {"address_hash": guesser, "guesses": guesses + 1, "since": since}
    upsert(connection, wrong_guesses, row)
    return None


def spend_code(connection: Connection, code: str, device: DeviceId) -> None:
    """Use up a link. A recovery code lasts."""
    is_link = device_codes.c.expires_at.is_not(None)
    this_link = update(device_codes).where(device_codes.c.code_hash == hash_of(code), is_link)
    connection.execute(this_link, {"used_by": device})


def device_of(caller: Caller) -> DeviceId:
    """The caller's device, which only a server knows."""
    if not caller.device:
        raise RefusedError("forbidden", "Sharing a player between devices needs a server")
    return caller.device
