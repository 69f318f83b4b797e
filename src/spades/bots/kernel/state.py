"""The kernel's record of a hand.

Players are numbered by chair: chair 0 bids first. A side is numbered by its first chair.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.compiling import jit

State: TypeAlias = Any
"""One element of a `STATE` array. Numba reads its fields as attributes."""
States: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.int64]

DRAW, BLIND, BID, PASS, PLAY, OVER = range(6)

# Actions below FIRST_BID are cards.
FIRST_BID = 64
LOOK, GO_BLIND, KEEP, DISCARD = range(82, 86)
CALLS = DISCARD + 1 - FIRST_BID
MOST_OPTIONS = 18

NO_BID = -1
NOBODY = -1
NO_FLOOR = -(10**6)

# An option's code is its place in `house_rules.CHOICES`.
TEN_CARRY, TEN_RESET, FIVE_CARRY, NO_PENALTY, MINUS_ONE = range(5)
SPILL_IS_BAGS, SPILL_HELPS, SPILL_IS_NOTHING = range(3)
BLIND_ANY_TIME, BLIND_BEHIND, BLIND_NEVER = range(3)
NO_PASS, PASS_ON_BLIND, PASS_ON_NIL = range(3)
ONCE_BROKEN, FORCED_LEAD_BREAKS, LEAD_ANY_TIME = range(3)
FREE, WHIZ, MIRROR, SUICIDE = range(4)

STATE = np.dtype(
    [
        # Secrets, by chair.
        ("held", "i8", 4),
        ("passed", "i8", 4),
        ("discards", "i8", 4),
        # Masks that everyone can see.
        ("deck", "i8"),
        ("unplayed", "i8"),
        ("played", "i8", 4),
        ("thrown", "i8", 4),  # played on another suit's lead
        ("latest", "i8", 4),  # the last card played in each suit
        ("withheld", "i8", 4),  # would have beaten an opponent, but the chair played under
        ("lacks", "i8", 4),  # suits shown to be void
        # The game so far, by side.
        ("scores", "i4", 4),
        ("bags", "i4", 4),
        ("chances", "f4", 4),  # of winning the game, as the hand began
        ("hands_played", "i4"),
        # The rules.
        *((name, "i4") for name in ("target", "floor", "hand_limit", "nil")),
        *((name, "i1") for name in ("players", "sides", "hand_size", "bag_rule", "bag_limit")),
        *((name, "i1") for name in ("failed_nil", "blind_nil", "card_pass", "board")),
        *((name, "i1") for name in ("ten_for_200", "first_hand_bids_itself")),
        *((name, "i1") for name in ("spade_leads", "bidding")),
        # The course of the hand.
        *((name, "i1") for name in ("phase", "turn", "draws", "looked", "calls", "passes")),
        *((name, "i1") for name in ("tricks", "place", "led", "best", "winner", "broken")),
        *((name, "i1", 4) for name in ("counts", "bids", "blind", "won")),  # by chair
        *((name, "i1", 4) for name in ("rounds", "opener")),  # by suit
        ("stock", "i1", 52),  # the shuffled deck, which is secret too
    ],
    align=True,
)


@jit
def has_partners(state: State) -> bool:
    """Whether chairs score in pairs."""
    return bool(state.sides < state.players)


@jit
def side_of(state: State, chair: int) -> int:
    """The side that a chair scores for."""
    return chair & 1 if has_partners(state) else chair


@jit
def bids_itself(state: State) -> bool:
    """Whether this hand has no bidding."""
    return bool(state.first_hand_bids_itself and state.hands_played == 0)


@jit
def rival_of(state: State, side: int) -> int:
    """The other side with the best score."""
    rival = NOBODY
    for other in range(state.sides):
        if other != side and (rival == NOBODY or state.scores[other] > state.scores[rival]):
            rival = other
    return rival


@jit
def chair_at(state: State, slot: int) -> int:
    """The chair at a slot from the one on turn: 0 itself, 1 left, 2 across, 3 right, or NOBODY."""
    if state.players == 4 or slot == 0:
        return int(state.turn + slot) & 3
    if slot == 2 or (slot == 3 and state.players == 2):
        return NOBODY
    return int((state.turn + min(slot, 2)) % state.players)


@jit
def own_cards(state: State) -> int:
    """The cards that the chair on turn can see in its hand."""
    return 0 if state.phase == BLIND else int(state.held[state.turn])


@jit
def offered_card(state: State) -> int:
    """The top of the stock, during the draw."""
    return int(state.stock[2 * state.draws])


@jit
def unseen_cards(state: State) -> int:
    """The cards that the chair on turn neither holds nor has seen leave play."""
    offered = 1 << offered_card(state) if state.phase == DRAW else 0
    return int(state.unplayed & ~(own_cards(state) | state.discards[state.turn] | offered))
