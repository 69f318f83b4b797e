"""Scoring a hand, finished or as it stands."""

from spades.bots.kernel.compiling import jit
from spades.bots.kernel.state import (
    MINUS_ONE,
    NOBODY,
    SPILL_HELPS,
    SPILL_IS_BAGS,
    TEN_RESET,
    State,
    States,
    bids_itself,
    rival_of,
)


@jit
def tally(state: State, side: int) -> tuple[int, int, int, int]:
    """A side's contract, its tricks toward that, its new bags, and what its nils stand to score."""
    contract = taken = spilled = nil_points = 0
    for chair in range(side, state.players, state.sides):
        won = state.won[chair]
        if state.bids[chair] == 0:
            nil_points += state.nil * (1 + state.blind[chair]) * (-1 if won else 1)
            taken += won if state.failed_nil == SPILL_HELPS else 0
            spilled += won if state.failed_nil == SPILL_IS_BAGS else 0
        else:
            contract += max(state.bids[chair], 0)
            taken += won
    new_bags = 0 if bids_itself(state) else max(taken - contract, 0) + spilled
    return contract, taken, new_bags, nil_points


@jit
def stake(state: State, contract: int) -> int:
    """What a contract wins or loses."""
    return 200 if state.ten_for_200 and contract >= 10 else 10 * contract


@jit
def bag_points(state: State, side: int, new_bags: int) -> tuple[int, int]:
    """What new bags score, penalties included, and the bags carried on."""
    points = -new_bags if state.bag_rule == MINUS_ONE else new_bags
    if not state.bag_limit:
        return points, 0
    penalties, bags = divmod(state.bags[side] + new_bags, state.bag_limit)
    if penalties and state.bag_rule == TEN_RESET:
        penalties, bags = 1, 0
    return points - 10 * state.bag_limit * penalties, bags


@jit
def close_hands(states: States) -> None:
    """Score finished hands, and renumber the sides for the next, whose chair 0 is today's 1."""
    for state in states:
        for side in range(state.sides):
            contract, taken, new_bags, nil_points = tally(state, side)
            if bids_itself(state):
                state.scores[side] += 10 * taken
                continue
            points, state.bags[side] = bag_points(state, side, new_bags)
            made = 1 if taken >= contract else -1
            state.scores[side] += made * stake(state, contract) + nil_points + points
        state.hands_played += 1
        for side in range(state.sides - 1):
            state.scores[side], state.scores[side + 1] = state.scores[side + 1], state.scores[side]
            state.bags[side], state.bags[side + 1] = state.bags[side + 1], state.bags[side]


@jit
def game_winner(state: State) -> int:
    """The side that has won the game, or NOBODY."""
    leader = rival_of(state, NOBODY)
    ending = state.scores[leader] >= state.target or state.hands_played >= state.hand_limit
    for side in range(state.sides):
        ending |= state.scores[side] <= state.floor
    clear = state.scores[leader] > state.scores[rival_of(state, leader)]
    return leader if ending and clear else NOBODY
