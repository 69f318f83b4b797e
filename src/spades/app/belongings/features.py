"""What every feature keeps for a player."""

from typing import Any

from spades.app.base.belongings import Belongings, Section
from spades.app.club.belongings import Membership
from spades.app.club.ratings.belongings import RatedRecord
from spades.app.daily.belongings import Dailies
from spades.app.history.belongings import Games
from spades.app.learn.belongings import TriedPuzzles
from spades.app.milestones.belongings import Feats
from spades.app.pads.belongings import Pads
from spades.app.players.belongings import Profiles
from spades.app.rules.belongings import RuleSets
from spades.app.tables.belongings import Places
from spades.app.tournaments.belongings import Tournaments

BELONGINGS: tuple[Belongings, ...] = (
    Profiles(),
    Places(),
    Games(),
    Feats(),
    Dailies(),
    RatedRecord(),
    Membership(),
    RuleSets(),
    Pads(),
    Tournaments(),
    TriedPuzzles(),
)
"""In the order of merging: a thing comes after those that it names. Deleting goes backwards."""
SECTIONS: tuple[Section[Any, Any], ...] = tuple(x for x in BELONGINGS if isinstance(x, Section))
