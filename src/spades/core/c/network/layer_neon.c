// layer_plain.c for arm64.
#include "network/layer.h"

#ifdef SPADES_NEON
#include <arm_neon.h>

#include "network/blocks.h"

enum { MOST_GROUPS = 5, SUM_LANES = 4, VECTORS_IN_GROUP = LANES / SUM_LANES };

ALWAYS_INLINE unsigned nonzero_lanes(Pack values) {
    const Pack bits = {1, 2, 4, 8, 16, 32, 64, 128};
    return vaddvq_u16((uint16x8_t)((values != 0) & bits));
}

ALWAYS_INLINE Halves shuffle_bytes(Pack values, Halves order) {
    return (Halves)vqtbl1q_u8((uint8x16_t)values, (uint8x16_t)order);
}

ALWAYS_INLINE void add_block(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums,
                             int first, int groups) {
    const ptrdiff_t vectors = (ptrdiff_t)groups * VECTORS_IN_GROUP;
    int32x4_t totals[MOST_GROUPS * VECTORS_IN_GROUP];
    for (ptrdiff_t v = 0; v < vectors; v++) {
        totals[v] = vld1q_s32(start + first + v * SUM_LANES);
    }
    for (int i = 0; i < inputs->count; i++) {
        const Weight *row = row_of(layer, inputs, i, first);
        const Activation value = inputs->values[i];
        for (ptrdiff_t v = 0; v < vectors; v += 2) {
            const int16x8_t weights = vld1q_s16(row + v * SUM_LANES);
            totals[v] = vmlal_n_s16(totals[v], vget_low_s16(weights), value);
            totals[v + 1] = vmlal_high_n_s16(totals[v + 1], weights, value);
        }
    }
    for (ptrdiff_t v = 0; v < vectors; v++) {
        vst1q_s32(sums + first + v * SUM_LANES, totals[v]);
    }
}

void find_nonzero(const Activation *inputs, int count, Sparse *found) {
    pack_nonzero(inputs, count, found);
}

void multiply_add(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums) {
    add_blocks(layer, inputs, start, sums, MOST_GROUPS);
}

void activate(const Sum *sums, int count, Activation *out) {
    for (int i = 0; i < count; i += SUM_LANES) {
        const uint16x4_t rounded = vqrshrun_n_s32(vld1q_s32(sums + i), WEIGHT_BITS);
        vst1_s16(out + i, vreinterpret_s16_u16(vmin_u16(rounded, vdup_n_u16(LARGEST_ACTIVATION))));
    }
}
#endif
