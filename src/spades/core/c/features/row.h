// A row of features is a struct, so that the compiler knows its length and each feature's place.
#pragma once

#include "hand/cards.h"
#include "maths.h"
#include "network/layer.h"

// Fails the build if a row has gained or lost a feature since training, or outgrows its room.
#define CHECK_ROW(Row, Feature, trained, room)                                                     \
    _Static_assert(sizeof(Row) == (trained) * sizeof(Feature),                                     \
                   "the weights were trained on other features: see docs/adding-a-house-rule.md"); \
    _Static_assert(sizeof(Row) <= (room) * sizeof(Feature), "the features overflow their row")

static inline void *empty_row(Activation *out, int count) {
    return __builtin_memset(out, 0, (unsigned)count * sizeof *out);
}

static inline Activation flag(bool is_set) { return (Activation)(is_set * ONE); }

// The fraction `amount / unit`, kept between two whole numbers.
static inline Activation clipped(int amount, int unit, int low, int high) {
    const int raised = clamp(amount, low * unit, high * unit) - low * unit;
    const unsigned rounded = (unsigned)(2 * ONE * raised + unit) / (unsigned)(2 * unit);
    return (Activation)((int)rounded + low * ONE);
}

static inline Activation fraction(int amount, int unit) {
    return clipped(amount, unit, -LARGEST_ACTIVATION / ONE, LARGEST_ACTIVATION / ONE);
}

// For a value of at most 1 either way.
static inline Activation share(float value) {
    return (Activation)((int)(value * ONE + (ONE + 0.5F)) - ONE);
}

// These fill an array. Its length is theirs to read, so none can write past its end.
#define PUT_STEPS(array, value, first) put_steps(array, LENGTH(array, MOST_STEPS), value, first)
#define PUT_ONE_OF(array, value) put_one_of(array, COUNT(array), value)
#define PUT_RANKS(array, cards, live, top) put_ranks(array, LENGTH(array, LANES), cards, live, top)
#define LENGTH(array, longest) ((int)sizeof(char[COUNT(array) <= (longest) ? COUNT(array) : -1]))

enum { MOST_STEPS = 8 };

// Whether a number reaches `first`, `first + 1` and so on.
static inline void put_steps(Activation *out, int count, int value, int first) {
    static const Activation STAIRS[2 * MOST_STEPS] = {ONE, ONE, ONE, ONE, ONE, ONE, ONE, ONE};
    const int reached = clamp(value - first + 1, 0, count);
    __builtin_memcpy(out, STAIRS + MOST_STEPS - reached, (unsigned)count * sizeof *out);
}

// A mark at the value's place, or none if the value is out of range.
static inline void put_one_of(Activation *out, int count, int value) {
    for (int place = 0; place < count; place++) {
        out[place] = flag(value == place);
    }
}

// Which of a suit's `top` highest live cards are among `cards`, and then which of its lowest.
static inline void put_ranks(Activation *out, int count, Cards cards, Cards live, int top) {
    typedef uint16_t Lanes __attribute__((vector_size(2 * LANES)));
    const Lanes places = {1 << 0, 1 << 1, 1 << 2,  1 << 3,  1 << 4,  1 << 5,  1 << 6,  1 << 7,
                          1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15};
    uint32_t from_top = 0;
    uint32_t from_bottom = 0;
    for (; cards; cards = without_highest(cards)) {
        const int card = highest(cards);
        from_top |= 1U << count_of(live & above(card));
        from_bottom |= 1U << count_of(live & below(card));
    }
    const uint16_t bits = (uint16_t)((from_top & ((1U << top) - 1)) | from_bottom << top);
    const Lanes flags = (Lanes)((places & bits) != 0) & (uint16_t)ONE;
    __builtin_memcpy(out, &flags, (unsigned)count * sizeof *out);
}
