// layer_plain.c for WebAssembly with SIMD.
#include "network/layer.h"

#ifdef SPADES_WASM
#include <wasm_simd128.h>

#include "network/blocks.h"

// Two groups leave a browser enough registers on x86-64, which has sixteen.
enum { MOST_GROUPS = 2, SUM_LANES = 4, VECTORS_IN_GROUP = LANES / SUM_LANES };

ALWAYS_INLINE unsigned nonzero_lanes(Pack values) {
    return wasm_i16x8_bitmask((v128_t)(values != 0));
}

ALWAYS_INLINE Halves shuffle_bytes(Pack values, Halves order) {
    return (Halves)wasm_i8x16_swizzle((v128_t)values, (v128_t)order);
}

// Interleaving two rows lets one instruction multiply and add both, whichever rows they are.
ALWAYS_INLINE void add_block(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums,
                             int first, int groups) {
    const ptrdiff_t vectors = (ptrdiff_t)groups * VECTORS_IN_GROUP;
    v128_t totals[MOST_GROUPS * VECTORS_IN_GROUP];
    for (ptrdiff_t v = 0; v < vectors; v++) {
        totals[v] = wasm_v128_load(start + first + v * SUM_LANES);
    }
    for (int i = 0; i < inputs->count; i += 2) {
        const Weight *one = row_of(layer, inputs, i, first);
        const Weight *other = row_of(layer, inputs, i + 1, first);
        const v128_t pair = wasm_v128_load32_splat(inputs->values + i);
        for (ptrdiff_t v = 0; v < vectors; v += 2) {
            const v128_t a = wasm_v128_load(one + v * SUM_LANES);
            const v128_t b = wasm_v128_load(other + v * SUM_LANES);
            const v128_t low = wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
            const v128_t high = wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
            totals[v] = wasm_i32x4_add(totals[v], wasm_i32x4_dot_i16x8(low, pair));
            totals[v + 1] = wasm_i32x4_add(totals[v + 1], wasm_i32x4_dot_i16x8(high, pair));
        }
    }
    for (ptrdiff_t v = 0; v < vectors; v++) {
        wasm_v128_store(sums + first + v * SUM_LANES, totals[v]);
    }
}

void find_nonzero(const Activation *inputs, int count, Sparse *found) {
    pack_nonzero(inputs, count, found);
}

void multiply_add(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums) {
    add_blocks(layer, inputs, start, sums, MOST_GROUPS);
}

ALWAYS_INLINE v128_t rounded(const Sum *sums) {
    const v128_t half = wasm_i32x4_splat(1 << (WEIGHT_BITS - 1));
    return wasm_i32x4_shr(wasm_i32x4_add(wasm_v128_load(sums), half), WEIGHT_BITS);
}

void activate(const Sum *sums, int count, Activation *out) {
    for (int i = 0; i < count; i += 2 * SUM_LANES) {
        const v128_t packed =
            wasm_u16x8_narrow_i32x4(rounded(sums + i), rounded(sums + i + SUM_LANES));
        wasm_v128_store(out + i, wasm_u16x8_min(packed, wasm_i16x8_splat(LARGEST_ACTIVATION)));
    }
}
#endif
