"""Tables in memory: who is connected, and what a table does by itself."""
