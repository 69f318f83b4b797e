"""Tables in memory: their connections, their clocks, their bots, and what each viewer is sent."""
