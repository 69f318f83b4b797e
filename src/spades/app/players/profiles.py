"""A player's name and choices."""

from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import Connection, select

from spades.app.base.caller import PlayerId
from spades.app.base.store.damage import DamagedError, Decoder
from spades.app.base.store.dialect import upsert
from spades.app.players.messages import BlindNilOffer, Profile, ProfileChange
from spades.app.players.moderation import check_name
from spades.app.players.schema import players

_PROFILE = Decoder(Profile, "profile")


def stored_profile(connection: Connection, player: PlayerId) -> Profile | None:
    """A player's profile, if they have one."""
    query = select(*players.c[tuple(Profile.model_fields)]).where(players.c.id == player)
    row = connection.execute(query).first()
    return _PROFILE.row(row, player) if row else None


def load_profile(connection: Connection, player: PlayerId) -> Profile:
    """A player's profile. One with none, or a damaged one, has the defaults."""
    with suppress(DamagedError):
        if profile := stored_profile(connection, player):
            return profile
    return Profile(name=None, blind_nil="behind")


def change_profile(connection: Connection, player: PlayerId, change: ProfileChange) -> Profile:
    """Change the fields that are given."""
    if change.name:
        check_name(connection, player, change.name)
    changes = change.model_dump(exclude_none=True)
    profile = load_profile(connection, player).model_copy(update=changes)
    upsert(connection, players, {"id": player, **dict(profile)})
    return profile


def blind_nil_offers(
    connection: Connection, seated: Iterable[PlayerId]
) -> dict[PlayerId, BlindNilOffer]:
    """When each of these players wants blind nil offered."""
    return {player: load_profile(connection, player).blind_nil for player in seated}
