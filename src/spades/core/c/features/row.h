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

// Whether a number reaches `first`, `first + 1` and so on.
static inline void put_steps(Row *row, int value, int first, int count) {
    for (int step = 0; step < count; step++) {
        put_flag(row, value >= first + step);
    }
}

// A mark at one of `count` places, or none if the value is out of range.
static inline void put_one_of(Row *row, int value, int count) {
    for (int place = 0; place < count; place++) {
        put_flag(row, value == place);
    }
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
    for (int rank = 0; rank < top; rank++) {
        put_flag(row, (from_top >> rank) & 1);
    }
    for (int rank = 0; rank < bottom; rank++) {
        put_flag(row, (from_bottom >> rank) & 1);
    }
}
