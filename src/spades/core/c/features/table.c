// The table as a whole.
#include "features/features.h"
#include "hand/scoring.h"

enum { CHAIR_FEATURES = 13, TRICK_FEATURES = 7, USUAL_BAG_LIMIT = 10 };

// A side's tally, and the score that it points to.
typedef struct {
    Tally tally;
    int projected;
} Outlook;

static int project(const Hand *hand, int side, Tally tally, int contract) {
    const bool can_make = contract - tally.taken <= tricks_left(hand);
    return hand->scores[side] + contract_points(hand, side, contract, can_make) + tally.nil_points +
           add_bags(hand, side, tally.new_bags).points;
}

int projected_score(const Hand *hand, int side, int contract) {
    return project(hand, side, tally_of(hand, side), contract);
}

static void put_moment(Row *row, const Hand *hand, int ours) {
    const int left = tricks_left(hand);
    const float chance = hand->chances[ours];
    put_one_of(row, hand->phase, OVER);
    put_one_of(row, hand->place, 3);
    put_flag(row, hand->place == hand->rules.players - 1);
    put_fraction(row, hand->turn, 3);
    put_fraction(row, hand->phase == PLAY ? left : hand->counts[hand->turn], 13);
    put_steps(row, left, 3, 4);
    put_steps(row, left / 2, 4, 3);
    put_share(row, chance - 1 / (float)hand->rules.sides);
    put_share(row, 4 * chance * (1 - chance));
}

static void put_chair(Row *row, const Hand *hand, int chair, int rival) {
    if (chair == NOBODY) {
        skip(row, CHAIR_FEATURES);
        return;
    }
    const int bid = hand->bids[chair];
    const int won = hand->won[chair];
    put_steps(row, bid, 2, 4);
    put_flag(row, bid != NO_BID);
    put_fraction(row, most(bid, 0), 4);
    put_one_of(row, bid == NIL ? least(won, 1) : -1, 2);
    put_flag(row, bid == NIL && hand->blind[chair]);
    put_fraction(row, won, 4);
    put_fraction(row, most(bid, 0) - won, 3);
    put_flag(row, bid > won);
    put_flag(row, hand->rules.sides > 2 && chair == rival);
}

static void put_side(Row *row, const Hand *hand, int side, const Outlook *outlook) {
    static const int TARGET_MARKS[] = {50, 100, 170, 280};
    const Rules *rules = &hand->rules;
    const int contract = hand->contracts[side];
    const int needs = contract - outlook->tally.taken;
    const int to_go = rules->target - hand->scores[side];
    const int bags = hand->bags[side] + outlook->tally.new_bags;
    const int bag_room = rules->bag_limit ? rules->bag_limit - bags : USUAL_BAG_LIMIT;
    put_steps(row, needs, -1, 8);
    put_steps(row, tricks_left(hand) - needs, 0, 5);
    put_steps(row, -bag_room, -4, 5);
    put_fraction(row, USUAL_BAG_LIMIT - bag_room, USUAL_BAG_LIMIT);
    put_fraction(row, contract_points(hand, side, contract, true), 60);
    put_clipped(row, to_go, 500, -1, 2);
    for (int i = 0; i < COUNT(TARGET_MARKS); i++) {
        put_clipped(row, TARGET_MARKS[i] - to_go, 60, 0, 1);
    }
    put_flag(row, outlook->projected >= rules->target);
    put_clipped(row, 8 + outlook->projected - rules->target, 8, 0, 1);
    put_clipped(row, 200 - (hand->scores[side] - rules->floor), 200, 0, 1);
}

// The tricks that nobody bid, and those left that nobody needs.
static void put_spare_tricks(Row *row, const Hand *hand, const Outlook *outlooks) {
    int unbid = hand->rules.hand_size;
    int unneeded = tricks_left(hand);
    for (int side = 0; side < hand->rules.sides; side++) {
        unbid -= hand->contracts[side];
        unneeded -= most(hand->contracts[side] - outlooks[side].tally.taken, 0);
    }
    put_fraction(row, unbid, 8);
    put_steps(row, unbid, 1, 4);
    put_clipped(row, unneeded, 4, -2, 2);
    put_steps(row, unneeded, 0, 4);
}

static void put_trick(Row *row, const Hand *hand) {
    if (!hand->place) {
        skip(row, TRICK_FEATURES);
        return;
    }
    const int higher = count_of(unseen_cards(hand) & above(hand->best));
    for (int slot = 1; slot < SLOTS; slot++) {
        put_flag(row, chair_at(hand, slot) == hand->winner);
    }
    put_flag(row, suit_of(hand->best) != hand->led);
    put_flag(row, higher == 0);
    put_fraction(row, higher, 5);
    put_flag(row, is_live_nil(hand, hand->winner));
}

// Whether a side's bid was blind, and how far it has come toward a Boston that would count.
static void put_cookout_side(Row *row, const Hand *hand, int side) {
    const bool has_all = hand->rules.boston != NO_BOSTON && side_tricks(hand, side) == hand->tricks;
    put_flag(row, is_blind_bid(hand, side));
    put_fraction(row, has_all ? hand->tricks : 0, 6);
}

void table_features(const Hand *hand, Activation *out) {
    Row row = empty_row(out, TABLE_FEATURES);
    const int ours = side_of(hand, hand->turn);
    const int theirs = rival_of(hand, ours);
    Outlook outlooks[CHAIRS] = {0};
    for (int side = 0; side < hand->rules.sides; side++) {
        const Tally tally = tally_of(hand, side);
        outlooks[side] = (Outlook){tally, project(hand, side, tally, hand->contracts[side])};
    }
    put_moment(&row, hand, ours);
    for (int slot = 0; slot < SLOTS; slot++) {
        put_chair(&row, hand, chair_at(hand, slot), theirs);
    }
    put_side(&row, hand, ours, &outlooks[ours]);
    put_side(&row, hand, theirs, &outlooks[theirs]);
    const int lead = outlooks[ours].projected - outlooks[theirs].projected;
    put_clipped(&row, lead, 200, -3, 3);
    put_clipped(&row, lead, 15, -1, 1);
    put_spare_tricks(&row, hand, outlooks);
    put_flag(&row, hand->broken);
    put_rules(&row, hand);
    put_trick(&row, hand);
    put_extra_rules(&row, hand, ours, theirs);
    put_cookout_side(&row, hand, ours);
    put_cookout_side(&row, hand, theirs);
}
