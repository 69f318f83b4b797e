"""Matches between bots on duplicate deals, and their statistics."""

from spades.arena.match import play_match
from spades.arena.players import ArenaError
from spades.arena.results import MatchResult, PlayerStats
from spades.arena.round_robin import RoundRobinResult, play_round_robin

__all__ = [
    "ArenaError",
    "MatchResult",
    "PlayerStats",
    "RoundRobinResult",
    "play_match",
    "play_round_robin",
]
