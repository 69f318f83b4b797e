"""Choices that the policy would not make, so that it meets nils and people."""

import numpy as np

from spades.core.batch import NO_ACTION, Fields, Flags, Ints
from spades.core.encoding import FIRST_BID, PHASE_CODES
from spades.rules.actions import Phase

_TRUMPS, _TOP_TRUMP, _ACES_AND_KINGS = 0xFFFF, 1, 0x0003_0003_0003_0003


def choose_sloppy_chairs(tables: int, rng: np.random.Generator) -> Flags:
    """The chairs that will miscount and misplay in this hand."""
    return (rng.random((tables, 4)) < 0.35) & (rng.random((tables, 1)) < 0.12)


def explore(
    summary: Fields,
    options: Ints,
    picks: Ints,
    sloppy: Flags,
    experience: int,
    rng: np.random.Generator,
) -> tuple[Ints, Flags]:
    """Change some picks. Returns them all, and which are still the policy's own.

    A beginner's nils all fail, so it would stop bidding them before it learned to play them.
    """
    luck, count = rng.random(len(picks)), (options != NO_ACTION).sum(1)
    is_blind, is_bid, is_play = (
        summary["phase"] == PHASE_CODES[phase] for phase in (Phase.BLIND, Phase.BID, Phase.PLAY)
    )
    held = summary["held"][np.arange(len(picks)), summary["turn"]]
    is_weak = np.bitwise_count(held & _ACES_AND_KINGS) <= 1
    is_weak &= (np.bitwise_count(held & _TRUMPS) <= 3) & (held & _TOP_TRUMP == 0)
    nil_rate = 0.015 + 0.4 * max(1 - experience / 400_000, 0)
    miscounted = np.clip(picks + np.where(luck > 0.7, 1, -1), 1, count - 1)
    changes = [
        (is_blind & (luck < 0.01), 1),
        (is_bid & (options[:, 0] == FIRST_BID) & is_weak & (luck < nil_rate), 0),
        (is_bid & sloppy & (picks > 0) & (luck > 0.4), miscounted),
        (is_play & sloppy & (luck < 0.2), rng.integers(count)),
    ]
    conditions, replacements = zip(*changes, strict=True)
    return np.select(conditions, replacements, picks), ~np.any(conditions, 0)
