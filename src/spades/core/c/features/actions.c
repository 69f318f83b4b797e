// One option: a bid, or a card to play, pass or keep.
#include "features/features.h"
#include "hand/options.h"
#include "hand/scoring.h"

enum { BID_FEATURES = 10 };

// What a bid of so many tricks of one's own would do to the contracts and to the race.
static void put_bid(Row *row, const Hand *hand, int tricks, int nil_points) {
    const Rules *rules = &hand->rules;
    const int ours = side_of(hand, hand->turn);
    const int theirs = rival_of(hand, ours);
    const int contract = hand->contracts[ours] + tricks;
    int unbid = rules->hand_size - tricks;
    for (int side = 0; side < rules->sides; side++) {
        unbid -= hand->contracts[side];
    }
    const int we_reach = projected_score(hand, ours, contract) + nil_points;
    const int they_reach = projected_score(hand, theirs, hand->contracts[theirs]);
    const bool ends =
        most(we_reach, they_reach) >= rules->target || hand->hands_played + 1 >= rules->hand_limit;
    put_fraction(row, tricks, 4);
    put_fraction(row, nil_points, 100);
    put_fraction(row, contract_points(hand, ours, contract, true), 100);
    put_clipped(row, 3 - unbid, 4, -2, 2);
    put_steps(row, -unbid, 0, 2);
    put_flag(row, we_reach >= rules->target);
    put_one_of(row, ends ? we_reach > they_reach : -1, 2);
    put_clipped(row, ends ? we_reach - they_reach : 0, 30, -1, 1);
}

// What a card would do to the trick under way.
static void put_follow(Row *row, const Hand *hand, int card, Cards others) {
    const Cards winners = winners_over(hand->best);
    const bool wins = holds(winners, card);
    const bool follows = suit_of(card) == hand->led;
    const bool is_trump = suit_of(card) == TRUMP_SUIT;
    put_flag(row, follows);
    put_flag(row, !follows && is_trump);
    put_flag(row, !follows && !is_trump);
    put_flag(row, wins);
    put_flag(row, wins && !(own_cards(hand) & below(card) & winners));
    put_flag(row, !wins && !(others & above(card) & ~winners));
    put_flag(row, wins && side_of(hand, hand->winner) == side_of(hand, hand->turn));
    put_flag(row, wins && hand->place == hand->rules.players - 1);
    put_flag(row, wins && is_live_nil(hand, hand->winner));
    put_flag(row, wins && is_live_nil(hand, hand->turn));
}

static void put_card(Row *row, const Hand *hand, int card) {
    const Cards unseen = unseen_cards(hand);
    const Cards equals = touching(hand, card) & ~only(card);
    const Cards others = own_cards(hand) & ~equals;
    const Cards directions[] = {above(card), below(card)};
    for (int i = 0; i < COUNT(directions); i++) {
        put_steps(row, count_of(unseen & directions[i]), 1, 4);
        put_fraction(row, count_of(unseen & directions[i]), 5);
    }
    for (int i = 0; i < COUNT(directions); i++) {
        put_flag(row, !(others & directions[i]));
        put_fraction(row, count_of(others & directions[i]), 3);
    }
    put_fraction(row, count_of(equals), 2);
    put_fraction(row, depth_of(card), 12);
    put_flag(row, suit_of(card) == TRUMP_SUIT);
    put_flag(row, hand->phase == PASS);
    put_flag(row, hand->phase == PLAY && !hand->place);
    if (hand->place) {
        put_follow(row, hand, card, others);
    }
}

int option_features(const Hand *hand, int action, Activation *out) {
    Row row = empty_row(out, OPTION_FEATURES);
    if (is_card(action) || action == KEEP) {
        const int card = action == KEEP ? offered_card(hand) : action;
        skip(&row, BID_FEATURES);
        put_card(&row, hand, card);
        return suit_of(card);
    }
    if (is_number(action)) {
        const int nil_points = action == FIRST_BID + NIL ? hand->rules.nil : 0;
        put_bid(&row, hand, own_share(hand, action - FIRST_BID), nil_points);
    } else if (action == BLIND_NIL) {
        put_bid(&row, hand, 0, 2 * hand->rules.nil);
    }
    return TRUMP_SUIT;
}
