"""Tournaments and leagues with real cards, run from one phone."""
