// The table as a whole.
#include "features/features.h"
#include "hand/scoring.h"

static const int TARGET_MARKS[] = {50, 100, 170, 280};
enum { USUAL_BAG_LIMIT = 10 };

typedef struct {
    Activation phase[OVER], place[3], plays_last, turn, cards, few_left[4], many_left[3];
    Activation advantage, suspense;
} MomentFeatures;

typedef struct {
    Activation bid_steps[4], has_bid, bid, nil[2], blind_nil, won, needs, is_short, is_rival;
} ChairFeatures;

typedef struct {
    Activation needs[8], can_lose[5], near_penalty[5], bags, stake, to_go;
    Activation near_target[COUNT(TARGET_MARKS)], goes_out, nearly_goes_out, near_floor;
} SideFeatures;

typedef struct {
    Activation unbid, unbid_steps[4], unneeded, unneeded_steps[4];
} SpareTrickFeatures;

typedef struct {
    Activation winner[SLOTS - 1], is_trumped, is_highest, higher, nil_wins;
} TrickFeatures;

typedef struct {
    Activation blind_bid, toward_boston;
} CookoutFeatures;

typedef struct {
    MomentFeatures moment;
    ChairFeatures chairs[SLOTS];
    SideFeatures ours, theirs;
    Activation lead, narrow_lead;
    SpareTrickFeatures spare_tricks;
    Activation broken;
    RuleFeatures rules;
    TrickFeatures trick;
    ExtraRuleFeatures extra_rules;
    CookoutFeatures our_cookout, their_cookout;
} TableRow;
CHECK_ROW(TableRow, Activation, 189, TABLE_FEATURES);

// A side's tally, and the score that it points to.
typedef struct {
    Tally tally;
    int projected;
} Outlook;

static int project(const Hand *hand, int side, Tally tally, int contract) {
    const int shortfall = contract - tally.taken - tricks_left(hand);
    return hand->scores[side] + contract_points(hand, side, contract, shortfall) +
           tally.nil_points + add_bags(hand, side, tally.new_bags).points;
}

int projected_score(const Hand *hand, int side, int contract) {
    return project(hand, side, tally_of(hand, side), contract);
}

static void put_moment(MomentFeatures *row, const Hand *hand, int ours) {
    const int left = tricks_left(hand);
    const float chance = hand->chances[ours];
    PUT_ONE_OF(row->phase, hand->phase);
    PUT_ONE_OF(row->place, hand->place);
    row->plays_last = flag(hand->place == hand->rules.players - 1);
    row->turn = fraction(hand->turn, 3);
    row->cards = fraction(hand->phase == PLAY ? left : hand->counts[hand->turn], 13);
    PUT_STEPS(row->few_left, left, 3);
    PUT_STEPS(row->many_left, left / 2, 4);
    row->advantage = share(chance - 1 / (float)hand->rules.sides);
    row->suspense = share(4 * chance * (1 - chance));
}

static void put_chair(ChairFeatures *row, const Hand *hand, int chair, int rival) {
    if (chair == NOBODY) {
        return;
    }
    const int bid = hand->bids[chair];
    const int won = hand->won[chair];
    PUT_STEPS(row->bid_steps, bid, 2);
    row->has_bid = flag(bid != NO_BID);
    row->bid = fraction(most(bid, 0), 4);
    PUT_ONE_OF(row->nil, bid == NIL ? least(won, 1) : -1);
    row->blind_nil = flag(bid == NIL && hand->blind[chair]);
    row->won = fraction(won, 4);
    row->needs = fraction(most(bid, 0) - won, 3);
    row->is_short = flag(bid > won);
    row->is_rival = flag(hand->rules.sides > 2 && chair == rival);
}

