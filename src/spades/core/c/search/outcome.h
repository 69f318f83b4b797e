// What a finished hand was worth, and why.
#pragma once

#include "network/network.h"

typedef struct {
    // By side.
    float chances[CHAIRS]; // of winning the game
    float points[CHAIRS];  // gained, less the other sides' average, with bags at their likely cost
    int16_t scored[CHAIRS];
    int8_t contracts[CHAIRS], made[CHAIRS], new_bags[CHAIRS], penalties[CHAIRS];
    // By chair.
    int8_t won[CHAIRS], on_nil[CHAIRS];
    int32_t winner; // the side that has won the game, or NOBODY
} Outcome;

// Scores a finished hand, and leaves it ready for the next deal.
Outcome close_hand(const Odds *odds, Hand *hand);
