"""What a player calls the rules of a stored game."""

from sqlalchemy import Connection, select

from spades.app.base.caller import PlayerId
from spades.app.rules.schema import family_rules
from spades.rules.presets import PRESETS

_PRESETS = [rules.changes() for rules in PRESETS.values()]


class RulesNames:
    """A player's named rules. They are matched on reading, so a name reaches earlier games too."""

    def __init__(self, connection: Connection, player: PlayerId) -> None:
        own = select(family_rules).where(family_rules.c.player == player)
        rows = connection.execute(own.order_by(family_rules.c.id))
        self._named = [(row.name, row.rules) for row in rows if isinstance(row.rules, dict)]

    def of(self, stored: object, title: str) -> str:
        """The name for a game's stored rules, or else their title. A preset keeps its title."""
        if not self._named or not isinstance(stored, dict) or stored in _PRESETS:
            return title
        names = [name for name, rules in self._named if rules == stored]
        if not any(_same_game(stored, preset) for preset in _PRESETS):
            names += [name for name, rules in self._named if _same_game(stored, rules)]
        return next(iter(names), title)


def _same_game(one: dict[str, object], other: dict[str, object]) -> bool:
    return one | {"target": 0} == other | {"target": 0}
