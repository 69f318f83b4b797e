// The rules and the score.
#include "features/features.h"

#include "hand/scoring.h"

static const int SCORE_MARKS[] = {30, 60, 90, 130, 180, 300};
static const int FLOOR_MARKS[] = {100, 250};
enum { USUAL_NIL = 100, USUAL_TRUMPS = 13, USUAL_PASS = 2, POINTS_IN_A_HAND = 55 };
// The network knows only a stake of 200 for ten. Below this, plain scoring is the nearer.
enum { TEMPTING_STAKE = 150 };

typedef struct {
    float to_go, near_target[COUNT(SCORE_MARKS)], near_floor[COUNT(FLOOR_MARKS)];
    float bags, bags_squared;
} ScoreFeatures;

typedef struct {
    float lead, narrow_lead, lasting_lead, nearness_of_end, place[CHAIRS], is_last;
} RaceFeatures;

typedef struct {
    float rules[sizeof(RuleFeatures) / sizeof(Activation)];
    ScoreFeatures ours, theirs;
    RaceFeatures race;
    float extra_rules[sizeof(ExtraRuleFeatures) / sizeof(Activation)];
} StandingRow;
CHECK_ROW(StandingRow, float, 68, STANDING_FEATURES);

// Classic is all zeros.
void put_rules(RuleFeatures *row, const Hand *hand) {
    const Rules *rules = &hand->rules;
    const int hands_left = rules->hand_limit - hand->hands_played;
    PUT_ONE_OF(row->players_alone, has_partners(hand) ? -1 : rules->players - 2);
    row->five_bags = flag(rules->bag_limit == 5);
    row->free_bags = flag(!rules->bag_limit && rules->bag_points >= 0);
    row->costly_bags = flag(rules->bag_points < 0);
    row->no_nil = flag(!rules->nil);
    row->small_nil = clipped(rules->nil ? USUAL_NIL - rules->nil : 0, 50, 0, 2);
    PUT_ONE_OF(row->failed_nil, rules->failed_nil - FAILED_NIL_HELPS);
    PUT_ONE_OF(row->card_pass, rules->card_pass - PASS_ON_BLIND_NIL);
    PUT_ONE_OF(row->bidding, rules->bidding - WHIZ);
    row->no_blind_nil = flag(rules->blind_nil == BLIND_NIL_NEVER);
    row->board = fraction(rules->board, 4);
    row->ten_for_200 = flag(rules->ten_for_200 && rules->ten_stake >= TEMPTING_STAKE);
    row->bids_itself = flag(bids_itself(hand));
    row->any_lead = flag(rules->spade_leads == LEAD_ANY_TIME);
    row->extra_trumps = fraction(count_of(rules->deck & TRUMPS) - USUAL_TRUMPS, 3);
    row->last_hand = flag(hands_left <= 1);
    row->near_last_hand = clipped(8 - hands_left, 8, 0, 1);
}

void put_extra_rules(ExtraRuleFeatures *row, const Hand *hand, int ours, int theirs) {
    const Rules *rules = &hand->rules;
    row->team_bidding = flag(rules->team_bidding);
    row->blind_bid = fraction(rules->blind_bid, 6);
    PUT_ONE_OF(row->boston, rules->boston - BOSTON_BONUS);
    row->two_sets = flag(rules->two_sets || rules->set_limit);
    row->we_were_set = flag(is_set_out(hand, ours, 1));
    row->they_were_set = flag(is_set_out(hand, theirs, 1));
    row->throw_in = flag(rules->throw_in);
    PUT_ONE_OF(row->first_trick, rules->first_trick - LOWEST_CLUB_LEADS);
    row->seven_bags = flag(rules->bag_limit == 7);
    row->very_costly_bags = flag(rules->bag_points < -1);
    row->large_nil = clipped(rules->nil - USUAL_NIL, USUAL_NIL, 0, 1);
    row->pass_size = fraction(rules->card_pass == NO_PASS ? 0 : rules->pass_size - USUAL_PASS, 2);
}

static float ratio(int amount, float unit, float low, float high) {
    return float_clamp((float)amount / unit, low, high);
}

static void put_score(ScoreFeatures *row, const Hand *hand, int side) {
    const int to_go = hand->rules.target - hand->scores[side];
    const int over_floor = hand->scores[side] - hand->rules.floor;
    row->to_go = ratio(to_go, 500, 0, 3);
    for (int i = 0; i < COUNT(row->near_target); i++) {
        row->near_target[i] = ratio(SCORE_MARKS[i] - to_go, 40, 0, 1);
    }
    for (int i = 0; i < COUNT(row->near_floor); i++) {
        row->near_floor[i] = ratio(FLOOR_MARKS[i] - over_floor, (float)FLOOR_MARKS[i], 0, 1);
    }
    row->bags = (float)hand->bags[side] / (float)most(hand->rules.bag_limit, 1);
    row->bags_squared = row->bags * row->bags;
}

static void put_race(RaceFeatures *row, const Hand *hand, int side, int rival) {
    const int lead = hand->scores[side] - hand->scores[rival];
    const int to_go = hand->rules.target - most(hand->scores[side], hand->scores[rival]);
    const int to_limit = most(hand->rules.hand_limit - hand->hands_played, 0);
    const float hands_left = ratio(to_go, POINTS_IN_A_HAND, 0, (float)to_limit) + 1;
    row->lead = ratio(lead, 200, -4, 4);
    row->narrow_lead = ratio(lead, 40, -1, 1);
    row->lasting_lead = ratio(lead, 80 * __builtin_sqrtf(hands_left), -5, 5);
    row->nearness_of_end = 1 / hands_left;
    row->place[side] = 1;
    row->is_last = (float)(side == hand->rules.sides - 1);
}

static void put_floats(float *out, int count, const Activation *features) {
    for (int i = 0; i < count; i++) {
        out[i] = (float)features[i] / ONE;
    }
}

void standing_features(const Hand *hand, int side, int rival, float *out) {
    StandingRow *row = __builtin_memset(out, 0, STANDING_FEATURES * sizeof *out);
    RuleFeatures rules;
    ExtraRuleFeatures extra_rules;
    put_rules(&rules, hand);
    put_extra_rules(&extra_rules, hand, side, rival);
    put_floats(row->rules, COUNT(row->rules), (const Activation *)&rules);
    put_score(&row->ours, hand, side);
    put_score(&row->theirs, hand, rival);
    put_race(&row->race, hand, side, rival);
    put_floats(row->extra_rules, COUNT(row->extra_rules), (const Activation *)&extra_rules);
}
