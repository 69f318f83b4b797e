"""The player's name and choices."""

from sqlalchemy import Connection, exists, select

from spades.app.backup.section import Owner, Section
from spades.app.messages.home import ProfileChange
from spades.app.messages.names import salvage_name
from spades.app.store.players import change_profile, load_profile
from spades.app.store.schema import players


def _export(connection: Connection, owner: Owner) -> list[ProfileChange]:
    if not _has_profile(connection, owner):
        return []
    profile = load_profile(connection, owner.player)
    fields = profile.model_dump(include=set(ProfileChange.model_fields))
    return [
        ProfileChange.model_validate(fields | {"name": profile.name and salvage_name(profile.name)})
    ]


def _restore(connection: Connection, owner: Owner, items: list[ProfileChange]) -> int:
    """What the player has chosen here stands."""
    before, change = load_profile(connection, owner.player), items[0]
    if _has_profile(connection, owner):
        change = ProfileChange(name=None if before.name else change.name)
    return int(change_profile(connection, owner.player, change) != before)


def _has_profile(connection: Connection, owner: Owner) -> bool:
    return bool(connection.scalar(select(exists().where(players.c.id == owner.player))))


SECTION = Section("profile", "Profile", (players,), ProfileChange, _export, _restore)
