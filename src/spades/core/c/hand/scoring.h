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
int contract_points(const Hand *hand, int side, int contract, bool made);
Bags add_bags(const Hand *hand, int side, int new_bags);

// Adds a finished hand to the standing. The sides keep their numbers.
void score_hand(Hand *hand);

// The side that has won the game by a scored hand, or NOBODY.
int game_winner(const Hand *hand);

// Renumbers the sides for the next hand, whose chair 0 is this hand's chair 1.
void move_the_deal(Hand *hand);
