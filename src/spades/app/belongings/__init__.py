"""What is done to all of a player's things: export, merge and delete, by asking each feature."""
