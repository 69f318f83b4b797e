"""Named rules in a merge."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import count
from typing import cast

from sqlalchemy import Connection

from spades.app.base.belongings import LeftOut, Owner, Section, Sections
from spades.app.base.caller import PlayerId
from spades.app.base.limits import Limits
from spades.app.base.names import NAME_LENGTH
from spades.app.rules.messages import NameRules, Options
from spades.app.rules.named import NamedRules, add_rules, change_rules, delete_rules, named_rules
from spades.app.rules.schema import family_rules
from spades.rules.rules_text import rules_from_mapping

_NUMBER = re.compile(r" \(\d+\)$")
_STEM_LENGTH = NAME_LENGTH - len(" (999)")


class RuleSets(Section[NameRules, NamedRules]):
    """Other options under a name that is taken become "Name (2)", and are known by both names."""

    name, title, saved = "rules", "Named rules", NameRules
    tables = (family_rules,)

    def identity(self, thing: NamedRules) -> Hashable:
        return thing.rules, _stem(thing.name).casefold()

    def covers(self, one: NamedRules, other: NamedRules) -> bool:
        is_numbered = _NUMBER.search(one.name) or _NUMBER.search(other.name)
        return bool(is_numbered) or one.name.casefold() == other.name.casefold()

    def held(self, connection: Connection, player: PlayerId, like: object) -> list[NamedRules]:
        return named_rules(connection, player)

    def add(self, connection: Connection, owner: Owner, thing: NamedRules) -> None:
        add_rules(connection, owner.player, thing.name, thing.rules)

    def remove(self, connection: Connection, player: PlayerId, thing: NamedRules) -> None:
        delete_rules(connection, player, thing.id)

    def export(self, connection: Connection, owner: Owner) -> Iterator[NameRules | LeftOut]:
        damaged: list[str] = []
        for one in named_rules(connection, owner.player, damaged):
            yield NameRules(name=one.name, rules=cast("Options", one.rules.changes()))
        yield from (LeftOut.DAMAGED for _ in damaged)

    def read(self, sections: Sections, owner: Owner) -> Iterator[NamedRules]:
        for item in self.items(sections):
            yield NamedRules(0, item.name, rules_from_mapping(item.rules))

    def most(self, limits: Limits) -> int:
        return limits.family_rules

    def settle(self, connection: Connection, player: PlayerId) -> None:
        sets = named_rules(connection, player)
        taken, seen = {one.name.casefold() for one in sets}, set()
        for one in sets:
            if one.name.casefold() in seen:
                names = (f"{_stem(one.name)} ({number})" for number in count(2))
                name = next(name for name in names if name.casefold() not in taken)
                change_rules(connection, replace(one, name=name))
                taken.add(name.casefold())
            seen.add(one.name.casefold())


def _stem(name: str) -> str:
    return _NUMBER.sub("", name)[:_STEM_LENGTH].rstrip()
