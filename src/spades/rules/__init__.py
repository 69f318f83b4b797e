"""The rules of Spades, on the standard library alone. The public names are in `spades`."""
