"""Deals that fit all that a seat has seen, drawn as the network believes them to lie."""

import numpy as np

from spades.bots.features.observation import observe
from spades.bots.features.unseen import read_unseen, room_at
from spades.bots.kernel.batch import list_cards, shuffle
from spades.bots.kernel.bits import TRUMPS, size
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.state import (
    BLIND,
    DRAW,
    MIRROR,
    NOBODY,
    WHIZ,
    Floats,
    Ints,
    State,
    States,
    chair_at,
)
from spades.bots.network import Network

# The chain may pass through deals that break what is known, so it needs no valid start.
_IMPOSSIBLE, _UNLIKELY, _MISCOUNT = 1e-9, 1e-4, 0.02
_SWAPS_PER_CARD, _MOST_SWEEPS = 8, 500
_ANY_NUMBER = -1
_OPEN_MIND = 0.03
"""Added to each belief, because people do not play as the network would."""


def sample_deals(
    network: Network, known: States, count: int, rng: np.random.Generator
) -> tuple[States, Floats]:
    """Copies of the record in `known` with the unseen cards dealt out, and their log-weights."""
    unseen = read_unseen(known)
    belief = network.guess(observe(known, np.arange(1)), unseen)
    weights = (belief + _OPEN_MIND) * unseen.possible
    rooms = count_rooms(known)
    # The guesses are made card by card; scaling makes them add up to each hand's size.
    for _ in range(8):
        weights *= rooms / np.maximum(weights.sum(0), _IMPOSSIBLE)
        weights /= np.maximum(weights.sum(1, keepdims=True), _IMPOSSIBLE)
    weights = np.where(unseen.possible, np.maximum(weights, _UNLIKELY), _IMPOSSIBLE)
    deals = known.repeat(count)
    return deals, deal_unseen(deals, unseen.cards, np.repeat(np.arange(4), rooms), weights, rng)


@jit
def count_rooms(known: States) -> Ints:
    """How many unseen cards each slot holds."""
    rooms = np.empty(4, np.int64)
    for slot in range(4):
        rooms[slot] = room_at(known[0], slot)
    return rooms


@jit
def deal_unseen(
    deals: States, cards: Ints, slots: Ints, weights: Floats, rng: np.random.Generator
) -> Floats:
    """Deal by a Metropolis chain that swaps two cards' slots, so hand sizes always hold."""
    trumps_owed = np.empty(4, np.int64)
    for slot in range(4):
        trumps_owed[slot] = _declared_trumps(deals[0], slot)
    logs, log_weights = np.log(weights), np.zeros(len(deals), np.float32)
    for row, state in enumerate(deals):
        for _ in range(_MOST_SWEEPS):
            if _sweep(cards, slots, weights, trumps_owed, rng):
                break
        elsewhere = 0
        for index, card in enumerate(cards):
            log_weights[row] += logs[index, slots[index]]
            if slots[index]:
                state.held[chair_at(state, slots[index])] |= 1 << card
            else:
                elsewhere |= 1 << card
        if state.phase == BLIND:
            state.held[state.turn] = elsewhere
        elif state.players == 2:
            _stack_stock(state, elsewhere, rng)
    return log_weights


@jit
def _declared_trumps(state: State, slot: int) -> int:
    """The trumps that a slot still holds, where its bid had to be their count."""
    chair = chair_at(state, slot)
    if slot == 0 or chair == NOBODY or state.passes:
        return _ANY_NUMBER
    bid = state.bids[chair]
    if (state.bidding == MIRROR and bid >= 0) or (state.bidding == WHIZ and bid > 0):
        return int(bid - size(state.played[chair] & TRUMPS))
    return _ANY_NUMBER


@jit
def _sweep(
    cards: Ints, slots: Ints, weights: Floats, trumps_owed: Ints, rng: np.random.Generator
) -> bool:
    """Try some swaps, and return whether the deal now fits all that is known."""
    surplus = -trumps_owed
    for index, card in enumerate(cards):
        surplus[slots[index]] += card < 16
    for _ in range(_SWAPS_PER_CARD * len(cards)):
        one, other = int(rng.random() * len(cards)), int(rng.random() * len(cards))
        here, there = slots[one], slots[other]
        if here == there:
            continue
        moved = int(cards[one] < 16) - int(cards[other] < 16)
        miscount = 0
        if trumps_owed[here] != _ANY_NUMBER:
            miscount += abs(surplus[here] - moved) - abs(surplus[here])
        if trumps_owed[there] != _ANY_NUMBER:
            miscount += abs(surplus[there] + moved) - abs(surplus[there])
        after = weights[one, there] * weights[other, here] * _MISCOUNT**miscount
        if rng.random() * weights[one, here] * weights[other, there] < after:
            slots[one], slots[other] = there, here
            surplus[here] -= moved
            surplus[there] += moved
    fits = True
    for slot in range(4):
        fits &= trumps_owed[slot] == _ANY_NUMBER or surplus[slot] == 0
    for index in range(len(cards)):
        fits &= weights[index, slots[index]] > 2 * _IMPOSSIBLE
    return fits


@jit
def _stack_stock(state: State, elsewhere: int, rng: np.random.Generator) -> None:
    """Split the cards in neither hand between the stock and the opponent's discards."""
    cards = list_cards(elsewhere, np.empty(64, np.int64))
    shuffle(cards, rng)
    place = 2 * state.draws + (state.phase == DRAW)
    for card in cards:
        if place < len(state.stock):
            state.stock[place] = card
            place += 1
        else:
            state.discards[1 - state.turn] |= 1 << card
