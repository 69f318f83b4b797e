"""A player's games: the list, records, reviews, mistakes and statistics."""
