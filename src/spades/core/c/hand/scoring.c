#include "hand/scoring.h"

#include "maths.h"

Tally tally_of(const Hand *hand, int side) {
    const Rules *rules = &hand->rules;
    Tally tally = {0};
    for (int chair = side; chair < rules->players; chair += rules->sides) {
        const int won = hand->won[chair];
        if (hand->bids[chair] == NIL) {
            tally.nil_points += rules->nil * (hand->blind[chair] ? 2 : 1) * (won ? -1 : 1);
            tally.taken += rules->failed_nil == FAILED_NIL_HELPS ? won : 0;
            tally.new_bags += rules->failed_nil == FAILED_NIL_BAGS ? won : 0;
        } else {
            tally.taken += won;
        }
    }
    tally.new_bags += bids_itself(hand) ? 0 : most(tally.taken - hand->contracts[side], 0);
    return tally;
}

int side_tricks(const Hand *hand, int side) {
    return hand->won[side] + (has_partners(hand) ? hand->won[partner_of(side)] : 0);
}

static int stake_of(const Rules *rules, int contract) {
    if (rules->thirteen_for_200 && contract == THIRTEEN) {
        return THIRTEEN_POINTS;
    }
    const bool is_big = rules->ten_for_200 && contract >= BIG_CONTRACT;
    return is_big ? rules->ten_stake : TRICK_POINTS * contract;
}

int contract_points(const Hand *hand, int side, int contract, int shortfall) {
    const int stake = stake_of(&hand->rules, contract);
    if (shortfall <= 0) {
        return is_blind_bid(hand, side) ? 2 * stake : stake;
    }
    if (hand->rules.set_score == SET_MINUS_SHORT) {
        return -TRICK_POINTS * shortfall;
    }
    return hand->rules.set_score == SET_ZERO ? 0 : -stake;
}

bool is_set_out(const Hand *hand, int side, int more) {
    const Rules *rules = &hand->rules;
    return (rules->two_sets && hand->sets[side] + more >= LOSING_SETS) ||
           (rules->set_limit && hand->total_sets[side] + more >= rules->set_limit);
}

Bags add_bags(const Hand *hand, int side, int new_bags) {
    const Rules *rules = &hand->rules;
    Bags bags = {rules->bag_points * new_bags, rules->bag_limit ? hand->bags[side] + new_bags : 0,
                 0};
    if (rules->bag_limit && bags.carried >= rules->bag_limit) {
        bags.penalties = rules->bags_carry ? bags.carried / rules->bag_limit : 1;
        bags.carried = rules->bags_carry ? bags.carried % rules->bag_limit : 0;
        bags.points -= rules->bag_penalty * bags.penalties;
    }
    return bags;
}

static void score_side(Hand *hand, int side) {
    const Tally tally = tally_of(hand, side);
    const int shortfall = hand->contracts[side] - tally.taken;
    const bool made = shortfall <= 0;
    if (bids_itself(hand)) {
        hand->scores[side] += TRICK_POINTS * tally.taken;
    } else {
        const Bags bags = add_bags(hand, side, tally.new_bags);
        hand->scores[side] += contract_points(hand, side, hand->contracts[side], shortfall) +
                              tally.nil_points + bags.points;
        hand->bags[side] = bags.carried;
    }
    hand->sets[side] =
        (int8_t)(made || !hand->rules.two_sets ? 0 : least(hand->sets[side] + 1, LOSING_SETS));
    hand->total_sets[side] = (int8_t)least(hand->total_sets[side] + !made, hand->rules.set_limit);
    if (side_tricks(hand, side) == hand->rules.hand_size) {
        hand->scores[side] += hand->rules.boston == BOSTON_BONUS ? BOSTON_POINTS : 0;
        hand->boston = (int8_t)(hand->rules.boston == BOSTON_WINS ? side : NOBODY);
    }
}

void score_hand(Hand *hand) {
    for (int side = 0; !hand->thrown_in && side < hand->rules.sides; side++) {
        score_side(hand, side);
    }
    hand->hands_played++;
}

int game_winner(const Hand *hand) {
    const Rules *rules = &hand->rules;
    bool ends = hand->hands_played >= rules->hand_limit;
    int knocked_out = 0;
    for (int side = 0; side < rules->sides; side++) {
        ends |= hand->scores[side] >= rules->target || hand->scores[side] <= rules->floor;
        knocked_out += is_set_out(hand, side, 0);
    }
    if (hand->boston != NOBODY || !(ends || knocked_out)) {
        return hand->boston;
    }
    int leader = NOBODY;
    int best = INT32_MIN;
    for (int side = 0; side < rules->sides; side++) {
        const bool contends = !is_set_out(hand, side, 0) || knocked_out == rules->sides;
        if (contends && hand->scores[side] >= best) {
            leader = hand->scores[side] > best ? side : NOBODY;
            best = hand->scores[side];
        }
    }
    return leader;
}

void move_the_deal(Hand *hand) {
    const Hand before = *hand;
    for (int side = 0; side < hand->rules.sides; side++) {
        const int was = (side + 1) % hand->rules.sides;
        hand->scores[side] = before.scores[was];
        hand->bags[side] = before.bags[was];
        hand->sets[side] = before.sets[was];
        hand->total_sets[side] = before.total_sets[was];
    }
}
