#include "hand/habits.h"

#include "hand/legal.h"

enum { ONE_GOOD_HAND = 100, FAR_BEHIND = 100 };

// People lead the top of a high run, and duck or pass on nil with the top.
static bool shows_the_top(const Hand *hand, int card) {
    if (hand->phase == PASS) {
        return hand->bids[hand->turn] == NIL;
    }
    if (hand->place) {
        return is_live_nil(hand, hand->turn) && !beats(card, hand->best);
    }
    return count_of(unseen_cards(hand) & above(card)) < count_of(unseen_cards(hand) & below(card));
}

// People do not trust a partner who gambles any sooner.
static bool is_in_trouble(const Hand *hand) {
    const int rival = rival_of(hand, side_of(hand, hand->turn));
    const bool near_end = hand->rules.target - hand->scores[rival] <= ONE_GOOD_HAND ||
                          hand->hands_played + 1 >= hand->rules.hand_limit;
    return deficit(hand) >= (near_end ? 1 : FAR_BEHIND);
}

Options usual_options(const Hand *hand) {
    Options options = list_options(hand);
    if (hand->phase == BLIND && !is_in_trouble(hand)) {
        options.count = 1;
    }
    for (Action *card = options.actions; card < options.actions + options.count; card++) {
        if (is_card(*card) && shows_the_top(hand, *card)) {
            *card = (Action)highest((touching(hand, *card) & legal_cards(hand)) | only(*card));
        }
    }
    return options;
}
