"""A game of the draw."""

from typing import NamedTuple

from spades.app.base.errors import RefusedError
from spades.app.tournaments.tournament import How, Result, StageName, Tournament

UNKNOWN, NOBODY = -1, -2
"""In place of a pair: an earlier game will decide, or there is a bye."""


class Game(NamedTuple):
    """Its id is empty unless both sides are pairs."""

    id: str
    round: str
    """`q` and a round's number; `w` or `l` and the rounds to go in that bracket; `f1` or `f2`."""
    stage: StageName
    sides: tuple[int, int]
    result: Result | None
    number: int | None = None
    sources: tuple[str, str] = ("", "")

    @property
    def is_open(self) -> bool:
        """Whether it can be played now."""
        return bool(self.id) and self.result is None


def game_id(round_key: str, one: int, other: int) -> str:
    """The same whichever pair comes first."""
    return f"{round_key}-{one}-{other}" if one < other else f"{round_key}-{other}-{one}"


def game_between(
    tournament: Tournament, round_key: str, stage: StageName, sides: tuple[int, int]
) -> Game:
    """A game with its result. Without one, the pair that withdrew first loses by a walkover."""
    one, other = sides
    if one < 0 or other < 0:
        return Game("", round_key, stage, sides, None)
    key = game_id(round_key, one, other)
    result = tournament.results.get(key)
    if result is None:
        first, second = tournament.pairs[one].withdrawn, tournament.pairs[other].withdrawn
        if first and (not second or first < second):
            result = Result(other, one, 0, 0, "walkover")
        elif second:
            result = Result(one, other, 0, 0, "walkover")
    return Game(key, round_key, stage, sides, result)


def result_of(game: Game, scores: tuple[int, int], how: How, winner: int | None) -> Result:
    """A result from scores in the order of the game's sides. Unless named, the higher wins."""
    if winner is None:
        if how == "walkover":
            raise RefusedError("invalid", "Say which pair has the walkover")
        if scores[0] == scores[1]:
            raise RefusedError("invalid", "The scores are level: a tie plays one more hand")
        winner = game.sides[scores[1] > scores[0]]
    if winner not in game.sides:
        raise RefusedError("invalid", "The winner must be one of the game's two pairs")
    side = game.sides.index(winner)
    won, lost = (0, 0) if how == "walkover" else (scores[side], scores[1 - side])
    return Result(winner, game.sides[1 - side], won, lost, how)
