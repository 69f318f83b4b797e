"""Waiting for the network, in the commands that no other bot can serve."""

import sys


def wait_for_bots() -> None:
    """Return once Advanced and Expert are ready, and explain a long wait."""
    from spades.bots import warm_up

    if not warm_up.is_ready():
        print("First start: the bots need about half a minute to get ready.", file=sys.stderr)
    warm_up.wait()
