// Choosing the deals that best explain what the other chairs have bid and played.
//
// The dealer places each card by itself, so it often gives a nil two aces, or a bid of five
// nothing.
#pragma once

#include "search/dealer.h"
#include "search/position.h"

// Deals are drawn in lots, and compete for the places of their lot.
enum { KEPT_OF_LOT = 16, DRAWN_FOR_EACH_KEPT = 4, LOT = KEPT_OF_LOT * DRAWN_FOR_EACH_KEPT };

typedef struct {
    Dealer dealer;
    Hand drawn[LOT];
    float scores[LOT];
    int8_t clues_read[LOT];
} Sampler;

// Writes deals that fit the position. `likely` ones are kept by how well they explain its clues.
void sample_deals(Evaluator *evaluator, Sampler *sampler, Position *position, Random *random,
                  bool likely, int count, Hand *deals);
