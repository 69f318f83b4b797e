// What the chair on turn may do.
#pragma once

#include "hand/hand.h"

// The cards that may be played or passed.
Cards legal_cards(const Hand *hand);

// A mask with bit n set if the number n may be said.
uint32_t legal_numbers(const Hand *hand);

// For a chair that has not looked: blind nil, and blind six or seven.
bool may_bid_blind_nil(const Hand *hand);
bool may_bid_blind(const Hand *hand);

bool is_legal(const Hand *hand, int action);
