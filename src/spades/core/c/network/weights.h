// A weights file: a header, the layers in the order of `Network`, and the floats of `Odds`.
//
// All is little-endian. A layer is its biases, then its weights.
#pragma once

#include "features/features.h"
#include "network/layer.h"

enum { POOLS = 3, WEIGHTS_VERSION = 1, WIDEST_LAYER = 1024, ODDS_WIDTH = 40, CALL_OUTPUTS = 32 };

typedef struct {
    char magic[8];
    int32_t version;
    int32_t suit_width;
    int32_t position_width;
    int32_t head_width;
    int32_t refined_width;
    int32_t unused[9]; // to keep the layers on cache lines
} WeightsHeader;

// Scores items, each in the light of its suit and its position.
typedef struct {
    Layer item, suit, position, refine, out;
} Head;

// Each side's chance of winning the game, from the standing between hands.
typedef struct {
    float biases[ODDS_WIDTH];
    float weights[STANDING_FEATURES][ODDS_WIDTH];
    float out[ODDS_WIDTH];
} Odds;

// It points into the file, and owns nothing.
typedef struct {
    Layer suit, table, pools, inner, outer;
    Head policy;
    Layer calls;
    Head belief;
    const Odds *odds;
} Network;

typedef enum { WEIGHTS_GOOD, NOT_WEIGHTS, OTHER_VERSION, WRONG_SIZE, TOO_LARGE } WeightsFault;

// Whether a file is safe to open: the right size, and no sum that could overflow.
WeightsFault check_weights(const WeightsHeader *file, int size);

Network open_weights(const WeightsHeader *file);
