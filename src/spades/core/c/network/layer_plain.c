// The reference for the vector paths, and the path of processors that have none.
#include "network/layer.h"

#ifdef SPADES_PLAIN
#include <stddef.h>

#include "maths.h"

void find_nonzero(const Activation *inputs, int count, Sparse *found) {
    found->count = 0;
    for (int place = 0; place < count; place++) {
        if (inputs[place]) {
            found->places[found->count] = (uint16_t)place;
            found->values[found->count++] = inputs[place];
        }
    }
}

void multiply_add(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums) {
    const int outputs = layer->outputs;
    for (int output = 0; output < outputs; output++) {
        sums[output] = start[output];
    }
    for (int i = 0; i < inputs->count; i++) {
        const Weight *row = layer->weights + (ptrdiff_t)inputs->places[i] * outputs;
        const Activation value = inputs->values[i];
        for (int output = 0; output < outputs; output++) {
            sums[output] += value * row[output];
        }
    }
}

void activate(const Sum *sums, int count, Activation *out) {
    for (int i = 0; i < count; i++) {
        const Sum rounded = (sums[i] + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS;
        out[i] = (Activation)clamp(rounded, 0, LARGEST_ACTIVATION);
    }
}
#endif
