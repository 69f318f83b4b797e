"""Ratings from a round robin: the Bradley-Terry model on Elo's scale, with the last player at 0."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Wins: TypeAlias = Mapping[tuple[int, int], Sequence[Sequence[bool]]]
"""For each pair of players, whether the first won each game of each round."""

_POINTS = 400 / math.log(10)
_IMAGINED_GAMES = 0.5
"""Each player is given so many more wins and losses, so that a clean sweep has a finite rating."""
_NEWTON_STEPS = 50


@dataclass(frozen=True)
class Rating:
    """Points above the last player, with a 95% interval. 400 points is odds of 10 to 1."""

    rating: int
    low: int | None
    """None if the games set no limit on this side, as when the player lost them all."""
    high: int | None


def rate(players: int, wins: Wins) -> list[Rating]:
    """Each player's rating.

    Every pair plays the same seeds, so all the games on one seed are one independent sample. The
    interval comes from the samples' spread, and so holds where the model does not quite fit.
    """
    imagined, last = _IMAGINED_GAMES / (players - 1), players - 1
    totals = {
        pair: (sum(map(sum, rounds)) + imagined, sum(map(len, rounds)) + 2 * imagined)
        for pair, rounds in wins.items()
    }
    strengths = [0.0] * players
    for _ in range(_NEWTON_STEPS):
        chances = {(a, b): 1 / (1 + math.exp(strengths[b] - strengths[a])) for a, b in wins}
        effects = _effects(players, {p: totals[p][1] * c * (1 - c) for p, c in chances.items()})
        surprises = {pair: won - games * chances[pair] for pair, (won, games) in totals.items()}
        moves = [sum(effect[pair] * surprises[pair] for pair in wins) for effect in effects]
        strengths = [strength + move for strength, move in zip(strengths, moves, strict=True)]
        if max(map(abs, moves)) < 1e-9:
            break

    beaten = {pair for pair, rounds in wins.items() if any(map(any, rounds))}
    beaten |= {(b, a) for (a, b), rounds in wins.items() if not all(map(all, rounds))}
    below, above = _reached(last, beaten), _reached(last, {(b, a) for a, b in beaten})
    ratings = []
    for player, (strength, effect) in enumerate(zip(strengths, effects, strict=True)):
        margin = _margin(effect, wins, chances, imagined)
        low, middle, high = (round(_POINTS * (strength + k * margin)) for k in (-1, 0, 1))
        ratings.append(
            Rating(middle, low if player in above else None, high if player in below else None)
        )
    return ratings


def _effects(
    players: int, information: Mapping[tuple[int, int], float]
) -> list[dict[tuple[int, int], float]]:
    """For each player, how far one more win for the first of each pair would move its strength."""
    matrix = [[0.0] * players for _ in range(players)]
    for (a, b), amount in information.items():
        for one, other in (a, b), (b, a):
            matrix[one][one] += amount
            matrix[one][other] -= amount
    # The last player's strength is fixed.
    inverse = [[*row, 0.0] for row in _inverse([row[:-1] for row in matrix[:-1]])]
    inverse.append([0.0] * players)
    return [{(a, b): row[a] - row[b] for a, b in information} for row in inverse]


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """By Gauss-Jordan. The matrix is positive definite, so it needs no pivoting."""
    size = len(matrix)
    rows = [[*row, *(float(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[x - row[i] * y for x, y in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]


def _margin(
    effect: Mapping[tuple[int, int], float],
    wins: Wins,
    chances: Mapping[tuple[int, int], float],
    imagined: float,
) -> float:
    """Half the 95% interval of one player's strength."""
    pulls = [
        [effect[pair] * (sum(games) - len(games) * chances[pair]) for games in rounds]
        for pair, rounds in wins.items()
    ]
    samples = [sum(on_one_seed) for on_one_seed in zip(*pulls, strict=True)]
    spread = sum(sample * sample for sample in samples)
    # The imagined games leave some doubt where every seed came out alike.
    spread += sum(2 * imagined * effect[pair] ** 2 for pair in wins)
    freedom = max(len(samples) - 1, 0.5)
    students_t = 1.96 + 2.4 / freedom + 3 / freedom**2
    return students_t * math.sqrt(spread * len(samples) / freedom)


def _reached(start: int, steps: set[tuple[int, int]]) -> set[int]:
    reached = {start}
    while more := {b for a, b in steps if a in reached} - reached:
        reached |= more
    return reached
