"""Finding a game: with bots for a rating, by Quick match, or at an open table."""
