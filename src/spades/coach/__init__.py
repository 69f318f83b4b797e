"""The coach: hints, review, the daily deal, lessons, puzzles and statistics.

`weighing`, `hints`, `review`, `luck` and `mining` load NumPy and Numba, so import them where they
are used. The other modules are quick to import.
"""
