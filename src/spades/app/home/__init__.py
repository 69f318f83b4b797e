"""The first screen, which gathers what several features keep for a player."""
