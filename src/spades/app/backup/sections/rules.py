"""Named rules."""

from sqlalchemy import Connection, select

from spades.app.backup.section import Owner, Section, check_count
from spades.app.messages.home import NameRules
from spades.app.messages.names import NAME_LENGTH, salvage_name
from spades.app.store.players import save_family_rules
from spades.app.store.schema import family_rules
from spades.rules.rules_text import rules_from_mapping

_SECOND = " (2)"


def _export(connection: Connection, owner: Owner) -> list[NameRules]:
    own = select(family_rules).where(family_rules.c.player == owner.player)
    rows = connection.execute(own.order_by(family_rules.c.id))
    return [NameRules(name=salvage_name(row.name), rules=row.rules) for row in rows]


def _restore(connection: Connection, owner: Owner, items: list[NameRules]) -> int:
    """Other rules under a name that is taken get a second name, so that neither is lost."""
    known = {
        one.name.casefold(): rules_from_mapping(one.rules) for one in _export(connection, owner)
    }
    before = len(known)
    for item in items:
        name, rules = item.name, rules_from_mapping(item.rules)
        if known.get(name.casefold(), rules) != rules:
            name = name[: NAME_LENGTH - len(_SECOND)].rstrip() + _SECOND
        if name.casefold() not in known:
            save_family_rules(connection, owner.player, name, rules, owner.limits.family_rules)
            known[name.casefold()] = rules
    return len(known) - before


def _check(items: list[NameRules], owner: Owner) -> list[NameRules]:
    check_count(items, owner.limits.family_rules)
    for item in items:
        rules_from_mapping(item.rules)
    return items


SECTION = Section("rules", "Named rules", (family_rules,), NameRules, _export, _restore, _check)
