"""The game between two hands: the scores, and whether and why it is over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from spades.rules.house_rules import Rules
from spades.rules.seats import Side


class Ending(StrEnum):
    """Why a game ended. When several apply, the first of them counts."""

    BOSTON = "boston"
    TWO_SETS = "two-sets"
    SET_LIMIT = "set-limit"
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
    total_sets: tuple[int, ...] = ()
    """How often each side has been set in the game. Empty if none was, or without `set_limit`."""

    @classmethod
    def opening(cls, rules: Rules) -> "Standing":
        """The standing before the first hand."""
        zeros = (0,) * len(rules.sides)
        return cls(zeros, zeros)

    def with_sets(
        self, rules: Rules, sets: Sequence[int], total_sets: Sequence[int] = ()
    ) -> "Standing":
        """This standing, with those counts of sets that the rules keep. A run is in the total."""
        totals = tuple(map(max, sets, total_sets or sets))
        return replace(
            self,
            sets=tuple(sets) if rules.two_sets and any(sets) else (),
            total_sets=totals if rules.set_limit and any(totals) else (),
        )

    def sets_running(self, rules: Rules) -> dict[Side, int]:
        """Each side's run of sets. A side with one loses the game by another."""
        return rules.by_side(self.sets or (0,) * len(rules.sides))

    def sets_in_game(self, rules: Rules) -> dict[Side, int]:
        """How often each side has been set, where there is a limit."""
        return rules.by_side(self.total_sets or (0,) * len(rules.sides))

    def sets_to_lose(self, rules: Rules, side: Side) -> int | None:
        """How many sets in a row would now lose a side the game. None if no number would."""
        left = [2 - self.sets_running(rules)[side]] if rules.two_sets else []
        left += [rules.set_limit - self.sets_in_game(rules)[side]] if rules.set_limit else []
        return max(min(left), 0) if left else None

    def winner(self, rules: Rules) -> Side | None:
        """The side that has won, or None while the game goes on."""
        if self.boston or self._cause(rules) is None:
            return self.boston
        scores = rules.by_side(self.scores)
        contenders = [s for s in rules.sides if self.sets_to_lose(rules, s) != 0] or rules.sides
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
        if 0 < rules.set_limit <= max(self.total_sets, default=0):
            return Ending.SET_LIMIT
        if max(self.scores) >= rules.target:
            return Ending.TARGET
        if rules.floor is not None and min(self.scores) <= rules.floor:
            return Ending.FLOOR
        return Ending.HAND_LIMIT if self.hands_played >= rules.hand_limit else None
