// Dealing, and taking an action. Nothing here checks that it is legal.
#pragma once

#include "hand/hand.h"

// Clears the last hand away. The rules and the standing stay.
void clear_table(Hand *hand);

// Starts a hand from a shuffled deck.
void deal(Hand *hand, const int8_t *deck);

// Takes an action for the chair on turn.
void act(Hand *hand, int action);

// The public part of each step, for replaying a hand whose cards are hidden.
void record_bid(Hand *hand, int action);
void record_pass(Hand *hand);
void play_card(Hand *hand, int card);

// Finds the phase and the turn, at any point before the first lead.
void settle_turn(Hand *hand);
