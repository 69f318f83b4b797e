// Every action as a small number. Those below FIRST_BID are cards.
#pragma once

#include "hand/cards.h"

typedef uint8_t Action;

enum { NIL = 0, HIGHEST_BID = 17, FIRST_BID = CARD_CODES };
enum { LOOK = FIRST_BID + HIGHEST_BID + 1, BLIND_NIL, KEEP, DISCARD, BLIND_BID, THROW_IN };

// An estimate, in team bidding, is FIRST_ESTIMATE + POSSIBLES * sure tricks + possibles.
enum {
    FIRST_ESTIMATE = THROW_IN + 1,
    POSSIBLES = 4,
    ACTION_CODES = FIRST_ESTIMATE + POSSIBLES * 14
};

static inline bool is_card(int action) { return action < FIRST_BID; }
static inline bool is_number(int action) { return action >= FIRST_BID && action < LOOK; }
static inline bool is_estimate(int action) { return action >= FIRST_ESTIMATE; }
static inline int sure_tricks(int estimate) { return (estimate - FIRST_ESTIMATE) / POSSIBLES; }
static inline int possibles(int estimate) { return (estimate - FIRST_ESTIMATE) % POSSIBLES; }

// The ordinary bid that an estimate amounts to. Every other possible is counted, from the first.
static inline int expected_tricks(int estimate) {
    return sure_tricks(estimate) + (possibles(estimate) + 1) / 2;
}
