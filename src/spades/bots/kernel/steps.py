"""Dealing, and taking an action."""

from spades.bots.kernel.bits import TRUMPS, above, beats, suit_mask
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.state import (
    BID,
    BLIND,
    BLIND_ANY_TIME,
    BLIND_NEVER,
    DRAW,
    FIRST_BID,
    GO_BLIND,
    KEEP,
    LEAD_ANY_TIME,
    LOOK,
    NO_BID,
    NO_PASS,
    NOBODY,
    ONCE_BROKEN,
    OVER,
    PASS,
    PASS_ON_NIL,
    PLAY,
    Ints,
    State,
    bids_itself,
    has_partners,
    offered_card,
    rival_of,
    side_of,
)
from spades.rules.progress import BLIND_NIL_DEFICIT, PASS_SIZE


@jit
def begin(state: State) -> None:
    """Clear the last hand away. The rules and the standing stay."""
    for index in range(4):
        state.held[index] = state.passed[index] = state.discards[index] = 0
        state.played[index] = state.thrown[index] = state.latest[index] = 0
        state.withheld[index] = state.lacks[index] = 0
        state.blind[index] = state.won[index] = state.rounds[index] = 0
        state.bids[index], state.opener[index] = NO_BID, NOBODY
        state.counts[index] = state.hand_size if 2 < state.players > index else 0
    state.unplayed = state.deck
    state.draws = state.looked = state.calls = state.passes = 0
    state.tricks = state.place = state.winner = 0
    state.broken = state.spade_leads == LEAD_ANY_TIME


@jit
def deal(state: State, deck: Ints) -> None:
    """Start a hand from a shuffled deck."""
    begin(state)
    if state.players == 2:
        for place in range(len(state.stock)):
            state.stock[place] = deck[place]
    else:
        for chair in range(state.players):
            for place in range(chair, state.players * state.hand_size, state.players):
                state.held[chair] |= 1 << deck[place]
    settle_turn(state)


@jit
def act(state: State, action: int) -> None:
    """Take a legal action for the chair on turn."""
    if state.phase == PLAY:
        play(state, action)
        return
    if state.phase == DRAW:
        _draw(state, action == KEEP)
    elif state.phase == PASS:
        _pass(state, action)
    elif action == LOOK:
        state.looked = True
    else:
        call(state, action)
    settle_turn(state)


@jit
def call(state: State, action: int) -> None:
    """Record the next bid."""
    state.blind[state.calls] = action == GO_BLIND
    state.bids[state.calls] = 0 if action == GO_BLIND else action - FIRST_BID
    state.calls += 1
    state.looked = False


@jit
def play(state: State, card: int) -> None:
    """Play a card to the trick, and note what it shows about its player."""
    chair, suit, bit = state.turn, card >> 4, 1 << card
    state.held[chair] &= ~bit
    state.counts[chair] -= 1
    state.unplayed &= ~bit
    state.played[chair] |= bit
    state.latest[chair] = state.latest[chair] & ~suit_mask(suit) | bit
    if state.place == 0:
        _lead(state, card)
    elif beats(card, state.best):
        state.best, state.winner = card, chair
    elif suit == state.best >> 4 and side_of(state, state.winner) != side_of(state, chair):
        state.withheld[chair] |= above(state.best)
    if suit != state.led:
        state.lacks[chair] |= suit_mask(state.led)
        state.thrown[chair] |= bit
        state.broken |= suit == 0
    state.place += 1
    if state.place < state.players:
        state.turn = chair + 1 if chair + 1 < state.players else 0
        return
    state.won[state.winner] += 1
    state.tricks += 1
    state.place, state.turn = 0, state.winner
    if state.tricks == state.hand_size:
        state.phase = OVER


@jit
def _lead(state: State, card: int) -> None:
    suit = card >> 4
    state.led, state.best, state.winner = suit, card, state.turn
    state.rounds[suit] += 1
    if state.opener[suit] == NOBODY:
        state.opener[suit] = state.turn
    if suit == 0 and not state.broken:
        state.lacks[state.turn] |= ~TRUMPS
        state.broken = state.spade_leads != ONCE_BROKEN


@jit
def _draw(state: State, keep: bool) -> None:
    top, second = 1 << offered_card(state), 1 << state.stock[2 * state.draws + 1]
    state.held[state.turn] |= top if keep else second
    state.discards[state.turn] |= second if keep else top
    state.counts[state.turn] += 1
    state.draws += 1


@jit
def _pass(state: State, card: int) -> None:
    giver, partner = state.turn, state.turn ^ 2
    state.held[giver] &= ~(1 << card)
    state.held[partner] |= 1 << card
    state.passed[giver] |= 1 << card
    count_pass(state, giver)


@jit
def count_pass(state: State, giver: int) -> None:
    """Record the public part of passing a card."""
    state.counts[giver] -= 1
    state.counts[giver ^ 2] += 1
    state.passes += 1


@jit
def settle_turn(state: State) -> None:
    """Find the phase and the turn, at any point before the first lead."""
    if state.players == 2 and state.draws < 2 * state.hand_size:
        state.phase, state.turn = DRAW, state.draws & 1
    elif state.calls < state.players and not bids_itself(state):
        state.turn = state.calls
        state.phase = BLIND if not state.looked and _may_bid_blind(state) else BID
    else:
        giver = _next_giver(state)
        state.phase, state.turn = PLAY if giver == NOBODY else PASS, max(giver, 0)


@jit
def partner_bid(state: State) -> int:
    """The bid of the partner of the chair on turn, or NO_BID."""
    return int(state.bids[state.turn ^ 2]) if has_partners(state) else NO_BID


@jit
def deficit(state: State) -> int:
    """How far the side on turn trails the best other side."""
    side = side_of(state, state.turn)
    return int(state.scores[rival_of(state, side)] - state.scores[side])


@jit
def _may_bid_blind(state: State) -> bool:
    if state.blind_nil == BLIND_NEVER or 0 <= partner_bid(state) < state.board:
        return False
    return bool(state.blind_nil == BLIND_ANY_TIME or deficit(state) >= BLIND_NIL_DEFICIT)


@jit
def _next_giver(state: State) -> int:
    if state.card_pass == NO_PASS:
        return NOBODY
    done = state.passes
    for chair in range(4):
        earned = (
            state.bids[chair] == 0 if state.card_pass == PASS_ON_NIL else state.blind[chair] > 0
        )
        if earned and state.bids[chair ^ 2] != 0:
            if done < 2 * PASS_SIZE:
                return chair if done < PASS_SIZE else chair ^ 2
            done -= 2 * PASS_SIZE
    return NOBODY
