// The actions that are worth telling apart.
#pragma once

#include "hand/hand.h"

enum { MOST_OPTIONS = HIGHEST_BID + 1 };

typedef struct {
    int count;
    Action actions[MOST_OPTIONS];
} Options;

// A held card, and those that neither an unseen card nor the trick's best parts it from.
Cards touching(const Hand *hand, int card);

// The legal actions that differ in effect. Cards that touch do the same work, so the lowest stands
// for them all. A blind bid, a throw-in and possibles are left to the caller.
Options list_options(const Hand *hand);

// The output of the network's `calls` layer that scores an action other than a card.
static inline int call_output(const Hand *hand, int action) {
    return is_number(action) ? own_share(hand, action - FIRST_BID) : action - FIRST_BID;
}
