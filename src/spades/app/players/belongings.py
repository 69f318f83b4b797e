"""A player's profile travels. How one server knows and treats them does not."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from sqlalchemy import Connection, delete, select

from spades.app.base.belongings import LeftOut, Owner, Section, Sections
from spades.app.base.caller import PlayerId
from spades.app.base.limits import Limits
from spades.app.base.names import salvage_name
from spades.app.base.store.damage import DamagedError
from spades.app.base.store.dialect import insert_if_new, upsert
from spades.app.players.devices import devices_of, start_afresh
from spades.app.players.messages import ProfileChange
from spades.app.players.profiles import change_profile, load_profile, stored_profile
from spades.app.players.schema import (
    blocks,
    device_codes,
    devices,
    players,
    sanctions,
    wrong_guesses,
)


class Profiles(Section[ProfileChange, ProfileChange]):
    """What the player has chosen here stands. Only a missing name is filled in."""

    name, title, saved = "profile", "Profile", ProfileChange
    tables = (players, devices, device_codes, wrong_guesses, blocks, sanctions)

    def identity(self, thing: ProfileChange) -> None:
        return None

    def covers(self, one: ProfileChange, other: ProfileChange) -> bool:
        return bool(one.name) or not other.name

    def held(self, connection: Connection, player: PlayerId, like: object) -> list[ProfileChange]:
        with suppress(DamagedError):
            return _stored(connection, player)
        return []

    def add(self, connection: Connection, owner: Owner, thing: ProfileChange) -> None:
        has_one = self.held(connection, owner.player, ())
        change_profile(
            connection, owner.player, ProfileChange(name=thing.name) if has_one else thing
        )

    def remove(self, connection: Connection, player: PlayerId, thing: ProfileChange) -> None:
        """`add` changes the one row in place."""

    def export(self, connection: Connection, owner: Owner) -> Iterable[ProfileChange | LeftOut]:
        with suppress(DamagedError):
            return _stored(connection, owner.player)
        return [LeftOut.DAMAGED]

    def read(self, sections: Sections, owner: Owner) -> Iterable[ProfileChange]:
        return islice(self.items(sections), 1)

    def most(self, limits: Limits) -> int:
        return 1

    def hand_over(self, connection: Connection, source: PlayerId, target: PlayerId) -> None:
        both = (source, target)
        imposed = connection.execute(select(sanctions).where(sanctions.c.player.in_(both))).all()
        given = next((row.name for row in imposed if row.name), None)
        if imposed:
            barred = any(row.barred for row in imposed)
            upsert(connection, sanctions, {"player": target, "barred": barred, "name": given})
        kept, other = load_profile(connection, target), load_profile(connection, source)
        name = given or kept.name or other.name
        choices = kept if self.held(connection, target, ()) else other
        upsert(connection, players, {"id": target, **dict(choices), "name": name})
        connection.execute(delete(device_codes).where(device_codes.c.player == source))
        for row in connection.execute(select(blocks).filter_by(blocked=source)).all():
            insert_if_new(connection, blocks, row._asdict() | {"blocked": target})
        _delete_profile(connection, source)

    def settle(self, connection: Connection, player: PlayerId) -> None:
        connection.execute(delete(blocks).filter_by(player=player, blocked=player))

    def forget(self, connection: Connection, owner: Owner) -> None:
        for device in devices_of(connection, owner.player):
            start_afresh(connection, device)
        _delete_profile(connection, owner.player)


def _stored(connection: Connection, player: PlayerId) -> list[ProfileChange]:
    if (profile := stored_profile(connection, player)) is None:
        return []
    name = profile.name and salvage_name(profile.name)
    return [ProfileChange.model_validate(dict(profile) | {"name": name})]


def _delete_profile(connection: Connection, player: PlayerId) -> None:
    connection.execute(delete(blocks).where(blocks.c.blocked == player))
    connection.execute(delete(players).where(players.c.id == player))
