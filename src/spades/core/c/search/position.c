#include "search/position.h"

#include "hand/legal.h"
#include "hand/steps.h"
#include "maths.h"

void set_standing(Hand *hand, const Standing *standing) {
    *hand = (Hand){.rules = standing->rules, .hands_played = standing->hands_played};
    for (int side = 0; side < CHAIRS; side++) {
        hand->scores[side] = standing->scores[side];
        hand->bags[side] = standing->bags[side];
        hand->sets[side] = standing->sets[side];
        hand->total_sets[side] = standing->total_sets[side];
    }
    clear_table(hand);
}

static bool is_possible_bid(const Hand *hand, int action) {
    if (action == BLIND_NIL || action == BLIND_BID) {
        return hand->phase == BLIND && is_legal(hand, action);
    }
    if (is_estimate(action)) {
        return hand->rules.team_bidding && partner_bid(hand) == NO_BID && action < ACTION_CODES &&
               sure_tricks(action) + possibles(action) <= hand->rules.hand_size;
    }
    return is_number(action) && action - FIRST_BID <= hand->rules.hand_size;
}

static bool replay_bids(const View *view, Position *position) {
    Hand *hand = &position->known;
    for (int i = 0; i < view->bid_count; i++) {
        const int action = view->actions[i];
        if ((hand->phase != BLIND && hand->phase != BID) || !is_possible_bid(hand, action)) {
            return false;
        }
        hand->phase = BID;
        // After a pass, the bids were made on other cards.
        if (hand->turn != view->chair && !view->passes &&
            (is_number(action) || is_estimate(action))) {
            const int bid =
                is_number(action) ? action : FIRST_BID + most(expected_tricks(action), 1);
            position->clues[position->clue_count++] = (Clue){*hand, bid};
        }
        record_bid(hand, action);
        settle_turn(hand);
    }
    hand->looked = view->looked;
    settle_turn(hand);
    return true;
}

static bool replay_passes(const View *view, Hand *hand) {
    while (hand->passes < view->passes && hand->phase == PASS) {
        record_pass(hand);
        settle_turn(hand);
    }
    if (hand->phase == PLAY) {
        hand->turn = view->first_leader;
    }
    return hand->passes == view->passes;
}

static bool replay_plays(const View *view, Position *position) {
    Hand *hand = &position->known;
    const int bid_clues = position->clue_count;
    int card_clues = 0;
    for (int i = 0; i < view->play_count; i++) {
        const int card = view->actions[view->bid_count + i];
        if (hand->phase != PLAY || !is_card(card) || !holds(hand->unplayed, card)) {
            return false;
        }
        if (hand->turn != view->chair) {
            // The order of clues does not matter, so a new card takes the place of the oldest.
            position->clues[bid_clues + card_clues++ % RECENT_CARDS] = (Clue){*hand, card};
            position->clue_count = bid_clues + least(card_clues, RECENT_CARDS);
        }
        play_card(hand, card);
    }
    return true;
}

static bool show_secrets(const View *view, Hand *hand) {
    const int chair = view->chair;
    const Cards offered = hand->phase == DRAW ? only(view->offered) : 0;
    const int held = hand->phase == BLIND ? 0 : hand->counts[chair];
    const int discarded = (hand->draws + 1 - chair) / 2;
    const Cards seen = view->cards | view->discards | offered;
    hand->held[chair] = view->cards;
    hand->discards[chair] = view->discards;
    hand->passed[chair] = view->passed;
    hand->passed[partner_of(chair)] = view->received;
    if (offered) {
        hand->stock[hand->draws + hand->draws] = view->offered;
    }
    return count_of(view->cards) == held &&
           count_of(view->discards) == (hand->draws ? discarded : 0) &&
           count_of(seen & hand->unplayed) == held + count_of(view->discards) + count_of(offered) &&
           (!view->passed || hand->passes);
}

static bool is_within(int value, int low, int high) { return low <= value && value <= high; }

bool read_view(const View *view, Position *position) {
    Hand *hand = &position->known;
    const Rules *rules = &view->standing.rules;
    if (!is_within(view->draws, 0, rules->players == 2 ? 2 * rules->hand_size : 0) ||
        !is_within(view->bid_count, 0, CHAIRS) || !is_within(view->play_count, 0, DECK_SIZE) ||
        !is_within(view->first_leader, 0, rules->players - 1) ||
        !is_within(view->offered, 0, CARD_CODES - 1)) {
        return false;
    }
    set_standing(hand, &view->standing);
    position->clue_count = 0;
    __builtin_memset(position->fits, 0, sizeof position->fits);
    for (; hand->draws < view->draws; hand->draws++) {
        hand->counts[hand->draws % 2]++;
    }
    settle_turn(hand);
    return replay_bids(view, position) && replay_passes(view, hand) &&
           replay_plays(view, position) && hand->phase != OVER && hand->phase == view->phase &&
           hand->turn == view->chair && show_secrets(view, hand);
}
