// One suit. Ranks count only live cards, so all suits and decks look alike.
#include "features/features.h"

typedef struct {
    Activation is_void, played, thrown, any_under_latest, under_latest, withheld;
} ShownFeatures;

typedef struct {
    Activation is_led, is_trump, ranks[16], own_steps[7], own, unseen_steps[8], unseen, rounds[3];
    Activation given, under_given, opener[SLOTS];
    ShownFeatures others[SLOTS - 1];
} SuitRow;
CHECK_ROW(SuitRow, Activation, 62, SUIT_FEATURES);

typedef struct {
    Activation ranks[11], held_steps[5], held, has_higher, has_lower;
} HoldingFeatures;

typedef struct {
    Activation is_led, is_trump, is_offered, offered_rank;
    HoldingFeatures holdings[SLOTS];
} OpenSuitRow;
CHECK_ROW(OpenSuitRow, Activation, 80, OPEN_SUIT_FEATURES);

static void put_shown(ShownFeatures *row, const Hand *hand, int chair, Cards suit, Cards unseen) {
    if (chair == NOBODY) {
        return;
    }
    const int under_latest = count_of(unseen & from_highest(hand->latest[chair] & suit));
    row->is_void = flag((hand->lacks[chair] & suit) == suit);
    row->played = fraction(count_of(hand->played[chair] & suit), 3);
    row->thrown = fraction(count_of(hand->thrown[chair] & suit), 2);
    row->any_under_latest = flag(under_latest);
    row->under_latest = fraction(under_latest, 4);
    row->withheld = fraction(count_of(hand->withheld[chair] & unseen), 3);
}

void suit_features(const Hand *hand, int suit, Activation *out) {
    SuitRow *row = empty_row(out, SUIT_FEATURES);
    const Cards cards = whole_suit(suit);
    const Cards own = own_cards(hand) & cards;
    const Cards unseen = unseen_cards(hand) & cards;
    const Cards given = hand->passed[hand->turn] & unseen;
    const int opener = hand->opener[suit];
    row->is_led = flag(hand->place && suit == hand->led);
    row->is_trump = flag(suit == TRUMP_SUIT);
    PUT_RANKS(row->ranks, own, own | unseen, 10);
    PUT_STEPS(row->own_steps, count_of(own), 1);
    row->own = fraction(count_of(own), 6);
    PUT_STEPS(row->unseen_steps, count_of(unseen), 1);
    row->unseen = fraction(count_of(unseen), 10);
    PUT_STEPS(row->rounds, hand->rounds[suit], 1);
    row->given = fraction(count_of(given), 1);
    row->under_given = fraction(count_of(unseen & from_highest(given)), 8);
    for (int slot = 0; slot < SLOTS; slot++) {
        row->opener[slot] = flag(opener != NOBODY && opener == chair_at(hand, slot));
    }
    for (int slot = 1; slot < SLOTS; slot++) {
        put_shown(&row->others[slot - 1], hand, chair_at(hand, slot), cards, unseen);
    }
}

static void put_holding(HoldingFeatures *row, const Hand *hand, int chair, Cards suit, Cards live) {
    if (chair == NOBODY) {
        return;
    }
    const Cards held = hand->held[chair] & suit;
    PUT_RANKS(row->ranks, held, live, 7);
    PUT_STEPS(row->held_steps, count_of(held), 1);
    row->held = fraction(count_of(held), 5);
    row->has_higher = flag(hand->place && held & above(hand->best));
    row->has_lower = flag(hand->place && held & below(hand->best));
}

void open_suit_features(const Hand *hand, int suit, Activation *out) {
    OpenSuitRow *row = empty_row(out, OPEN_SUIT_FEATURES);
    const Cards in_hands = hand->held[0] | hand->held[1] | hand->held[2] | hand->held[3];
    const Cards live = hand->phase == DRAW ? hand->unplayed : in_hands;
    const bool is_offered = hand->phase == DRAW && suit_of(offered_card(hand)) == suit;
    row->is_led = flag(hand->place && suit == hand->led);
    row->is_trump = flag(suit == TRUMP_SUIT);
    row->is_offered = flag(is_offered);
    row->offered_rank = fraction(is_offered ? 6 - depth_of(offered_card(hand)) : 0, 6);
    for (int slot = 0; slot < SLOTS; slot++) {
        put_holding(&row->holdings[slot], hand, chair_at(hand, slot), whole_suit(suit), live);
    }
}
