"""Stepping many hands at once."""

import numpy as np

from spades.bots.kernel.compiling import jit
from spades.bots.kernel.options import list_options
from spades.bots.kernel.state import MOST_OPTIONS, OVER, Ints, State, States
from spades.bots.kernel.steps import act, deal


@jit
def shuffle(cards: Ints, rng: np.random.Generator) -> None:
    """Shuffle in place. Numba's own `Generator.shuffle` takes seconds longer to compile."""
    for last in range(len(cards) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]


@jit
def list_cards(mask: int, out: Ints) -> Ints:
    """The cards of a mask, written to the start of `out`."""
    count = 0
    for card in range(64):
        if mask >> card & 1:
            out[count] = card
            count += 1
    return out[:count]


@jit
def _take_forced(state: State, options: Ints) -> None:
    while state.phase != OVER and list_options(state, options) == 1:
        act(state, options[0])


@jit
def deal_all(states: States, rng: np.random.Generator) -> None:
    """Deal each table a random hand, and go on to its first real choice."""
    cards, options = np.empty(64, np.int64), np.empty(MOST_OPTIONS, np.int64)
    for state in states:
        deck = list_cards(state.deck, cards)
        shuffle(deck, rng)
        deal(state, deck)
        _take_forced(state, options)


@jit
def advance(states: States, rows: Ints, actions: Ints) -> Ints:
    """Take an action in each row, go on to its next real choice, and return the rows not over."""
    options = np.empty(MOST_OPTIONS, np.int64)
    open_rows, count = np.empty(len(rows), np.int64), 0
    for index, row in enumerate(rows):
        act(states[row], actions[index])
        _take_forced(states[row], options)
        open_rows[count] = row
        count += states[row].phase != OVER
    return open_rows[:count]
