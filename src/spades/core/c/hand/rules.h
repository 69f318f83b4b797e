// The house rules, as `spades.core.records` writes them.
#pragma once

#include "hand/cards.h"

// A choice's number is its place among that option's values in `spades.rules.house_rules`.
enum { FAILED_NIL_BAGS, FAILED_NIL_HELPS, FAILED_NIL_NOTHING };
enum { BLIND_NIL_ANY_TIME, BLIND_NIL_BEHIND, BLIND_NIL_NEVER };
enum { NO_PASS, PASS_ON_BLIND_NIL, PASS_ON_ANY_NIL };
enum { LEAD_ONCE_BROKEN, FORCED_LEAD_BREAKS, LEAD_ANY_TIME };
enum { FREE_BIDDING, WHIZ, MIRROR, SUICIDE };
enum { NO_BOSTON, BOSTON_BONUS, BOSTON_WINS };
enum { FREE_FIRST_TRICK, LOWEST_CLUB_LEADS, LOWEST_CLUBS };
enum { SET_MINUS_BID, SET_ZERO, SET_MINUS_SHORT };

enum {
    TRICK_POINTS = 10,
    BIG_CONTRACT = 10,
    THIRTEEN = 13,
    THIRTEEN_POINTS = 200,
    BOSTON_POINTS = 200,
    SUICIDE_MINIMUM = 4,
    LOSING_SETS = 2,
};

typedef struct {
    Cards deck;
    int32_t floor; // out of reach where there is none
    int16_t target, hand_limit, nil, bag_penalty, ten_stake, blind_behind;
    int8_t players, sides, hand_size;
    int8_t bag_points, bag_limit, bags_carry;
    int8_t failed_nil, blind_nil, card_pass, spade_leads, bidding, boston, first_trick;
    int8_t board, blind_bid, pass_size;
    int8_t ten_for_200, first_hand_bids_itself, team_bidding, two_sets, throw_in;
    int8_t set_score, thirteen_for_200, set_limit;
} Rules;
