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

int contract_points(const Hand *hand, int side, int contract, bool made) {
    const bool is_big = hand->rules.ten_for_200 && contract >= BIG_CONTRACT;
    const int stake = is_big ? BIG_CONTRACT_POINTS : TRICK_POINTS * contract;
    if (!made) {
        return -stake;
    }
    return is_blind_bid(hand, side) ? 2 * stake : stake;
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
    const bool made = tally.taken >= hand->contracts[side];
    if (bids_itself(hand)) {
        hand->scores[side] += TRICK_POINTS * tally.taken;
    } else {
        const Bags bags = add_bags(hand, side, tally.new_bags);
        hand->scores[side] += contract_points(hand, side, hand->contracts[side], made) +
                              tally.nil_points + bags.points;
        hand->bags[side] = bags.carried;
    }
    hand->sets[side] =
        (int8_t)(made || !hand->rules.two_sets ? 0 : least(hand->sets[side] + 1, LOSING_SETS));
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
        knocked_out += hand->sets[side] >= LOSING_SETS;
    }
    if (hand->boston != NOBODY || !(ends || knocked_out)) {
        return hand->boston;
    }
    int leader = NOBODY;
    int best = INT32_MIN;
    for (int side = 0; side < rules->sides; side++) {
        const bool contends = hand->sets[side] < LOSING_SETS || knocked_out == rules->sides;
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
    }
}
