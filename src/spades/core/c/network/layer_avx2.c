// layer_plain.c for x86-64 with AVX2.
#include "network/layer.h"

#ifdef SPADES_AVX2
#include <immintrin.h>

#include "network/blocks.h"

enum { MOST_GROUPS = 5, LOW_HALVES = 0x20, HIGH_HALVES = 0x31, IN_ORDER = 0xD8 };

ALWAYS_INLINE __m256i load(const void *from) { return _mm256_loadu_si256(from); }
ALWAYS_INLINE void store(void *to, __m256i value) { _mm256_storeu_si256(to, value); }

ALWAYS_INLINE unsigned nonzero_lanes(Pack values) {
    return (unsigned)_mm_movemask_epi8(_mm_packs_epi16((__m128i)(values != 0), (__m128i){0}));
}

ALWAYS_INLINE Halves shuffle_bytes(Pack values, Halves order) {
    return (Halves)_mm_shuffle_epi8((__m128i)values, (__m128i)order);
}

// Interleaving two rows lets one instruction multiply and add both, whichever rows they are.
ALWAYS_INLINE void add_block(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums,
                             int first, int groups) {
    __m256i low[MOST_GROUPS] = {0};
    __m256i high[MOST_GROUPS] = {0};
    for (int i = 0; i < inputs->count; i += 2) {
        const Weight *one = row_of(layer, inputs, i, first);
        const Weight *other = row_of(layer, inputs, i + 1, first);
        const __m256i pair = _mm256_broadcastd_epi32(_mm_loadu_si32(inputs->values + i));
        for (ptrdiff_t group = 0; group < groups; group++) {
            const __m256i a = load(one + group * LANES);
            const __m256i b = load(other + group * LANES);
            const __m256i lows = _mm256_madd_epi16(_mm256_unpacklo_epi16(a, b), pair);
            const __m256i highs = _mm256_madd_epi16(_mm256_unpackhi_epi16(a, b), pair);
            low[group] = _mm256_add_epi32(low[group], lows);
            high[group] = _mm256_add_epi32(high[group], highs);
        }
    }
    for (ptrdiff_t group = 0; group < groups; group++) {
        const ptrdiff_t at = first + group * LANES;
        const __m256i front = _mm256_permute2x128_si256(low[group], high[group], LOW_HALVES);
        const __m256i back = _mm256_permute2x128_si256(low[group], high[group], HIGH_HALVES);
        store(sums + at, _mm256_add_epi32(load(start + at), front));
        store(sums + at + LANES / 2, _mm256_add_epi32(load(start + at + LANES / 2), back));
    }
}

void find_nonzero(const Activation *inputs, int count, Sparse *found) {
    pack_nonzero(inputs, count, found);
}

void multiply_add(const Layer *layer, const Sparse *inputs, const Sum *start, Sum *sums) {
    add_blocks(layer, inputs, start, sums, MOST_GROUPS);
}

ALWAYS_INLINE __m256i rounded(const Sum *sums) {
    const __m256i half = _mm256_set1_epi32(1 << (WEIGHT_BITS - 1));
    return _mm256_srai_epi32(_mm256_add_epi32(load(sums), half), WEIGHT_BITS);
}

void activate(const Sum *sums, int count, Activation *out) {
    for (int i = 0; i < count; i += LANES) {
        const __m256i packed =
            _mm256_packus_epi32(rounded(sums + i), rounded(sums + i + LANES / 2));
        const __m256i capped = _mm256_min_epu16(packed, _mm256_set1_epi16(LARGEST_ACTIVATION));
        store(out + i, _mm256_permute4x64_epi64(capped, IN_ORDER));
    }
}
#endif
