"""Each unseen card, for the head that predicts who holds it.

A card's place is a slot: 1 left, 2 across, 3 right, or 0 for none of them. That is the stock and
the opponent's discards in a two-player game, and one's own hand before looking at it.
"""

from typing import NamedTuple

import numpy as np

from spades.bots.features.writing import put, put_one_of
from spades.bots.kernel.bits import above, below, highest, size, suit_mask
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.state import (
    NOBODY,
    Floats,
    Ints,
    State,
    States,
    chair_at,
    own_cards,
    unseen_cards,
)

UNSEEN_FEATURES = 23


class Unseen(NamedTuple):
    """The unseen cards of some positions, one row a card."""

    features: Floats
    possible: Floats
    """1 for each slot that could hold the card."""
    suit_rows: Ints
    """`4 * position + suit`."""
    cards: Ints


@jit
def room_at(state: State, slot: int) -> int:
    """How many unseen cards a slot holds."""
    if slot:
        chair = chair_at(state, slot)
        return 0 if chair == NOBODY else int(state.counts[chair])
    room = size(unseen_cards(state))
    for chair in range(state.players):
        room -= state.counts[chair] if chair != state.turn else 0
    return room


@jit
def _could_hold(state: State, slot: int, card: int) -> bool:
    if state.passed[state.turn] >> card & 1:
        return slot == 2
    if not room_at(state, slot):
        return False
    return slot == 0 or not state.lacks[chair_at(state, slot)] >> card & 1


@jit
def put_unseen(row: Floats, state: State, card: int) -> int:
    """Write an unseen card's rank, and how it compares with what each other chair has played."""
    own, unseen = own_cards(state), unseen_cards(state)
    higher, lower = size(unseen & above(card)), size(unseen & below(card))
    at = put_one_of(row, put_one_of(row, 0, higher, 3), lower, 2)
    at = put(row, put(row, at, higher / 6), lower / 6)
    at = put(row, at, size(own & above(card)) / 3)
    at = put_one_of(row, at, card & 15, 3)
    for slot in range(1, 4):
        chair = chair_at(state, slot)
        if chair != NOBODY:
            latest = state.latest[chair] & suit_mask(card >> 4)
            row[at] = latest & above(card) != 0
            row[at + 1] = size(state.played[chair] & above(card)) / 2
            row[at + 2] = state.withheld[chair] >> card & 1
            if latest:
                between = above(card) ^ above(highest(latest))
                row[at + 3] = not between & (own | unseen) & ~(1 << card)
        at += 4
    return at


@jit
def read_unseen(states: States) -> Unseen:
    """The unseen cards of each position."""
    total = 0
    for state in states:
        total += size(unseen_cards(state))
    out = Unseen(
        np.zeros((total, UNSEEN_FEATURES), np.float32),
        np.zeros((total, 4), np.float32),
        np.empty(total, np.int64),
        np.empty(total, np.int64),
    )
    row = 0
    for index, state in enumerate(states):
        cards = unseen_cards(state)
        while cards:
            card = highest(cards)
            cards &= cards - 1
            put_unseen(out.features[row], state, card)
            for slot in range(4):
                out.possible[row, slot] = _could_hold(state, slot, card)
            out.suit_rows[row], out.cards[row] = 4 * index + (card >> 4), card
            row += 1
    return out
