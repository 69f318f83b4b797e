// One hand. It repeats what rollouts need of `spades.rules`, and a property test holds them equal.
//
// Players are numbered by chair: chair 0 bids first. A side is numbered by its first chair.
#pragma once

#include "hand/actions.h"
#include "hand/rules.h"

enum { CHAIRS = 4, NOBODY = -1, NO_BID = -1 };

// A slot is a place as the chair on turn sees it. Slot 0 is its own.
enum { LEFT = 1, ACROSS, RIGHT, SLOTS };

enum { DRAW, BLIND, BID, PASS, PLAY, OVER };

typedef struct {
    Rules rules;
    // The game so far, by side.
    int32_t scores[CHAIRS], bags[CHAIRS];
    int32_t hands_played;
    int8_t sets[CHAIRS];       // hands running in which it was set
    int8_t total_sets[CHAIRS]; // in the whole game, up to the limit
    float chances[CHAIRS];     // of winning the game, as the hand began
    // Secrets, by chair.
    Cards held[CHAIRS], passed[CHAIRS], discards[CHAIRS];
    int8_t stock[DECK_SIZE]; // the shuffled deck, at a table for two
    // What everyone can see, by chair.
    Cards played[CHAIRS];
    Cards thrown[CHAIRS];   // played on another suit's lead
    Cards latest[CHAIRS];   // the last card played in each suit
    Cards withheld[CHAIRS]; // would have beaten an opponent, but the chair played under
    Cards lacks[CHAIRS];    // shown not to be held
    int8_t counts[CHAIRS], won[CHAIRS], blind[CHAIRS];
    int8_t bids[CHAIRS]; // the chair's own share of the contract, NIL or NO_BID
    // By side. An estimate stands in `contracts` at its expected tricks until the partner speaks.
    int8_t contracts[CHAIRS], sure[CHAIRS];
    // By suit.
    int8_t rounds[SUITS], opener[SUITS];
    // The course of the hand.
    Cards unplayed;
    int8_t phase, turn, draws, looked, calls, passes, tricks, broken, thrown_in;
    int8_t boston; // the side that has won the game by one, or NOBODY
    // The trick under way, once `place` is above 0.
    int8_t place, led, best, winner;
} Hand;

static inline bool has_partners(const Hand *hand) {
    return hand->rules.sides < hand->rules.players;
}
static inline int partner_of(int chair) { return chair ^ 2; }
static inline int side_of(const Hand *hand, int chair) {
    return has_partners(hand) ? chair & 1 : chair;
}
static inline int tricks_left(const Hand *hand) { return hand->rules.hand_size - hand->tricks; }

static inline bool bids_itself(const Hand *hand) {
    return hand->rules.first_hand_bids_itself && !hand->hands_played;
}

static inline bool is_live_nil(const Hand *hand, int chair) {
    return hand->bids[chair] == NIL && !hand->won[chair];
}

static inline bool is_blind_bid(const Hand *hand, int side) {
    return hand->blind[side] && hand->bids[side] != NIL;
}

static inline bool is_club_trick(const Hand *hand) {
    return hand->rules.first_trick == LOWEST_CLUBS && !hand->tricks;
}

// The other side with the best score.
static inline int rival_of(const Hand *hand, int side) {
    int rival = side == 0 ? 1 : 0;
    for (int other = rival + 1; other < hand->rules.sides; other++) {
        if (other != side && hand->scores[other] > hand->scores[rival]) {
            rival = other;
        }
    }
    return rival;
}

// How far the side on turn trails its rival.
static inline int deficit(const Hand *hand) {
    const int side = side_of(hand, hand->turn);
    return hand->scores[rival_of(hand, side)] - hand->scores[side];
}

// The bid of the partner of the chair on turn, or NO_BID.
static inline int partner_bid(const Hand *hand) {
    return has_partners(hand) ? hand->bids[partner_of(hand->turn)] : NO_BID;
}

// Whether the chair on turn names its side's whole contract, having heard an estimate.
static inline bool names_contract(const Hand *hand) {
    return hand->rules.team_bidding && partner_bid(hand) > NIL;
}

// The tricks that the chair on turn takes upon itself by saying a number.
static inline int own_share(const Hand *hand, int number) {
    if (number == NIL || !names_contract(hand)) {
        return number;
    }
    const int share = number - hand->contracts[side_of(hand, hand->turn)];
    return share > 1 ? share : 1;
}

// The chair at a slot, or NOBODY at a smaller table.
static inline int chair_at(const Hand *hand, int slot) {
    const int players = hand->rules.players;
    if (players == CHAIRS || slot == 0) {
        return (hand->turn + slot) & (CHAIRS - 1);
    }
    if (slot == ACROSS || (slot == RIGHT && players == 2)) {
        return NOBODY;
    }
    return (hand->turn + (slot == LEFT ? 1 : 2)) % players;
}

// The cards that the chair on turn can see in its hand.
static inline Cards own_cards(const Hand *hand) {
    return hand->phase == BLIND ? 0 : hand->held[hand->turn];
}

// The top of the stock, during the draw.
static inline int offered_card(const Hand *hand) { return hand->stock[hand->draws + hand->draws]; }

// The cards that the chair on turn neither holds nor has seen leave play.
static inline Cards unseen_cards(const Hand *hand) {
    const Cards offered = hand->phase == DRAW ? only(offered_card(hand)) : 0;
    return hand->unplayed & ~(own_cards(hand) | hand->discards[hand->turn] | offered);
}
