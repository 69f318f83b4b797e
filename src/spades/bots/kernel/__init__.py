"""One hand on bit masks, compiled by Numba, for rollouts and self-play.

It repeats only what those need of `spades.rules`, checks nothing, and is held equal to the
rules by a property test.
"""
