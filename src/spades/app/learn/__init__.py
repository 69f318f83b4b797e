"""Learning: help at a table, lessons, puzzles and the analysis board."""
