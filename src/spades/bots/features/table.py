"""The table as a whole: bids, tricks, the score and the trick under way."""

from spades.bots.features.game import put_rules
from spades.bots.features.writing import put, put_clipped, put_one_of, put_steps
from spades.bots.kernel.bits import above, size
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.scoring import bag_points, stake, tally
from spades.bots.kernel.state import (
    NOBODY,
    OVER,
    PLAY,
    Floats,
    State,
    chair_at,
    rival_of,
    side_of,
    unseen_cards,
)

TABLE_FEATURES = 171
_CHAIR_FEATURES = 13


@jit
def projected_score(state: State, side: int, extra_bid: int) -> int:
    """A side's score if its live nils survive, and it makes its contract if that can be done."""
    contract, taken, new_bags, nil_points = tally(state, side)
    contract += extra_bid
    made = 1 if contract - taken <= state.hand_size - state.tricks else -1
    points = made * stake(state, contract) + nil_points + bag_points(state, side, new_bags)[0]
    return int(state.scores[side] + points)


@jit
def put_table(row: Floats, state: State) -> int:
    """Write the table's features."""
    ours = side_of(state, state.turn)
    theirs, left = rival_of(state, ours), state.hand_size - state.tricks
    at = put_one_of(row, 0, state.phase, OVER)
    at = put_one_of(row, at, state.place, 3)
    at = put(row, at, state.place == state.players - 1)
    at = put(row, at, state.turn / 3)
    at = put(row, at, (left if state.phase == PLAY else state.counts[state.turn]) / 13)
    at = put_steps(row, put_steps(row, at, left, 3, 4), left // 2, 4, 3)
    at = put(row, at, state.chances[ours] - 1 / state.sides)
    at = put(row, at, 4 * state.chances[ours] * (1 - state.chances[ours]))
    for slot in range(4):
        chair = chair_at(state, slot)
        if chair != NOBODY:
            _put_chair(row, at, state, chair, theirs)
        at += _CHAIR_FEATURES
    at = _put_side(row, _put_side(row, at, state, ours), state, theirs)
    lead = projected_score(state, ours, 0) - projected_score(state, theirs, 0)
    at = put_clipped(row, put_clipped(row, at, lead / 200, -3, 3), lead / 15, -1, 1)
    unbid, unneeded = state.hand_size, left
    for side in range(state.sides):
        contract, taken, _, _ = tally(state, side)
        unbid, unneeded = unbid - contract, unneeded - max(contract - taken, 0)
    at = put_steps(row, put(row, at, unbid / 8), unbid, 1, 4)
    at = put_steps(row, put_clipped(row, at, unneeded / 4, -2, 2), unneeded, 0, 4)
    at = put(row, at, state.broken)
    return _put_trick(row, put_rules(row, at, state), state)


@jit
def _put_chair(row: Floats, at: int, state: State, chair: int, rival: int) -> None:
    bid, won = state.bids[chair], state.won[chair]
    at = put_steps(row, at, bid, 2, 4)
    at = put(row, at, bid >= 0)
    at = put(row, at, max(bid, 0) / 4)
    at = put_one_of(row, at, min(won, 1) if bid == 0 else -1, 2)
    at = put(row, at, state.blind[chair])
    at = put(row, at, won / 4)
    at = put(row, at, (max(bid, 0) - won) / 3)
    at = put(row, at, bid > won)
    put(row, at, state.sides > 2 and chair == rival)


@jit
def _put_side(row: Floats, at: int, state: State, side: int) -> int:
    contract, taken, new_bags, _ = tally(state, side)
    short, projected = contract - taken, projected_score(state, side, 0)
    bag_room = state.bag_limit - state.bags[side] - new_bags if state.bag_limit else 10
    at = put_steps(row, at, short, -1, 8)
    at = put_steps(row, at, state.hand_size - state.tricks - short, 0, 5)
    at = put_steps(row, at, -bag_room, -4, 5)
    at = put(row, at, 1 - bag_room / 10)
    at = put(row, at, stake(state, contract) / 60)
    at = put_clipped(row, at, (state.target - state.scores[side]) / 500, -1, 2)
    for mark in (50, 100, 170, 280):
        at = put_clipped(row, at, (mark - state.target + state.scores[side]) / 60, 0, 1)
    at = put(row, at, projected >= state.target)
    at = put_clipped(row, at, 1 + (projected - state.target) / 8, 0, 1)
    return put_clipped(row, at, 1 - (state.scores[side] - state.floor) / 200, 0, 1)


@jit
def _put_trick(row: Floats, at: int, state: State) -> int:
    if state.place:
        for slot in range(1, 4):
            row[at + slot - 1] = chair_at(state, slot) == state.winner
        higher = size(unseen_cards(state) & above(state.best))
        row[at + 3] = state.best >> 4 != state.led
        row[at + 4] = higher == 0
        row[at + 5] = higher / 5
        row[at + 6] = state.bids[state.winner] == 0 and state.won[state.winner] == 0
    return at + 7
