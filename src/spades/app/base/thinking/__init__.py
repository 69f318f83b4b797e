"""Work that takes a while, for bots and the coach: where it runs, and in what order."""
