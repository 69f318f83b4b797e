// The core's own generator, SplitMix64, so that a seed means the same everywhere.
#pragma once

#include <stdint.h>

#include "maths.h"

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_bits(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

// Scales `width` random bits to a number from 0 to count - 1.
static inline int scale_bits(uint64_t bits, int width, int count) {
    return (int)(((bits & (((uint64_t)1 << width) - 1)) * (uint64_t)count) >> width);
}

static inline int random_below(Random *random, int count) {
    return scale_bits(random_bits(random), 32, count);
}

// Turns the top bits into a number strictly between 0 and 1.
static inline float fraction_of_bits(uint64_t bits) {
    return ((float)(int32_t)(bits >> (64 - MANTISSA_BITS)) + 0.5F) / (1 << MANTISSA_BITS);
}

// Added to log-weights, it makes the top scores a weighted draw.
static inline float random_gumbel(Random *random) {
    return -logarithm(-logarithm(fraction_of_bits(random_bits(random))));
}

static inline void shuffle(Random *random, int8_t *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        const int other = random_below(random, last + 1);
        const int8_t moved = items[last];
        items[last] = items[other];
        items[other] = moved;
    }
}
