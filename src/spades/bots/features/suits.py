"""One suit: what is held, what is out, and what each other chair has shown in it."""

from spades.bots.features.writing import put, put_ranks, put_steps
from spades.bots.kernel.bits import size, suit_mask
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.state import NOBODY, Floats, State, chair_at, own_cards, unseen_cards

SUIT_FEATURES = 62
LED_FEATURE = 0


@jit
def put_role(row: Floats, state: State, suit: int) -> int:
    """Whether a suit is led, at `LED_FEATURE`, and whether it is trumps."""
    return put(row, put(row, LED_FEATURE, state.place > 0 and suit == state.led), suit == 0)


@jit
def put_suit(row: Floats, state: State, suit: int) -> int:
    """Write a suit's features. Ranks count only live cards, so suits and decks look alike."""
    cards = suit_mask(suit)
    own, unseen = own_cards(state) & cards, unseen_cards(state) & cards
    at = put_ranks(row, put_role(row, state, suit), own, own | unseen, 10, 6)
    at = put(row, put_steps(row, at, size(own), 1, 7), size(own) / 6)
    at = put(row, put_steps(row, at, size(unseen), 1, 8), size(unseen) / 10)
    at = put_steps(row, at, state.rounds[suit], 1, 3)
    given = state.passed[state.turn] & unseen
    at = put(row, at, size(given))
    at = put(row, at, size(unseen & -(given & -given)) / 8)
    for slot in range(4):
        at = put(
            row, at, state.opener[suit] != NOBODY and state.opener[suit] == chair_at(state, slot)
        )
    for slot in range(1, 4):
        chair = chair_at(state, slot)
        if chair != NOBODY:
            under_latest = size(unseen & -(state.latest[chair] & cards))
            row[at] = state.lacks[chair] & cards != 0
            row[at + 1] = size(state.played[chair] & cards) / 3
            row[at + 2] = size(state.thrown[chair] & cards) / 2
            row[at + 3] = under_latest > 0
            row[at + 4] = under_latest / 4
            row[at + 5] = size(state.withheld[chair] & unseen) / 3
        at += 6
    return at
