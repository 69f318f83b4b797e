"""The coach at the server: its threads, help at a table, and positions as snapshots."""
