// One option: a bid, or a card to play, pass or keep.
#include "features/features.h"
#include "hand/options.h"
#include "hand/scoring.h"

typedef struct {
    Activation tricks, nil_points, stake, boldness, overbids[2], goes_out, ends_ahead[2], last_lead;
} BidFeatures;

typedef struct {
    Activation follows, trumps, discards, wins, cheapest_winner, highest_loser;
    Activation beats_partner, wins_last, saves_nil, breaks_own_nil;
} FollowFeatures;

// Each pair is for the cards above it, then those below.
typedef struct {
    struct {
        Activation steps[4], count;
    } unseen[2];
    struct {
        Activation none, count;
    } own[2];
    Activation equals, depth, is_trump, is_pass, is_lead;
    FollowFeatures follow;
} CardFeatures;

typedef struct {
    BidFeatures bid;
    CardFeatures card;
} OptionRow;
CHECK_ROW(OptionRow, Activation, 39, OPTION_FEATURES);

// What a bid of so many tricks of one's own would do to the contracts and to the race.
static void put_bid(BidFeatures *row, const Hand *hand, int tricks, int nil_points) {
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
    row->tricks = fraction(tricks, 4);
    row->nil_points = fraction(nil_points, 100);
    row->stake = fraction(contract_points(hand, ours, contract, 0), 100);
    row->boldness = clipped(3 - unbid, 4, -2, 2);
    PUT_STEPS(row->overbids, -unbid, 0);
    row->goes_out = flag(we_reach >= rules->target);
    PUT_ONE_OF(row->ends_ahead, ends ? we_reach > they_reach : -1);
    row->last_lead = clipped(ends ? we_reach - they_reach : 0, 30, -1, 1);
}

// What a card would do to the trick under way.
static void put_follow(FollowFeatures *row, const Hand *hand, int card, Cards others) {
    const Cards winners = winners_over(hand->best);
    const bool wins = holds(winners, card);
    const bool follows = suit_of(card) == hand->led;
    const bool is_trump = suit_of(card) == TRUMP_SUIT;
    row->follows = flag(follows);
    row->trumps = flag(!follows && is_trump);
    row->discards = flag(!follows && !is_trump);
    row->wins = flag(wins);
    row->cheapest_winner = flag(wins && !(own_cards(hand) & below(card) & winners));
    row->highest_loser = flag(!wins && !(others & above(card) & ~winners));
    row->beats_partner = flag(wins && side_of(hand, hand->winner) == side_of(hand, hand->turn));
    row->wins_last = flag(wins && hand->place == hand->rules.players - 1);
    row->saves_nil = flag(wins && is_live_nil(hand, hand->winner));
    row->breaks_own_nil = flag(wins && is_live_nil(hand, hand->turn));
}

static void put_card(CardFeatures *row, const Hand *hand, int card) {
    const Cards unseen = unseen_cards(hand);
    const Cards equals = touching(hand, card) & ~only(card);
    const Cards others = own_cards(hand) & ~equals;
    const Cards directions[] = {above(card), below(card)};
    for (int i = 0; i < COUNT(directions); i++) {
        PUT_STEPS(row->unseen[i].steps, count_of(unseen & directions[i]), 1);
        row->unseen[i].count = fraction(count_of(unseen & directions[i]), 5);
    }
    for (int i = 0; i < COUNT(directions); i++) {
        row->own[i].none = flag(!(others & directions[i]));
        row->own[i].count = fraction(count_of(others & directions[i]), 3);
    }
    row->equals = fraction(count_of(equals), 2);
    row->depth = fraction(depth_of(card), 12);
    row->is_trump = flag(suit_of(card) == TRUMP_SUIT);
    row->is_pass = flag(hand->phase == PASS);
    row->is_lead = flag(hand->phase == PLAY && !hand->place);
    if (hand->place) {
        put_follow(&row->follow, hand, card, others);
    }
}

int option_features(const Hand *hand, int action, Activation *out) {
    OptionRow *row = empty_row(out, OPTION_FEATURES);
    if (is_card(action) || action == KEEP) {
        const int card = action == KEEP ? offered_card(hand) : action;
        put_card(&row->card, hand, card);
        return suit_of(card);
    }
    if (is_number(action)) {
        const int nil_points = action == FIRST_BID + NIL ? hand->rules.nil : 0;
        put_bid(&row->bid, hand, own_share(hand, action - FIRST_BID), nil_points);
    } else if (action == BLIND_NIL) {
        put_bid(&row->bid, hand, 0, 2 * hand->rules.nil);
    }
    return TRUMP_SUIT;
}
