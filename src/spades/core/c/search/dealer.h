// Dealing the unseen cards so that they fit all that a seat has seen, as the network believes.
//
// Slot 0 takes the cards of no other chair: one's own before looking at them, or the stock and
// the opponent's discards at a table for two.
#pragma once

#include "network/network.h"
#include "random.h"

// A Metropolis chain that swaps two cards' slots, so the hands' sizes always hold.
typedef struct {
    float weights[DECK_SIZE][SLOTS];
    float log_weights[DECK_SIZE][SLOTS];
    int8_t cards[DECK_SIZE], slots[DECK_SIZE];
    int8_t trumps_owed[SLOTS]; // where a bid had to be their count
    int count;
} Dealer;

// The slots of the unseen cards, and the log of how much the dealer favoured them.
typedef struct {
    Cards slots[SLOTS];
    float log_weight;
} Layout;

bool could_hold(const Hand *hand, int slot, int card);
void start_dealer(Dealer *dealer, Evaluator *evaluator, const Hand *known);
Layout next_layout(Dealer *dealer, Random *random);

// Gives a copy of the known hand its unseen cards.
void lay_out(Hand *hand, const Layout *layout, Random *random);
