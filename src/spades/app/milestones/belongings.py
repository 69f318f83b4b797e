"""Milestones follow from a player's games, so none of them travels."""

from spades.app.base.belongings import Belongings
from spades.app.milestones.schema import feats


class Feats(Belongings):
    """These rows go with their games."""

    tables = (feats,)
