"""All that the policy reads, for many positions at once."""

from typing import NamedTuple

import numpy as np

from spades.bots.features.options import OPTION_FEATURES, put_option
from spades.bots.features.suits import SUIT_FEATURES, put_suit
from spades.bots.features.table import TABLE_FEATURES, put_table
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.options import list_options
from spades.bots.kernel.state import MOST_OPTIONS, Floats, Ints, States

NO_ACTION = -1


class Observation(NamedTuple):
    """Some positions. Their options lie end to end, since most positions have few."""

    table: Floats
    suits: Floats
    actions: Ints
    """A row of `MOST_OPTIONS` for each position, padded with `NO_ACTION`."""
    options: Floats
    suit_rows: Ints
    """For each option, `4 * position + suit`."""
    cells: Ints
    """For each option, its place in `actions` flattened."""


@jit
def observe(states: States, rows: Ints) -> Observation:
    """What the chair on turn sees in each of these rows."""
    actions = np.empty((len(rows), MOST_OPTIONS), np.int64)
    counts, total = np.empty(len(rows), np.int64), 0
    for index, row in enumerate(rows):
        counts[index] = list_options(states[row], actions[index])
        total += counts[index]
        for place in range(counts[index], MOST_OPTIONS):
            actions[index, place] = NO_ACTION
    seen = Observation(
        np.zeros((len(rows), TABLE_FEATURES), np.float32),
        np.zeros((len(rows), 4, SUIT_FEATURES), np.float32),
        actions,
        np.zeros((total, OPTION_FEATURES), np.float32),
        np.empty(total, np.int64),
        np.empty(total, np.int64),
    )
    option = 0
    for index, row in enumerate(rows):
        state = states[row]
        put_table(seen.table[index], state)
        for suit in range(4):
            put_suit(seen.suits[index, suit], state, suit)
        for place in range(counts[index]):
            suit = put_option(seen.options[option], state, actions[index, place])
            seen.suit_rows[option] = 4 * index + suit
            seen.cells[option] = MOST_OPTIONS * index + place
            option += 1
    return seen
