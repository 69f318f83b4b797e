"""Profiles, devices and blocks."""

from typing import Literal, TypeAlias

from spades.app.base.messages import Message, Name

BlindNilOffer: TypeAlias = Literal["behind", "always", "never"]


class Profile(Message):
    """What the server remembers of a player."""

    name: str | None
    blind_nil: BlindNilOffer
    """When to offer blind nil, or the blind bid. A change counts from the next deal."""
    partner_asks: bool = True
    """Whether a bot partner asks before it bids blind nil."""


class ProfileChange(Message):
    """The fields to change."""

    name: Name | None = None
    blind_nil: BlindNilOffer | None = None
    partner_asks: bool | None = None


class Device(Message):
    """A browser that plays as this player."""

    id: str
    label: str | None
    added_at: float | None
    """Null for the one that the player began on."""
    current: bool
    knows_recovery_code: bool = False
    """It made or entered the recovery code, so dropping it ends that code."""


class Devices(Message):
    """A player's devices, oldest first."""

    devices: list[Device]
    has_recovery_code: bool


class ThisDevice(Message):
    """What to call the asking device in the player's list."""

    label: Name


class DeviceCode(Message):
    """A secret that makes another device this player. It is shown only once."""

    code: str
    seconds: int | None
    """How long a link lasts. Null for a recovery code."""
    origin: str | None
    """The address for its link, when the server knows a better one than the page's own."""


class Blocked(Message):
    """Someone whom a player has blocked, by the name that they had then."""

    id: str
    name: str
