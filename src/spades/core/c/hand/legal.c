#include "hand/legal.h"

#include "maths.h"

static Cards or_else(Cards wanted, Cards held) { return wanted ? wanted : held; }

Cards legal_cards(const Hand *hand) {
    const Cards held = hand->held[hand->turn];
    if (hand->phase == PASS) {
        return held;
    }
    if (hand->rules.first_trick != FREE_FIRST_TRICK && !hand->tricks) {
        const Cards clubs = held & whole_suit(CLUB_SUIT);
        if (is_club_trick(hand) || !hand->place) {
            return clubs ? only(lowest(clubs)) : or_else(held & ~TRUMPS, held);
        }
    }
    if (hand->place) {
        return or_else(held & whole_suit(hand->led), held);
    }
    return hand->broken ? held : or_else(held & ~TRUMPS, held);
}

static uint32_t from(int number) { return ~0U << number; }

// How far the side would be below the board if the chair on turn added nothing.
static int short_of_board(const Hand *hand) {
    const int promised = hand->sure[side_of(hand, hand->turn)];
    return partner_bid(hand) == NO_BID ? 0 : most(hand->rules.board - promised, 0);
}

uint32_t legal_numbers(const Hand *hand) {
    const Rules *rules = &hand->rules;
    const uint32_t spades = 1U << count_of(hand->held[hand->turn] & TRUMPS);
    const uint32_t nil = rules->nil && !short_of_board(hand) ? 1U << NIL : 0;
    const int minimum =
        rules->team_bidding && partner_bid(hand) != NO_BID ? rules->board : short_of_board(hand);
    const uint32_t numbers = from(most(minimum, 1)) & ~from(rules->hand_size + 1);
    switch (rules->bidding) {
    case WHIZ:
        return nil | spades;
    case MIRROR:
        return spades;
    case SUICIDE:
        if (partner_bid(hand) > NIL) {
            return 1U << NIL;
        }
        // A first bid below the board would leave the partner, who must bid nil, without a bid.
        return (numbers & from(most(SUICIDE_MINIMUM, rules->board))) |
               (partner_bid(hand) == NO_BID ? nil : 0);
    default:
        return numbers | nil;
    }
}

bool may_bid_blind_nil(const Hand *hand) {
    const int when = hand->rules.blind_nil;
    return when != BLIND_NIL_NEVER && !short_of_board(hand) &&
           (when == BLIND_NIL_ANY_TIME || deficit(hand) >= hand->rules.blind_behind);
}

bool may_bid_blind(const Hand *hand) {
    return hand->rules.blind_bid && partner_bid(hand) == NO_BID &&
           deficit(hand) >= hand->rules.blind_behind;
}

static bool is_legal_bid(const Hand *hand, int action) {
    if (action == THROW_IN) {
        return hand->rules.throw_in && !(hand->held[hand->turn] & TRUMPS);
    }
    if (is_estimate(action)) {
        return hand->rules.team_bidding && partner_bid(hand) == NO_BID &&
               sure_tricks(action) + possibles(action) <= hand->rules.hand_size;
    }
    return is_number(action) && (legal_numbers(hand) >> (action - FIRST_BID)) & 1;
}

bool is_legal(const Hand *hand, int action) {
    switch (hand->phase) {
    case DRAW:
        return action == KEEP || action == DISCARD;
    case BLIND:
        return action == LOOK || (action == BLIND_NIL && may_bid_blind_nil(hand)) ||
               (action == BLIND_BID && may_bid_blind(hand));
    case BID:
        return is_legal_bid(hand, action);
    case PASS:
    case PLAY:
        return is_card(action) && holds(legal_cards(hand), action);
    default:
        return false;
    }
}
