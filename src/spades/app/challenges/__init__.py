"""Challenges: one game's cards and bots, for a friend to play too."""
