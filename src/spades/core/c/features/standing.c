// The rules and the score.
#include "features/features.h"

enum { USUAL_NIL = 100, USUAL_TRUMPS = 13, USUAL_PASS = 2, POINTS_IN_A_HAND = 55 };

// Classic is all zeros.
void put_rules(Row *row, const Hand *hand) {
    const Rules *rules = &hand->rules;
    const int hands_left = rules->hand_limit - hand->hands_played;
    put_one_of(row, has_partners(hand) ? -1 : rules->players - 2, 3);
    put_flag(row, rules->bag_limit == 5);
    put_flag(row, !rules->bag_limit && rules->bag_points > 0);
    put_flag(row, rules->bag_points < 0);
    put_flag(row, !rules->nil);
    put_clipped(row, rules->nil ? USUAL_NIL - rules->nil : 0, 50, 0, 2);
    put_one_of(row, rules->failed_nil - FAILED_NIL_HELPS, 2);
    put_one_of(row, rules->card_pass - PASS_ON_BLIND_NIL, 2);
    put_one_of(row, rules->bidding - WHIZ, 3);
    put_flag(row, rules->blind_nil == BLIND_NIL_NEVER);
    put_fraction(row, rules->board, 4);
    put_flag(row, rules->ten_for_200);
    put_flag(row, bids_itself(hand));
    put_flag(row, rules->spade_leads == LEAD_ANY_TIME);
    put_fraction(row, count_of(rules->deck & TRUMPS) - USUAL_TRUMPS, 3);
    put_flag(row, hands_left <= 1);
    put_clipped(row, 8 - hands_left, 8, 0, 1);
}

void put_extra_rules(Row *row, const Hand *hand, int ours, int theirs) {
    const Rules *rules = &hand->rules;
    put_flag(row, rules->team_bidding);
    put_fraction(row, rules->blind_bid, 6);
    put_one_of(row, rules->boston - BOSTON_BONUS, 2);
    put_flag(row, rules->two_sets);
    put_flag(row, rules->two_sets && hand->sets[ours]);
    put_flag(row, rules->two_sets && hand->sets[theirs]);
    put_flag(row, rules->throw_in);
    put_one_of(row, rules->first_trick - LOWEST_CLUB_LEADS, 2);
    put_flag(row, rules->bag_limit == 7);
    put_flag(row, rules->bag_points < -1);
    put_clipped(row, rules->nil - USUAL_NIL, USUAL_NIL, 0, 1);
    put_fraction(row, rules->card_pass == NO_PASS ? 0 : rules->pass_size - USUAL_PASS, 2);
}

static float *write_clipped(float *out, int amount, float unit, float low, float high) {
    *out = float_clamp((float)amount / unit, low, high);
    return out + 1;
}

static float *write_score(float *out, const Hand *hand, int side) {
    static const int TARGET_MARKS[] = {30, 60, 90, 130, 180, 300};
    static const int FLOOR_MARKS[] = {100, 250};
    const int to_go = hand->rules.target - hand->scores[side];
    const int over_floor = hand->scores[side] - hand->rules.floor;
    const float filled = (float)hand->bags[side] / (float)most(hand->rules.bag_limit, 1);
    out = write_clipped(out, to_go, 500, 0, 3);
    for (int i = 0; i < COUNT(TARGET_MARKS); i++) {
        out = write_clipped(out, TARGET_MARKS[i] - to_go, 40, 0, 1);
    }
    for (int i = 0; i < COUNT(FLOOR_MARKS); i++) {
        out = write_clipped(out, FLOOR_MARKS[i] - over_floor, (float)FLOOR_MARKS[i], 0, 1);
    }
    *out++ = filled;
    *out++ = filled * filled;
    return out;
}

static float *write_race(float *out, const Hand *hand, int side, int rival) {
    const int lead = hand->scores[side] - hand->scores[rival];
    const int to_go = hand->rules.target - most(hand->scores[side], hand->scores[rival]);
    const int to_limit = most(hand->rules.hand_limit - hand->hands_played, 0);
    const float hands_left = float_clamp((float)to_go / POINTS_IN_A_HAND, 0, (float)to_limit) + 1;
    out = write_clipped(out, lead, 200, -4, 4);
    out = write_clipped(out, lead, 40, -1, 1);
    out = write_clipped(out, lead, 80 * __builtin_sqrtf(hands_left), -5, 5);
    *out++ = 1 / hands_left;
    for (int place = 0; place < CHAIRS; place++) {
        *out++ = (float)(side == place);
    }
    *out++ = (float)(side == hand->rules.sides - 1);
    return out;
}

static float *write_row(float *out, const Activation *row, int count) {
    for (int i = 0; i < count; i++) {
        *out++ = (float)row[i] / ONE;
    }
    return out;
}

void standing_features(const Hand *hand, int side, float *out) {
    const int rival = rival_of(hand, side);
    Activation rules[RULE_FEATURES];
    Activation extras[EXTRA_RULE_FEATURES];
    put_rules(&(Row){rules}, hand);
    put_extra_rules(&(Row){extras}, hand, side, rival);
    __builtin_memset(out, 0, STANDING_FEATURES * sizeof *out);
    out = write_row(out, rules, RULE_FEATURES);
    out = write_score(out, hand, side);
    out = write_score(out, hand, rival);
    out = write_race(out, hand, side, rival);
    write_row(out, extras, EXTRA_RULE_FEATURES);
}
