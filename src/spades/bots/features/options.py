"""One option: a card to play, pass or keep, or a bid."""

from spades.bots.features.table import projected_score
from spades.bots.features.writing import put, put_clipped, put_one_of, put_steps
from spades.bots.kernel.bits import above, beats, below, size
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.options import touching
from spades.bots.kernel.scoring import stake, tally
from spades.bots.kernel.state import (
    FIRST_BID,
    GO_BLIND,
    KEEP,
    LOOK,
    PASS,
    PLAY,
    Floats,
    State,
    offered_card,
    own_cards,
    rival_of,
    side_of,
    unseen_cards,
)

OPTION_FEATURES = 39
_BID_FEATURES = 10


@jit
def put_option(row: Floats, state: State, action: int) -> int:
    """Write an option's features, and return the suit that it concerns: trumps for a bid."""
    if action < FIRST_BID or action == KEEP:
        card = offered_card(state) if action == KEEP else action
        put_card(row, state, card)
        return card >> 4
    if action < LOOK:
        put_bid(row, state, action - FIRST_BID, state.nil if action == FIRST_BID else 0)
    elif action == GO_BLIND:
        put_bid(row, state, 0, 2 * state.nil)
    return 0


@jit
def put_bid(row: Floats, state: State, bid: int, nil_points: int) -> int:
    """What a bid would do to the contracts and to the race."""
    ours = side_of(state, state.turn)
    unbid = state.hand_size - bid
    for side in range(state.sides):
        unbid -= tally(state, side)[0]
    we_reach = projected_score(state, ours, bid) + nil_points
    they_reach = projected_score(state, rival_of(state, ours), 0)
    ends = max(we_reach, they_reach) >= state.target or state.hands_played + 1 >= state.hand_limit
    at = put(row, 0, bid / 4)
    at = put(row, at, nil_points / 100)
    at = put(row, at, stake(state, tally(state, ours)[0] + bid) / 100)
    at = put_clipped(row, at, (3 - unbid) / 4, -2, 2)
    at = put_steps(row, at, -unbid, 0, 2)
    at = put(row, at, we_reach >= state.target)
    at = put_one_of(row, at, int(we_reach > they_reach) if ends else -1, 2)
    return put_clipped(row, at, ends * (we_reach - they_reach) / 30, -1, 1)


@jit
def put_card(row: Floats, state: State, card: int) -> int:
    """Where a card stands in its suit, and what it would do to the trick."""
    own, unseen, suit = own_cards(state), unseen_cards(state), card >> 4
    higher, lower = size(unseen & above(card)), size(unseen & below(card))
    equals = touching(state, card) & ~(1 << card)
    at = put(row, put_steps(row, _BID_FEATURES, higher, 1, 4), higher / 5)
    at = put(row, put_steps(row, at, lower, 1, 4), lower / 5)
    own_higher, own_lower = size(own & above(card) & ~equals), size(own & below(card) & ~equals)
    at = put(row, put(row, at, own_higher == 0), own_higher / 3)
    at = put(row, put(row, at, own_lower == 0), own_lower / 3)
    at = put(row, at, size(equals) / 2)
    at = put(row, at, (card & 15) / 12)
    at = put(row, at, suit == 0)
    at = put(row, at, state.phase == PASS)
    at = put(row, at, state.phase == PLAY and state.place == 0)
    if state.place:
        return _put_follow(row, at, state, card, equals)
    return at


@jit
def _put_follow(row: Floats, at: int, state: State, card: int, equals: int) -> int:
    own, suit, wins = own_cards(state), card >> 4, beats(card, state.best)
    winners = above(state.best) if suit == state.best >> 4 else -1 if wins else 0
    over_partner = side_of(state, state.winner) == side_of(state, state.turn)
    at = put_one_of(row, at, 0 if suit == state.led else 1 if suit == 0 else 2, 3)
    at = put(row, at, wins)
    at = put(row, at, wins and not own & below(card) & winners)
    at = put(row, at, not wins and not own & above(card) & ~winners & ~equals)
    at = put(row, at, wins and over_partner)
    at = put(row, at, wins and state.place == state.players - 1)
    at = put(row, at, wins and state.bids[state.winner] == 0 and state.won[state.winner] == 0)
    return put(row, at, wins and state.bids[state.turn] == 0 and state.won[state.turn] == 0)
