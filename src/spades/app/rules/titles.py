"""What a player calls the rules of a stored game."""

from sqlalchemy import Connection, select

from spades.app.base.caller import PlayerId
from spades.app.rules.schema import family_rules
from spades.rules.presets import PRESETS
from spades.rules.wording import title_of

_PRESETS = [rules.changes() for rules in PRESETS.values()]
_TITLES = {"House rules", *map(title_of, PRESETS.values())}


class RulesNames:
    """A player's named rules. They are matched on reading, so a name reaches earlier games too."""

    def __init__(self, connection: Connection, player: PlayerId) -> None:
        own = select(family_rules).where(family_rules.c.player == player)
        rows = connection.execute(own.order_by(family_rules.c.id))
        self._named = [(row.name, row.rules) for row in rows if isinstance(row.rules, dict)]

    def of(self, stored: object, title: str) -> str:
        """The name for a game's rules: the one stored with it, or one of today's, or its title."""
        names = self._names(stored) if title in _TITLES else []
        return " or ".join(names) if 0 < len(names) <= 2 else title

    def sure_name(self, stored: object) -> str | None:
        """The one name for some rules, for a new game to keep whatever becomes of that set."""
        names = self._names(stored)
        return names[0] if len(names) == 1 else None

    def _names(self, stored: object) -> list[str]:
        """The sets that are these rules, or else the only one that is but for its target."""
        if not self._named or not isinstance(stored, dict) or stored in _PRESETS:
            return []
        exact = [name for name, rules in self._named if rules == stored]
        if exact or any(_same_game(stored, preset) for preset in _PRESETS):
            return exact
        alike = [name for name, rules in self._named if _same_game(stored, rules)]
        return alike if len(alike) == 1 else []


def _same_game(one: dict[str, object], other: dict[str, object]) -> bool:
    return one | {"target": 0} == other | {"target": 0}
