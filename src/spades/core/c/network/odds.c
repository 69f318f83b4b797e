// The small network between hands. Each sum is taken in one fixed order, so floats agree.
#include "network/network.h"

enum { CLOSE_RIVALS = 40 };

static float standing_logit(const Odds *odds, const Hand *hand, int side, int rival) {
    float features[STANDING_FEATURES];
    float hidden[ODDS_WIDTH];
    standing_features(hand, side, rival, features);
    __builtin_memcpy(hidden, odds->biases, sizeof hidden);
    for (int input = 0; input < STANDING_FEATURES; input++) {
        if (features[input] != 0) {
            for (int i = 0; i < ODDS_WIDTH; i++) {
                hidden[i] += features[input] * odds->weights[input][i];
            }
        }
    }
    for (int i = 0; i < ODDS_WIDTH; i++) {
        hidden[i] = hyperbolic_tangent(hidden[i]) * odds->out[i];
    }
    float logit = 0;
    for (int i = 0; i < ODDS_WIDTH; i++) {
        logit += hidden[i];
    }
    return logit;
}

void estimate_chances(const Odds *odds, const Hand *hand, float *chances) {
    for (int side = 0; side < CHAIRS; side++) {
        chances[side] =
            side < hand->rules.sides ? standing_logit(odds, hand, side, rival_of(hand, side)) : 0;
    }
    softmax(chances, hand->rules.sides);
}

static float blended_logit(const Odds *odds, const Hand *hand, int side) {
    const int best = hand->scores[rival_of(hand, side)];
    float sum = 0;
    int total = 0;
    for (int rival = 0; rival < hand->rules.sides; rival++) {
        const int weight = CLOSE_RIVALS - (best - hand->scores[rival]);
        if (rival != side && weight > 0) {
            sum += (float)weight * standing_logit(odds, hand, side, rival);
            total += weight;
        }
    }
    return sum / (float)total;
}

void smooth_chances(const Odds *odds, const Hand *hand, float *chances) {
    for (int side = 0; side < CHAIRS; side++) {
        chances[side] = side < hand->rules.sides ? blended_logit(odds, hand, side) : 0;
    }
    softmax(chances, hand->rules.sides);
}
