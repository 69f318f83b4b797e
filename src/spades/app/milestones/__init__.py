"""What a player has achieved, worked out from the games that are stored."""
