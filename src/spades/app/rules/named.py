"""Rules that a player has named."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select, update

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.messages import StoredName
from spades.app.base.store.damage import Decoder
from spades.app.rules.schema import StoredRules, family_rules
from spades.rules.house_rules import Rules


@dataclass(frozen=True)
class NamedRules:
    """A row of `family_rules`."""

    id: int
    name: StoredName
    rules: StoredRules


_NAMED = Decoder(NamedRules, "set of rules")


def named_rules(
    connection: Connection, player: PlayerId, damaged: list[str] | None = None
) -> list[NamedRules]:
    """A player's named rules, oldest first."""
    own = select(family_rules).where(family_rules.c.player == player).order_by(family_rules.c.id)
    return _NAMED.rows(connection.execute(own), damaged)


def add_rules(connection: Connection, player: PlayerId, name: str, rules: Rules) -> int:
    """Store a new set of rules, and return its id."""
    row = {"player": player, "name": name, "rules": rules.changes()}
    added = connection.execute(insert(family_rules).returning(family_rules.c.id), row)
    return int(added.scalar_one())


def change_rules(connection: Connection, named: NamedRules) -> None:
    """Store a set's new name and options."""
    row = {"name": named.name, "rules": named.rules.changes()}
    connection.execute(update(family_rules).where(family_rules.c.id == named.id), row)


def delete_rules(connection: Connection, player: PlayerId, rules_id: int) -> None:
    """Forget named rules."""
    own = delete(family_rules).where(family_rules.c.id == rules_id, family_rules.c.player == player)
    if not connection.execute(own).rowcount:
        raise RefusedError("missing", "You have no such rules")
