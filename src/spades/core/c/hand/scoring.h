// Scoring a hand, finished or as it stands.
#pragma once

#include "hand/hand.h"

typedef struct {
    int taken; // toward the contract
    int new_bags;
    int nil_points; // what the side's nils stand to score
} Tally;

typedef struct {
    int points; // penalties included
    int carried;
    int penalties;
} Bags;

Tally tally_of(const Hand *hand, int side);
int side_tricks(const Hand *hand, int side);
// What a contract scores when it is so many tricks short. At 0 or less it is made.
int contract_points(const Hand *hand, int side, int contract, int shortfall);
Bags add_bags(const Hand *hand, int side, int new_bags);

// Whether a side has lost the game by its sets, or would with so many more in a row.
bool is_set_out(const Hand *hand, int side, int more);

// Adds a finished hand to the standing. The sides keep their numbers.
void score_hand(Hand *hand);

// The side that has won the game by a scored hand, or NOBODY.
int game_winner(const Hand *hand);

// Renumbers the sides for the next hand, whose chair 0 is this hand's chair 1.
void move_the_deal(Hand *hand);
