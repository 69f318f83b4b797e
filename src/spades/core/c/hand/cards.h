// Sets of cards as 64-bit masks.
//
// A card is `SUIT_SPAN * suit + depth`. Suit 0 is trumps, and depth 0 is the top of a suit.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cards;

enum {
    SUITS = 4,
    SUIT_SPAN = 16,
    CARD_CODES = SUITS * SUIT_SPAN,
    DECK_SIZE = 52,
    TRUMP_SUIT = 0,
    CLUB_SUIT = 3,
};

static const Cards TRUMPS = 0xFFFF;

static inline Cards only(int card) { return (Cards)1 << card; }
static inline bool holds(Cards cards, int card) { return (cards >> card) & 1; }
static inline int count_of(Cards cards) { return __builtin_popcountll(cards); }
static inline int suit_of(int card) { return (int)((unsigned)card / SUIT_SPAN); }
static inline int depth_of(int card) { return (int)((unsigned)card % SUIT_SPAN); }
static inline Cards whole_suit(int suit) { return TRUMPS << (SUIT_SPAN * suit); }

// Within one suit, the first card of a mask is the highest. The mask must not be empty.
static inline int highest(Cards cards) { return __builtin_ctzll(cards); }
static inline int lowest(Cards cards) { return CARD_CODES - 1 - __builtin_clzll(cards); }
static inline Cards without_highest(Cards cards) { return cards & (cards - 1); }

// The first card of a mask and all that follow it. Empty for an empty mask.
static inline Cards from_highest(Cards cards) { return cards | (0 - cards); }

// The higher and the lower cards of a card's own suit.
static inline Cards above(int card) { return whole_suit(suit_of(card)) & (only(card) - 1); }
static inline Cards below(int card) { return whole_suit(suit_of(card)) & (~(Cards)1 << card); }

// The cards that would take over a trick that `best` is winning.
static inline Cards winners_over(int best) {
    return above(best) | (suit_of(best) == TRUMP_SUIT ? 0 : TRUMPS);
}

static inline bool beats(int card, int best) { return holds(winners_over(best), card); }

// Writes the cards in order, and returns how many there are.
static inline int list_cards(Cards cards, int8_t *out) {
    int count = 0;
    for (; cards; cards = without_highest(cards)) {
        out[count++] = (int8_t)highest(cards);
    }
    return count;
}
