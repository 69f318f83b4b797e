"""The game between two hands: the scores, and whether and why it is over."""

from dataclasses import dataclass
from enum import StrEnum

from spades.rules.house_rules import Rules
from spades.rules.seats import Side


class Ending(StrEnum):
    """Why a game ended. When several apply, the first of them counts."""

    BOSTON = "boston"
    TWO_SETS = "two-sets"
    TARGET = "target"
    FLOOR = "floor"
    HAND_LIMIT = "hand-limit"


@dataclass(frozen=True)
class Standing:
    """The game between two hands. Scores, bags and sets are in the order of `Rules.sides`."""

    scores: tuple[int, ...]
    bags: tuple[int, ...]
    hands_played: int = 0
    sets: tuple[int, ...] = ()
    """The hands running in which each side was set. Empty if none was, or without `two_sets`."""
    boston: Side | None = None
    """The side that has won the game by taking every trick."""

    @classmethod
    def opening(cls, rules: Rules) -> "Standing":
        """The standing before the first hand."""
        zeros = (0,) * len(rules.sides)
        return cls(zeros, zeros)

    def sets_running(self, rules: Rules) -> dict[Side, int]:
        """Each side's run of sets. A side with one loses the game by another."""
        return rules.by_side(self.sets or (0,) * len(rules.sides))

    def winner(self, rules: Rules) -> Side | None:
        """The side that has won, or None while the game goes on."""
        if self.boston or self._cause(rules) is None:
            return self.boston
        scores, sets = rules.by_side(self.scores), self.sets_running(rules)
        contenders = [side for side in rules.sides if sets[side] < 2] or rules.sides
        best = max(scores[side] for side in contenders)
        leaders = [side for side in contenders if scores[side] == best]
        return leaders[0] if len(leaders) == 1 else None

    def ending(self, rules: Rules) -> Ending | None:
        """Why the game ended, or None while it goes on."""
        return self._cause(rules) if self.winner(rules) else None

    def _cause(self, rules: Rules) -> Ending | None:
        """What would end the game, but for a tie."""
        if self.boston:
            return Ending.BOSTON
        if max(self.sets, default=0) >= 2:
            return Ending.TWO_SETS
        if max(self.scores) >= rules.target:
            return Ending.TARGET
        if rules.floor is not None and min(self.scores) <= rules.floor:
            return Ending.FLOOR
        return Ending.HAND_LIMIT if self.hands_played >= rules.hand_limit else None
