"""The rules and the score, and from them each side's standing between hands."""

import numpy as np

from spades.bots.features.writing import put, put_clipped, put_one_of
from spades.bots.kernel.bits import TRUMPS, size
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.scoring import game_winner
from spades.bots.kernel.state import (
    BLIND_NEVER,
    FIVE_CARRY,
    LEAD_ANY_TIME,
    SPILL_HELPS,
    WHIZ,
    Floats,
    Ints,
    State,
    States,
    bids_itself,
    has_partners,
    rival_of,
)

STANDING_FEATURES = 54


@jit
def put_rules(row: Floats, at: int, state: State) -> int:
    """The house rules, and how near the hand limit is. Classic is all zeros."""
    at = put_one_of(row, at, -1 if has_partners(state) else state.players - 2, 3)
    at = put_one_of(row, at, state.bag_rule - FIVE_CARRY, 3)
    at = put_one_of(row, at, state.nil // 50, 2)
    at = put_one_of(row, at, state.failed_nil - SPILL_HELPS, 2)
    at = put_one_of(row, at, state.card_pass - 1, 2)
    at = put_one_of(row, at, state.bidding - WHIZ, 3)
    at = put(row, at, state.blind_nil == BLIND_NEVER)
    at = put(row, at, state.board / 4)
    at = put(row, at, state.ten_for_200)
    at = put(row, at, bids_itself(state))
    at = put(row, at, state.spade_leads == LEAD_ANY_TIME)
    at = put(row, at, (size(state.deck & TRUMPS) - 13) / 3)
    hands_left = state.hand_limit - state.hands_played
    at = put(row, at, hands_left <= 1)
    return put_clipped(row, at, 1 - hands_left / 8, 0, 1)


@jit
def _put_score(row: Floats, at: int, state: State, side: int) -> int:
    to_go, filled = state.target - state.scores[side], state.bags[side] / max(state.bag_limit, 1)
    at = put_clipped(row, at, to_go / 500, 0, 3)
    for mark in (30, 60, 90, 130, 180, 300):
        at = put_clipped(row, at, (mark - to_go) / 40, 0, 1)
    for mark in (100, 250):
        at = put_clipped(row, at, 1 - (state.scores[side] - state.floor) / mark, 0, 1)
    return put(row, put(row, at, filled), filled * filled)


@jit
def put_standing(row: Floats, state: State, side: int) -> int:
    """Write a side's standing against its nearest rival."""
    rival = rival_of(state, side)
    at = _put_score(row, _put_score(row, put_rules(row, 0, state), state, side), state, rival)
    lead = state.scores[side] - state.scores[rival]
    to_go = state.target - max(state.scores[side], state.scores[rival])
    hands_left = max(min(to_go / 55, state.hand_limit - state.hands_played), 0) + 1
    at = put_clipped(row, at, lead / 200, -4, 4)
    at = put_clipped(row, at, lead / 40, -1, 1)
    at = put_clipped(row, at, lead / (80 * np.sqrt(hands_left)), -5, 5)
    at = put(row, at, 1 / hands_left)
    return put(row, put_one_of(row, at, side, 4), side == state.sides - 1)


@jit
def read_standings(states: States) -> tuple[Floats, Ints]:
    """Each side's standing before a deal, and the side that has won each game or NOBODY."""
    standings = np.zeros((len(states), 4, STANDING_FEATURES), np.float32)
    winners = np.empty(len(states), np.int64)
    for index, state in enumerate(states):
        winners[index] = game_winner(state)
        for side in range(state.sides):
            put_standing(standings[index, side], state, side)
    return standings, winners
