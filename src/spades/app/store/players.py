"""What belongs to a player: a profile, and named rules."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, insert, select, update

from spades.app.catalogue import rules_in_force
from spades.app.errors import RefusedError
from spades.app.messages.home import FamilyRules, Profile, ProfileChange
from spades.app.store.damage import skipping
from spades.app.store.dialect import upsert
from spades.app.store.moderation import check_name
from spades.app.store.schema import family_rules, players
from spades.app.tables.play import BlindNilOffers
from spades.app.tables.table import PlayerId
from spades.rules.house_rules import Rules
from spades.rules.rules_text import rules_from_mapping


def load_profile(connection: Connection, player: PlayerId) -> Profile:
    """A player's profile. One with no row, or a damaged one, has the defaults."""
    row = connection.execute(select(players).where(players.c.id == player)).first()
    if row:
        with skipping("profile", player):
            return Profile(name=row.name, blind_nil=row.blind_nil, partner_asks=row.partner_asks)
    return Profile(name=None, blind_nil="behind")


def change_profile(connection: Connection, player: PlayerId, change: ProfileChange) -> Profile:
    """Change the fields that are given."""
    if change.name:
        check_name(connection, player, change.name)
    changes = change.model_dump(exclude_none=True)
    profile = load_profile(connection, player).model_copy(update=changes)
    upsert(connection, players, {"id": player, **dict(profile)})
    return profile


def blind_nil_offers(connection: Connection, seated: Iterable[PlayerId]) -> BlindNilOffers:
    """When each of these players wants blind nil offered."""
    return {player: load_profile(connection, player).blind_nil for player in seated}


def list_family_rules(
    connection: Connection, player: PlayerId, damaged: list[str] | None = None
) -> list[FamilyRules]:
    """A player's named rules, oldest first."""
    rows = connection.execute(
        select(family_rules).where(family_rules.c.player == player).order_by(family_rules.c.id)
    )
    listed = []
    for row in rows:
        with skipping("set of rules", row.id, damaged):
            rules = rules_in_force(rules_from_mapping(row.rules))
            listed.append(FamilyRules(id=row.id, name=row.name, rules=rules))
    return listed


def save_family_rules(
    connection: Connection, player: PlayerId, name: str, rules: Rules, most: int
) -> FamilyRules:
    """Remember rules, in place of any whose name differs only in letter case."""
    ids = {known.name.casefold(): known.id for known in list_family_rules(connection, player)}
    values = {"player": player, "name": name, "rules": rules.changes()}
    if rules_id := ids.get(name.casefold()):
        connection.execute(update(family_rules).where(family_rules.c.id == rules_id), values)
    elif len(ids) >= most:
        raise RefusedError("limit", f"You can name at most {most} sets of rules: delete one first")
    else:
        rules_id = connection.execute(
            insert(family_rules).returning(family_rules.c.id), values
        ).scalar_one()
    return FamilyRules(id=rules_id, name=name, rules=rules_in_force(rules))


def delete_family_rules(connection: Connection, player: PlayerId, rules_id: int) -> None:
    """Forget named rules."""
    own = delete(family_rules).where(family_rules.c.id == rules_id, family_rules.c.player == player)
    if not connection.execute(own).rowcount:
        raise RefusedError("missing", "You have no such rules")
