"""The club: ratings, finding a game, and duplicate events."""
