// Writing features along a row that starts as zeros.
#pragma once

#include "hand/cards.h"
#include "maths.h"
#include "network/layer.h"

typedef struct {
    Activation *next;
} Row;

static inline void skip(Row *row, int count) { row->next += count; }

static inline void put_flag(Row *row, bool flag) { *row->next++ = (Activation)(flag * ONE); }

// The fraction `amount / unit`, kept between two whole numbers.
static inline void put_clipped(Row *row, int amount, int unit, int low, int high) {
    const int raised = clamp(amount, low * unit, high * unit) - low * unit;
    const unsigned rounded = (unsigned)(2 * ONE * raised + unit) / (unsigned)(2 * unit);
    *row->next++ = (Activation)((int)rounded + low * ONE);
}

static inline void put_fraction(Row *row, int amount, int unit) {
    put_clipped(row, amount, unit, -LARGEST_ACTIVATION / ONE, LARGEST_ACTIVATION / ONE);
}

// For a value of at most 1 either way.
static inline void put_share(Row *row, float share) {
    *row->next++ = (Activation)((int)(share * ONE + (ONE + 0.5F)) - ONE);
}

// Whether a number reaches `first`, `first + 1` and so on, for at most MOST_STEPS steps.
static inline void put_steps(Row *row, int value, int first, int count) {
    enum { MOST_STEPS = 8 };
    static const Activation STAIRS[2 * MOST_STEPS] = {ONE, ONE, ONE, ONE, ONE, ONE, ONE, ONE};
    const int reached = clamp(value - first + 1, 0, count);
    __builtin_memcpy(row->next, STAIRS + MOST_STEPS - reached, (unsigned)count * sizeof *STAIRS);
    skip(row, count);
}

// A mark at one of `count` places, or none if the value is out of range.
static inline void put_one_of(Row *row, int value, int count) {
    for (int place = 0; place < count; place++) {
        put_flag(row, value == place);
    }
}

// A flag for each of the low bits of a mask.
static inline void put_bits(Row *row, uint16_t bits, int count) {
    typedef uint16_t Lanes __attribute__((vector_size(2 * LANES)));
    const Lanes places = {1 << 0, 1 << 1, 1 << 2,  1 << 3,  1 << 4,  1 << 5,  1 << 6,  1 << 7,
                          1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15};
    const Lanes flags = (Lanes)((places & bits) != 0) & (uint16_t)ONE;
    __builtin_memcpy(row->next, &flags, (unsigned)count * sizeof *row->next);
    skip(row, count);
}

// Which of a suit's `top` highest and `bottom` lowest live cards are among `cards`.
static inline void put_ranks(Row *row, Cards cards, Cards live, int top, int bottom) {
    uint32_t from_top = 0;
    uint32_t from_bottom = 0;
    for (; cards; cards = without_highest(cards)) {
        const int card = highest(cards);
        from_top |= 1U << count_of(live & above(card));
        from_bottom |= 1U << count_of(live & below(card));
    }
    put_bits(row, (uint16_t)((from_top & ((1U << top) - 1)) | from_bottom << top), top + bottom);
}
