// One layer of integer weights.
//
// Sums are exact, so their order cannot matter, and every vector path gives the same bits.
#pragma once

#include <stdint.h>

typedef int16_t Activation;
typedef int16_t Weight;
typedef int32_t Sum;

enum {
    ACTIVATION_BITS = 8,
    WEIGHT_BITS = 11,
    ONE = 1 << ACTIVATION_BITS,
    SUM_ONE = ONE << WEIGHT_BITS,
    // No input is larger, either way. A weights file is checked against it, so no sum overflows.
    LARGEST_ACTIVATION = 32 * ONE - 1,
    // Every layer's inputs and outputs are padded to a multiple of this.
    LANES = 16,
};

typedef struct {
    int inputs;
    int outputs;
    const Sum *biases;
    const Weight *weights; // a row of outputs for each input
} Layer;

// The inputs that are not zero. After a ReLU they are about a third.
typedef struct {
    uint16_t *places;
    Activation *values;
    int count;
} Sparse;

// Finds the inputs that are not zero. `found` has room for `count + LANES`.
void find_nonzero(const Activation *inputs, int count, Sparse *found);

// sums = start + weights x inputs. `start` may be `sums` itself.
void multiply_add(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums);

// Rounds sums to activations, through a ReLU that also stops at LARGEST_ACTIVATION.
void activate(const Sum *sums, int count, Activation *out);

// The layer_*.c files each define those three, for one kind of processor.
#ifdef SPADES_PLAIN
#elif defined(__AVX2__)
#define SPADES_AVX2
#elif defined(__ARM_NEON)
#define SPADES_NEON
#elif defined(__wasm_simd128__)
#define SPADES_WASM
#else
#define SPADES_PLAIN
#endif
