// A seat's view: as Python hands it over, and as search works with it.
#pragma once

#include "hand/hand.h"

enum { MOST_ACTIONS = CHAIRS + DECK_SIZE };

// The rules and the game so far. It is how a `Hand` begins.
typedef struct {
    Rules rules;
    int32_t scores[CHAIRS], bags[CHAIRS];
    int32_t hands_played;
    int8_t sets[CHAIRS], total_sets[CHAIRS];
} Standing;

typedef struct {
    Standing standing;
    Cards cards, passed, received, discards;
    int8_t chair, phase, offered, draws, looked, passes, first_leader;
    int8_t bid_count, play_count;
    Action actions[MOST_ACTIONS]; // the bids that were said, then the cards played
} View;

// Another chair's action, and what the table knew before it.
typedef struct {
    Hand before;
    int action;
} Clue;

// Weighing older cards too costs three times as much, and adds little.
enum { RECENT_CARDS = 6, MOST_CLUES = CHAIRS - 1 + RECENT_CARDS };

// How well a holding explains a clue. Late in a hand the same few holdings are drawn again.
typedef struct {
    uint32_t hash;
    float log_chance;
} Fit;

enum { FITS_KEPT = 4096 };

typedef struct {
    Hand known; // the other chairs hold nothing
    Clue clues[MOST_CLUES];
    int clue_count;
    Fit fits[FITS_KEPT];
} Position;

// Starts a hand that is ready for its deal.
void set_standing(Hand *hand, const Standing *standing);

// Replays a view. False if it does not hold together, as one that was built by hand may not.
bool read_view(const View *view, Position *position);
