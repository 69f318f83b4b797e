#include "search/outcome.h"

#include "hand/scoring.h"

// A bag's share of the penalty to come, a little less because the game may end first.
enum { BAG_COST = 9 };

static void describe_hand(const Hand *hand, Outcome *outcome) {
    for (int chair = 0; chair < hand->rules.players; chair++) {
        outcome->won[chair] = hand->won[chair];
        outcome->on_nil[chair] = (int8_t)(hand->bids[chair] == NIL && !hand->thrown_in);
    }
    for (int side = 0; !hand->thrown_in && side < hand->rules.sides; side++) {
        const Tally tally = tally_of(hand, side);
        outcome->contracts[side] = hand->contracts[side];
        outcome->made[side] = (int8_t)(tally.taken >= hand->contracts[side]);
        outcome->new_bags[side] = (int8_t)(hand->rules.bag_points ? tally.new_bags : 0);
        outcome->penalties[side] = (int8_t)add_bags(hand, side, tally.new_bags).penalties;
    }
}

static void score_points(Hand *hand, Outcome *outcome) {
    const int sides = hand->rules.sides;
    const Hand before = *hand;
    int gains[CHAIRS] = {0};
    int total = 0;
    score_hand(hand);
    for (int side = 0; side < sides; side++) {
        outcome->scored[side] = (int16_t)(hand->scores[side] - before.scores[side]);
        gains[side] = outcome->scored[side] - BAG_COST * (hand->bags[side] - before.bags[side]);
        total += gains[side];
    }
    for (int side = 0; side < sides; side++) {
        outcome->points[side] =
            (float)gains[side] - (float)(total - gains[side]) / (float)(sides - 1);
    }
}

Outcome close_hand(const Odds *odds, Hand *hand) {
    Outcome outcome = {0};
    describe_hand(hand, &outcome);
    score_points(hand, &outcome);
    outcome.winner = game_winner(hand);
    move_the_deal(hand);
    if (outcome.winner != NOBODY) {
        outcome.chances[outcome.winner] = 1;
        return outcome;
    }
    float chances[CHAIRS];
    smooth_chances(odds, hand, chances);
    for (int side = 0; side < hand->rules.sides; side++) {
        outcome.chances[(side + 1) % hand->rules.sides] = chances[side];
    }
    return outcome;
}
