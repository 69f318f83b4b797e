"""A match between each pair of several players, on the same deals, and the ratings that follow."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from pathlib import Path

from spades.arena.match import play_plan
from spades.arena.players import ArenaError, name_of, open_player
from spades.arena.ratings import Rating, rate
from spades.arena.results import MatchResult
from spades.arena.rounds import Plan
from spades.bots.levels import Bot
from spades.rules.house_rules import CLASSIC, Rules


@dataclass(frozen=True)
class RatedPlayer(Rating):
    """How one player of a round robin did."""

    name: str
    wins: float
    """Its share of all its games."""


@dataclass(frozen=True)
class Pairing:
    """The match between two players, who are given by their places from 0."""

    a: int
    b: int
    result: MatchResult


@dataclass(frozen=True)
class RoundRobinResult:
    """The players in the order given, and their matches."""

    players: list[RatedPlayer]
    matches: list[Pairing]


def play_round_robin(
    players: Sequence[str | Bot],
    *,
    rules: Rules = CLASSIC,
    games: int = 200,
    seed: int | str = 1,
    jobs: int | None = 1,
    timeout: float = 60,
    on_progress: Callable[[int], None] = lambda games: None,
    records: str | Path | None = None,
) -> RoundRobinResult:
    """Have each pair play the match of `games` games that `play_match` would give them.

    A match's records go in a folder of its own, such as `1-3` for the first and third players.
    """
    if len(players) < 2:
        raise ArenaError("A round robin needs at least two players")
    if len(rules.sides) > 2:
        raise ArenaError(
            f"A round robin needs rules with two sides, and these have {len(rules.sides)}: "
            "play two players at a time"
        )
    for player in players:
        with open_player(player, timeout):
            pass  # A misspelt name is better found now than after the other matches.

    matches, wins, shares = [], {}, [0.0] * len(players)
    for a, b in combinations(range(len(players)), 2):
        folder = Path(records, f"{a + 1}-{b + 1}") if records else None
        pair = players[a], players[b]
        plan = Plan(pair, (None, None), rules, games, str(seed), timeout, bool(records))
        result, wins[a, b] = play_plan(plan, jobs, on_progress, folder)
        matches.append(Pairing(a, b, result))
        shares[a] += result.a_wins / (len(players) - 1)
        shares[b] += (1 - result.a_wins) / (len(players) - 1)
    rated = [
        RatedPlayer(**asdict(rating), name=name_of(player), wins=round(share, 4))
        for player, share, rating in zip(players, shares, rate(len(players), wins), strict=True)
    ]
    return RoundRobinResult(rated, matches)
