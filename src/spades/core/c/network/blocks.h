// What the vector paths share: outputs in blocks that stay in registers, and packing by table.
#pragma once

#include <stddef.h>

#include "network/layer.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// Each path defines this for `groups * LANES` outputs from `first`. `groups` is a constant.
ALWAYS_INLINE void add_block(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums,
                             int first, int groups);

// Covers a layer with blocks of `most_groups`, and its remainder with smaller ones.
ALWAYS_INLINE void add_blocks(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums,
                              int most_groups) {
    int first = 0;
#pragma clang loop unroll(full)
    for (int groups = most_groups; groups > 0; groups--) {
        for (; first + groups * LANES <= layer->outputs; first += groups * LANES) {
            add_block(layer, inputs, start, sums, first, groups);
        }
    }
}

ALWAYS_INLINE const Weight *row_of(const Layer *layer, const Sparse *inputs, int i, int first) {
    return layer->weights + (ptrdiff_t)inputs->places[i] * layer->outputs + first;
}

// Rows are taken two at a time, so an odd list ends with a zero.
ALWAYS_INLINE void end_list(Sparse *found, int count) {
    found->count = count;
    found->places[count] = 0;
    found->values[count] = 0;
}

enum { PACK_LANES = 8, HALF_PACK = PACK_LANES / 2 };

// For each mask of four lanes, the byte shuffle that moves the marked lanes to the front.
static const uint64_t PACKINGS[1 << HALF_PACK] = {
    0x0000000000000000, 0x0000000000000100, 0x0000000000000302, 0x0000000003020100,
    0x0000000000000504, 0x0000000005040100, 0x0000000005040302, 0x0000050403020100,
    0x0000000000000706, 0x0000000007060100, 0x0000000007060302, 0x0000070603020100,
    0x0000000007060504, 0x0000070605040100, 0x0000070605040302, 0x0706050403020100,
};

// What a shuffle adds to reach the upper four lanes.
static const uint64_t UPPER_LANES = 0x0808080808080808;

typedef int16_t Pack __attribute__((vector_size(2 * PACK_LANES)));
typedef uint64_t Halves __attribute__((vector_size(2 * PACK_LANES)));

// Each path defines these: a bit for each lane that is not zero, and a shuffle of bytes.
ALWAYS_INLINE unsigned nonzero_lanes(Pack values);
ALWAYS_INLINE Halves shuffle_bytes(Pack values, Halves order);

// It takes no branch on the inputs, which a processor could not predict.
ALWAYS_INLINE void pack_nonzero(const Activation *inputs, int count, Sparse *found) {
    uint16_t *const found_places = found->places;
    Activation *const found_values = found->values;
    Pack places = {0, 1, 2, 3, 4, 5, 6, 7};
    ptrdiff_t total = 0;
    for (int first = 0; first < count; first += PACK_LANES, places += (int16_t)PACK_LANES) {
        Pack values;
        __builtin_memcpy(&values, inputs + first, sizeof values);
        const unsigned lanes = nonzero_lanes(values);
        const unsigned masks[2] = {lanes % (1 << HALF_PACK), lanes >> HALF_PACK};
        const Halves order = {PACKINGS[masks[0]], PACKINGS[masks[1]] + UPPER_LANES};
        const Halves packed_places = shuffle_bytes(places, order);
        const Halves packed_values = shuffle_bytes(values, order);
        for (int half = 0; half < 2; half++) {
            const uint64_t four_places = packed_places[half];
            const uint64_t four_values = packed_values[half];
            __builtin_memcpy(found_places + total, &four_places, sizeof four_places);
            __builtin_memcpy(found_values + total, &four_values, sizeof four_values);
            total += __builtin_popcount(masks[half]);
        }
    }
    end_list(found, (int)total);
}
