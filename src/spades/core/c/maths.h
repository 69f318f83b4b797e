// Arithmetic that gives the same bits on every processor.
//
// A system's exp and log do not, so these use only the operations that IEEE 754 fixes exactly.
#pragma once

#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }
static inline int distance(int a, int b) { return a > b ? a - b : b - a; }
static inline int clamp(int value, int low, int high) { return least(most(value, low), high); }

static inline float float_most(float a, float b) { return a > b ? a : b; }
static inline float float_least(float a, float b) { return a < b ? a : b; }
static inline float float_clamp(float value, float low, float high) {
    return float_least(float_most(value, low), high);
}

typedef union {
    float value;
    int32_t bits;
} FloatBits;

enum { MANTISSA_BITS = 23, EXPONENT_BIAS = 127 };
static const float LN_2 = 0.69314718F;
static const float SQRT_2 = 1.41421356F;
static const float LARGEST_EXPONENT = 80;

// Splits off a power of two, and sums the Taylor series of the rest.
static inline float exponential(float x) {
    x = float_clamp(x, -LARGEST_EXPONENT, LARGEST_EXPONENT);
    const int32_t biased = (int32_t)(x * (1 / LN_2) + (EXPONENT_BIAS + 0.5F));
    const float rest = x - (float)(biased - EXPONENT_BIAS) * LN_2;
    float sum = 1;
    for (int term = 6; term > 0; term--) {
        sum = 1 + sum * rest * (1.0F / (float)term);
    }
    return sum * (FloatBits){.bits = biased << MANTISSA_BITS}.value;
}

// For a positive x. Splits off a power of two, and sums the series of atanh for the rest.
static inline float logarithm(float x) {
    const int32_t power = ((FloatBits){.value = x * SQRT_2}.bits >> MANTISSA_BITS) - EXPONENT_BIAS;
    const float rest = x * (FloatBits){.bits = (EXPONENT_BIAS - power) << MANTISSA_BITS}.value;
    const float ratio = (rest - 1) / (rest + 1);
    float sum = 0;
    for (int term = 7; term > 0; term -= 2) {
        sum = 1.0F / (float)term + sum * ratio * ratio;
    }
    return (float)power * LN_2 + 2 * ratio * sum;
}

static inline float hyperbolic_tangent(float x) { return 1 - 2 / (exponential(2 * x) + 1); }

// Turns logits into probabilities, in place.
static inline void softmax(float *values, int count) {
    float top = values[0];
    for (int i = 1; i < count; i++) {
        top = float_most(top, values[i]);
    }
    float total = 0;
    for (int i = 0; i < count; i++) {
        values[i] = exponential(values[i] - top);
        total += values[i];
    }
    for (int i = 0; i < count; i++) {
        values[i] /= total;
    }
}
