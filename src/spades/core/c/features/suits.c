// One suit. Ranks count only live cards, so all suits and decks look alike.
#include "features/features.h"

enum { SHOWN_FEATURES = 6, HOLDING_FEATURES = 19 };

static void put_role(Row *row, const Hand *hand, int suit) {
    put_flag(row, hand->place && suit == hand->led);
    put_flag(row, suit == TRUMP_SUIT);
}

static void put_shown(Row *row, const Hand *hand, int chair, Cards suit, Cards unseen) {
    if (chair == NOBODY) {
        skip(row, SHOWN_FEATURES);
        return;
    }
    const int under_latest = count_of(unseen & from_highest(hand->latest[chair] & suit));
    put_flag(row, (hand->lacks[chair] & suit) == suit);
    put_fraction(row, count_of(hand->played[chair] & suit), 3);
    put_fraction(row, count_of(hand->thrown[chair] & suit), 2);
    put_flag(row, under_latest);
    put_fraction(row, under_latest, 4);
    put_fraction(row, count_of(hand->withheld[chair] & unseen), 3);
}

void suit_features(const Hand *hand, int suit, Activation *out) {
    Row row = empty_row(out, SUIT_FEATURES);
    const Cards cards = whole_suit(suit);
    const Cards own = own_cards(hand) & cards;
    const Cards unseen = unseen_cards(hand) & cards;
    const Cards given = hand->passed[hand->turn] & unseen;
    put_role(&row, hand, suit);
    put_ranks(&row, own, own | unseen, 10, 6);
    put_steps(&row, count_of(own), 1, 7);
    put_fraction(&row, count_of(own), 6);
    put_steps(&row, count_of(unseen), 1, 8);
    put_fraction(&row, count_of(unseen), 10);
    put_steps(&row, hand->rounds[suit], 1, 3);
    put_fraction(&row, count_of(given), 1);
    put_fraction(&row, count_of(unseen & from_highest(given)), 8);
    for (int slot = 0; slot < SLOTS; slot++) {
        put_flag(&row, hand->opener[suit] != NOBODY && hand->opener[suit] == chair_at(hand, slot));
    }
    for (int slot = 1; slot < SLOTS; slot++) {
        put_shown(&row, hand, chair_at(hand, slot), cards, unseen);
    }
}

static void put_holding(Row *row, const Hand *hand, int chair, Cards suit, Cards live) {
    if (chair == NOBODY) {
        skip(row, HOLDING_FEATURES);
        return;
    }
    const Cards held = hand->held[chair] & suit;
    put_ranks(row, held, live, 7, 4);
    put_steps(row, count_of(held), 1, 5);
    put_fraction(row, count_of(held), 5);
    put_flag(row, hand->place && held & above(hand->best));
    put_flag(row, hand->place && held & below(hand->best));
}

void open_suit_features(const Hand *hand, int suit, Activation *out) {
    Row row = empty_row(out, OPEN_SUIT_FEATURES);
    const Cards in_hands = hand->held[0] | hand->held[1] | hand->held[2] | hand->held[3];
    const Cards live = hand->phase == DRAW ? hand->unplayed : in_hands;
    const bool is_offered = hand->phase == DRAW && suit_of(offered_card(hand)) == suit;
    put_role(&row, hand, suit);
    put_flag(&row, is_offered);
    put_fraction(&row, is_offered ? 6 - depth_of(offered_card(hand)) : 0, 6);
    for (int slot = 0; slot < SLOTS; slot++) {
        put_holding(&row, hand, chair_at(hand, slot), whole_suit(suit), live);
    }
}
