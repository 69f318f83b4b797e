"""Random whole hands a second on one core: the kernel, and OpenSpiel driven from Python.

uv run --with open_spiel python benchmarks/kernel.py
"""

import random
import time
from collections.abc import Callable

import numpy as np
import pyspiel

from spades import CLASSIC, Standing
from spades.bots.kernel.batch import list_cards, shuffle
from spades.bots.kernel.bits import highest, size
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.encoding import encode_standing
from spades.bots.kernel.options import legal_bids, legal_cards
from spades.bots.kernel.scoring import close_hands
from spades.bots.kernel.state import BID, BLIND, FIRST_BID, LOOK, OVER, States
from spades.bots.kernel.steps import act, deal


@jit
def any_of(mask: int, rng: np.random.Generator) -> int:
    """One of a mask's bits, at random."""
    for _ in range(int(rng.random() * size(mask))):
        mask &= mask - 1
    return highest(mask)


@jit
def play_randomly(states: States, rng: np.random.Generator) -> None:
    """Shuffle, deal, bid and play a hand at each table."""
    deck = list_cards(states[0].deck, np.empty(64, np.int64))
    for state in states:
        shuffle(deck, rng)
        deal(state, deck)
        while state.phase != OVER:
            if state.phase == BLIND:
                act(state, LOOK)
            elif state.phase == BID:
                act(state, FIRST_BID + any_of(legal_bids(state), rng))
            else:
                act(state, any_of(legal_cards(state), rng))


def kernel_hands(count: int) -> None:
    """Play and score hands in the kernel."""
    opening = encode_standing(CLASSIC, Standing.opening(CLASSIC), CLASSIC.dealer_of(1))
    rng, states = np.random.default_rng(0), opening.repeat(1000)
    for _ in range(count // len(states)):
        play_randomly(states, rng)
        close_hands(states)


def open_spiel_hands(count: int) -> None:
    """Play and score hands in OpenSpiel. Its deal is uniform, so `legal_actions` serves."""
    game, rng = pyspiel.load_game("spades"), random.Random(0)
    for _ in range(count):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        state.returns()


def rate(play: Callable[[int], None], count: int) -> float:
    """Hands for each second of processor time, after a warm-up."""
    play(1000)
    began = time.process_time()
    play(count)
    return count / (time.process_time() - began)


if __name__ == "__main__":
    ours, theirs = rate(kernel_hands, 1_000_000), rate(open_spiel_hands, 10_000)
    print(f"kernel {ours:,.0f} hands/s, OpenSpiel {theirs:,.0f} hands/s: {ours / theirs:.1f} times")