static void put_side(SideFeatures *row, const Hand *hand, int side, const Outlook *outlook) {
    const Rules *rules = &hand->rules;
    const int contract = hand->contracts[side];
    const int needs = contract - outlook->tally.taken;
    const int to_go = rules->target - hand->scores[side];
    const int bags = hand->bags[side] + outlook->tally.new_bags;
    const int bag_room = rules->bag_limit ? rules->bag_limit - bags : USUAL_BAG_LIMIT;
    PUT_STEPS(row->needs, needs, -1);
    PUT_STEPS(row->can_lose, tricks_left(hand) - needs, 0);
    PUT_STEPS(row->near_penalty, -bag_room, -4);
    row->bags = fraction(USUAL_BAG_LIMIT - bag_room, USUAL_BAG_LIMIT);
    row->stake = fraction(contract_points(hand, side, contract, 0), 60);
    row->to_go = clipped(to_go, 500, -1, 2);
    for (int i = 0; i < COUNT(row->near_target); i++) {
        row->near_target[i] = clipped(TARGET_MARKS[i] - to_go, 60, 0, 1);
    }
    row->goes_out = flag(outlook->projected >= rules->target);
    row->nearly_goes_out = clipped(8 + outlook->projected - rules->target, 8, 0, 1);
    row->near_floor = clipped(200 - (hand->scores[side] - rules->floor), 200, 0, 1);
}

// The tricks that nobody bid, and those left that nobody needs.
static void put_spare_tricks(SpareTrickFeatures *row, const Hand *hand, const Outlook *outlooks) {
    int unbid = hand->rules.hand_size;
    int unneeded = tricks_left(hand);
    for (int side = 0; side < hand->rules.sides; side++) {
        unbid -= hand->contracts[side];
        unneeded -= most(hand->contracts[side] - outlooks[side].tally.taken, 0);
    }
    row->unbid = fraction(unbid, 8);
    PUT_STEPS(row->unbid_steps, unbid, 1);
    row->unneeded = clipped(unneeded, 4, -2, 2);
    PUT_STEPS(row->unneeded_steps, unneeded, 0);
}

static void put_trick(TrickFeatures *row, const Hand *hand) {
    const int higher = count_of(unseen_cards(hand) & above(hand->best));
    for (int slot = 1; slot < SLOTS; slot++) {
        row->winner[slot - 1] = flag(chair_at(hand, slot) == hand->winner);
    }
    row->is_trumped = flag(suit_of(hand->best) != hand->led);
    row->is_highest = flag(higher == 0);
    row->higher = fraction(higher, 5);
    row->nil_wins = flag(is_live_nil(hand, hand->winner));
}

static void put_cookout(CookoutFeatures *row, const Hand *hand, int side) {
    const bool has_all = hand->rules.boston != NO_BOSTON && side_tricks(hand, side) == hand->tricks;
    row->blind_bid = flag(is_blind_bid(hand, side));
    row->toward_boston = fraction(has_all ? hand->tricks : 0, 6);
}

void table_features(const Hand *hand, Activation *out) {
    TableRow *row = empty_row(out, TABLE_FEATURES);
    const int ours = side_of(hand, hand->turn);
    const int theirs = rival_of(hand, ours);
    Outlook outlooks[CHAIRS] = {0};
    for (int side = 0; side < hand->rules.sides; side++) {
        const Tally tally = tally_of(hand, side);
        outlooks[side] = (Outlook){tally, project(hand, side, tally, hand->contracts[side])};
    }
    put_moment(&row->moment, hand, ours);
    for (int slot = 0; slot < SLOTS; slot++) {
        put_chair(&row->chairs[slot], hand, chair_at(hand, slot), theirs);
    }
    put_side(&row->ours, hand, ours, &outlooks[ours]);
    put_side(&row->theirs, hand, theirs, &outlooks[theirs]);
    const int lead = outlooks[ours].projected - outlooks[theirs].projected;
    row->lead = clipped(lead, 200, -3, 3);
    row->narrow_lead = clipped(lead, 15, -1, 1);
    put_spare_tricks(&row->spare_tricks, hand, outlooks);
    row->broken = flag(hand->broken);
    put_rules(&row->rules, hand);
    if (hand->place) {
        put_trick(&row->trick, hand);
    }
    put_extra_rules(&row->extra_rules, hand, ours, theirs);
    put_cookout(&row->our_cookout, hand, ours);
    put_cookout(&row->their_cookout, hand, theirs);
}
