"""The truth about the hidden cards: the critic's input, and the belief head's answer."""

import numpy as np

from spades.bots.features.suits import put_role
from spades.bots.features.table import TABLE_FEATURES, put_table
from spades.bots.features.unseen import Unseen
from spades.bots.features.writing import put, put_ranks, put_steps
from spades.bots.kernel.bits import above, below, size, suit_mask
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.state import (
    DRAW,
    NOBODY,
    Floats,
    Ints,
    State,
    States,
    chair_at,
    offered_card,
)

_HOLDING_FEATURES = 19
OPEN_SUIT_FEATURES = 4 + 4 * _HOLDING_FEATURES


@jit
def _put_open_suit(row: Floats, state: State, suit: int) -> None:
    cards = suit_mask(suit)
    in_hands = state.held[0] | state.held[1] | state.held[2] | state.held[3]
    live = cards & (state.unplayed if state.phase == DRAW else in_hands)
    start = put_role(row, state, suit)
    if state.phase == DRAW and offered_card(state) >> 4 == suit:
        row[start], row[start + 1] = 1, 1 - (offered_card(state) & 15) / 6
    for slot in range(4):
        chair = chair_at(state, slot)
        if chair != NOBODY:
            held = state.held[chair] & cards
            at = put_ranks(row, start + 2 + slot * _HOLDING_FEATURES, held, live, 7, 4)
            at = put(row, put_steps(row, at, size(held), 1, 5), size(held) / 5)
            if state.place:
                put(row, put(row, at, held & above(state.best) != 0), held & below(state.best) != 0)


@jit
def read_open_hands(states: States) -> tuple[Floats, Floats]:
    """The table, and every chair's holding in every suit."""
    table = np.zeros((len(states), TABLE_FEATURES), np.float32)
    suits = np.zeros((len(states), 4, OPEN_SUIT_FEATURES), np.float32)
    for index, state in enumerate(states):
        put_table(table[index], state)
        for suit in range(4):
            _put_open_suit(suits[index, suit], state, suit)
    return table, suits


@jit
def true_slots(states: States, unseen: Unseen) -> Ints:
    """The slot that really holds each unseen card."""
    slots = np.zeros(len(unseen.cards), np.int64)
    for row, card in enumerate(unseen.cards):
        state = states[unseen.suit_rows[row] // 4]
        for slot in range(1, 4):
            chair = chair_at(state, slot)
            if chair != NOBODY and state.held[chair] >> card & 1:
                slots[row] = slot
    return slots


@jit
def slot_chairs(states: States) -> Ints:
    """The chair at each slot, or NOBODY."""
    chairs = np.empty((len(states), 4), np.int64)
    for index, state in enumerate(states):
        for slot in range(4):
            chairs[index, slot] = chair_at(state, slot)
    return chairs
