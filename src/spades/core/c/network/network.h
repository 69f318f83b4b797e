// Running the networks on a position. `spades.training.model` is the same in PyTorch.
#pragma once

#include "hand/options.h"
#include "network/weights.h"

// The sums of a layer for the inputs that it last saw. A chair's next position differs in few
// inputs, so only the differences are multiplied. The result is exact either way.
typedef struct {
    Activation table[TABLE_FEATURES];
    Activation pools[POOLS * WIDEST_LAYER];
    Sum mixed[WIDEST_LAYER];
    Activation suits[SUITS][SUIT_FEATURES];
    Activation suit_vectors[SUITS][WIDEST_LAYER];
} Recent;

enum { RECENT_POSITIONS = 16 };

// The logit of what cannot happen.
static const float RULED_OUT = -1e6F;

// A network, and the memory that it works in. One thread may use it at a time.
typedef struct {
    Recent recent[RECENT_POSITIONS];
    Activation position[WIDEST_LAYER];
    Activation hidden[POOLS * WIDEST_LAYER];
    Sum sums[WIDEST_LAYER];
    Sum position_context[WIDEST_LAYER];
    Sum suit_contexts[SUITS][WIDEST_LAYER];
    uint16_t places[POOLS * WIDEST_LAYER + LANES];
    Activation values[POOLS * WIDEST_LAYER + LANES];
    Network network;
    uint64_t positions;     // counted for benchmarks
    uint64_t multiply_adds; // those done, not those skipped
} Evaluator;

void start_evaluator(Evaluator *evaluator, const WeightsHeader *file);

// The policy's logit for each option. Positions that are alike should share a `recent`.
void policy_logits(Evaluator *evaluator, int recent, const Hand *hand, const Options *options,
                   float *logits);

// For each of some unseen cards, a logit for each slot that might hold it.
void belief_logits(Evaluator *evaluator, const Hand *hand, const int8_t *cards, int count,
                   float (*logits)[SLOTS]);

// Each side's chance of winning the game from the standing, in a game that is not over.
void estimate_chances(const Odds *odds, const Hand *hand, float *chances);

// The same, for valuing a hand. The network looks at the best rival alone, so its chance jumps as
// one rival overtakes another; this blends those that are close.
void smooth_chances(const Odds *odds, const Hand *hand, float *chances);
