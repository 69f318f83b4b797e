// An unseen card: its rank, and how it compares with what each other chair has played.
#include "features/features.h"

enum { COMPARISON_FEATURES = 4 };

static void put_comparison(Row *row, const Hand *hand, int chair, int card) {
    if (chair == NOBODY) {
        skip(row, COMPARISON_FEATURES);
        return;
    }
    const Cards latest = hand->latest[chair] & whole_suit(suit_of(card));
    const Cards live = (own_cards(hand) | unseen_cards(hand)) & ~only(card);
    put_flag(row, latest & above(card));
    put_fraction(row, count_of(hand->played[chair] & above(card)), 2);
    put_flag(row, holds(hand->withheld[chair], card));
    put_flag(row, latest && !(live & (above(card) ^ above(highest(latest)))));
}

void unseen_features(const Hand *hand, int card, Activation *out) {
    Row row = empty_row(out, UNSEEN_FEATURES);
    const int higher = count_of(unseen_cards(hand) & above(card));
    const int lower = count_of(unseen_cards(hand) & below(card));
    put_one_of(&row, higher, 3);
    put_one_of(&row, lower, 2);
    put_fraction(&row, higher, 6);
    put_fraction(&row, lower, 6);
    put_fraction(&row, count_of(own_cards(hand) & above(card)), 3);
    put_one_of(&row, depth_of(card), 3);
    for (int slot = 1; slot < SLOTS; slot++) {
        put_comparison(&row, hand, chair_at(hand, slot), card);
    }
}
