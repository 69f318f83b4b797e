// Choosing the deals that best explain what the other chairs have bid and played.
//
// The dealer places each card by itself, so it often gives a nil two aces, or a bid of five
// nothing.
#pragma once

#include "search/dealer.h"
#include "search/position.h"

// A sampled deal, and how well it scored.
typedef struct {
    Hand hand;
    float score;
} Deal;

// Draws `drawn` deals, and keeps `count` of them by how well each explains the clues.
void sample_deals(Evaluator *evaluator, Dealer *dealer, const Position *position, Random *random,
                  int drawn, int count, Deal *deals);
