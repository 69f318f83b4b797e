"""Matches between bots on duplicate deals, and their statistics."""

from spades.arena.match import play_match
from spades.arena.players import ArenaError
from spades.arena.results import MatchResult, PlayerStats

__all__ = ["ArenaError", "MatchResult", "PlayerStats", "play_match"]
