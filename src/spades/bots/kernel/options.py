"""What the chair on turn may do, and which of those actions are worth telling apart."""

from spades.bots.kernel.bits import TRUMPS, below, highest, jit, size, suit_mask
from spades.bots.kernel.state import (
    BID,
    BLIND,
    DISCARD,
    DRAW,
    FIRST_BID,
    GO_BLIND,
    KEEP,
    LOOK,
    MIRROR,
    NO_BID,
    PASS,
    SUICIDE,
    WHIZ,
    Ints,
    State,
    rival_of,
    side_of,
    unseen_cards,
)
from spades.bots.kernel.steps import deficit, partner_bid
from spades.rules.legality import SUICIDE_MINIMUM
from spades.rules.progress import BLIND_NIL_DEFICIT


@jit
def legal_cards(state: State) -> int:
    """The cards that may be played or passed."""
    held = int(state.held[state.turn])
    if state.phase == PASS:
        return held
    if state.place:
        wanted = held & suit_mask(state.led)
    else:
        wanted = held if state.broken else held & ~TRUMPS
    return wanted if wanted else held


@jit
def legal_bids(state: State) -> int:
    """A mask with bit `n` set if `n` may be bid."""
    spades, partner = size(state.held[state.turn] & TRUMPS), partner_bid(state)
    bids = int((2 << state.hand_size) - (1 if state.nil else 2))
    if state.bidding == WHIZ:
        return 1 | 1 << spades
    if state.bidding == MIRROR:
        return 1 << spades
    if state.bidding == SUICIDE:
        return 1 if partner > 0 else bids & -(1 << SUICIDE_MINIMUM) | (partner == NO_BID)
    if 0 <= partner < state.board:
        bids &= -(1 << state.board - partner)
    return bids


@jit
def list_options(state: State, out: Ints) -> int:
    """Write the actions that a bot weighs, and return how many there are.

    Cards that no unseen card separates do the same work, so only the lowest of them is listed.
    """
    if state.phase == DRAW:
        out[0], out[1] = KEEP, DISCARD
        return 2
    if state.phase == BLIND:
        out[0], out[1] = LOOK, GO_BLIND
        return 2 if _is_in_trouble(state) else 1
    count = 0
    if state.phase == BID:
        bids = legal_bids(state)
        while bids:
            out[count] = FIRST_BID + highest(bids)
            bids &= bids - 1
            count += 1
        return count
    cards = legal_cards(state)
    contenders = cards | separators(state)
    while cards:
        card = highest(cards)
        cards &= cards - 1
        lower = contenders & below(card)
        if not lower & -lower & cards:
            out[count] = card
            count += 1
    return count


@jit
def separators(state: State) -> int:
    """The cards that can come between two of one's own: those unseen, and the trick's best."""
    return unseen_cards(state) | (1 << state.best if state.place else 0)


@jit
def _is_in_trouble(state: State) -> bool:
    """Whether blind nil deserves a thought. People do not trust a partner who gambles sooner."""
    rival = rival_of(state, side_of(state, state.turn))
    near_end = (
        state.target - state.scores[rival] <= 100 or state.hands_played + 1 >= state.hand_limit
    )
    return deficit(state) >= (1 if near_end else BLIND_NIL_DEFICIT)
