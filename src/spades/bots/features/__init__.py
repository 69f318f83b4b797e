"""What the networks read from a kernel record.

Everything is told from the chair on turn. Nothing here reads a card that it cannot see.
Changing a feature makes the shipped weights meaningless.
"""
