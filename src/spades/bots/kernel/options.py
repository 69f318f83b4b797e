"""What the chair on turn may do, and which of those actions are worth telling apart."""

from spades.bots.kernel.bits import TRUMPS, above, beats, below, highest, size, suit_mask
from spades.bots.kernel.compiling import jit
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
    PLAY,
    SUICIDE,
    WHIZ,
    Ints,
    State,
    own_cards,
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

    Cards that no unseen card separates do the same work, so only one of them is listed.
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
    while cards:
        out[count] = listed_as(state, highest(cards))
        cards &= ~touching(state, out[count])
        count += 1
    return count


@jit
def listed_as(state: State, card: int) -> int:
    """The option that stands for a held card."""
    run = touching(state, card)
    if not _shows_the_top(state, card):
        while run & run - 1:
            run &= run - 1
    return highest(run)


@jit
def touching(state: State, card: int) -> int:
    """A held card, and those that neither an unseen card nor the trick's best parts it from."""
    fences = unseen_cards(state) | (1 << state.best if state.place else 0)
    run, lower, higher = own_cards(state) & suit_mask(card >> 4), fences & below(card), 0
    for shift in (0, 1, 2, 4, 8):
        higher |= (higher | fences & above(card)) >> shift
    return int(run & ~higher & (lower & -lower) - 1)


@jit
def _shows_the_top(state: State, card: int) -> bool:
    """People lead the top of a high run, and duck on nil with the top. Else they play the foot."""
    if state.phase != PLAY:
        return bool(state.phase == PASS and state.bids[state.turn] == 0)
    if state.place:
        is_on_nil = state.bids[state.turn] == 0 and state.won[state.turn] == 0
        return bool(is_on_nil and not beats(card, state.best))
    unseen = unseen_cards(state)
    return size(unseen & above(card)) < size(unseen & below(card))


@jit
def _is_in_trouble(state: State) -> bool:
    """Whether blind nil deserves a thought. People do not trust a partner who gambles sooner."""
    rival = rival_of(state, side_of(state, state.turn))
    near_end = (
        state.target - state.scores[rival] <= 100 or state.hands_played + 1 >= state.hand_limit
    )
    return deficit(state) >= (1 if near_end else BLIND_NIL_DEFICIT)
