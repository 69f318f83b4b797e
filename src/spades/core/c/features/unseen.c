// An unseen card: its rank, and how it compares with what each other chair has played.
#include "features/features.h"

typedef struct {
    Activation latest_is_higher, played_higher, withheld, touches_latest;
} ComparisonFeatures;

typedef struct {
    Activation from_top[3], from_bottom[2], higher, lower, own_higher, depth[3];
    ComparisonFeatures others[SLOTS - 1];
} UnseenRow;
CHECK_ROW(UnseenRow, Activation, 23, UNSEEN_FEATURES);

static void put_comparison(ComparisonFeatures *row, const Hand *hand, int chair, int card) {
    if (chair == NOBODY) {
        return;
    }
    const Cards latest = hand->latest[chair] & whole_suit(suit_of(card));
    const Cards live = (own_cards(hand) | unseen_cards(hand)) & ~only(card);
    row->latest_is_higher = flag(latest & above(card));
    row->played_higher = fraction(count_of(hand->played[chair] & above(card)), 2);
    row->withheld = flag(holds(hand->withheld[chair], card));
    row->touches_latest = flag(latest && !(live & (above(card) ^ above(highest(latest)))));
}

void unseen_features(const Hand *hand, int card, Activation *out) {
    UnseenRow *row = empty_row(out, UNSEEN_FEATURES);
    const int higher = count_of(unseen_cards(hand) & above(card));
    const int lower = count_of(unseen_cards(hand) & below(card));
    PUT_ONE_OF(row->from_top, higher);
    PUT_ONE_OF(row->from_bottom, lower);
    row->higher = fraction(higher, 6);
    row->lower = fraction(lower, 6);
    row->own_higher = fraction(count_of(own_cards(hand) & above(card)), 3);
    PUT_ONE_OF(row->depth, depth_of(card));
    for (int slot = 1; slot < SLOTS; slot++) {
        put_comparison(&row->others[slot - 1], hand, chair_at(hand, slot), card);
    }
}
