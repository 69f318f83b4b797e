// What the networks read. Each function fills a whole row, padding included.
//
// Everything is told from the chair on turn, and only `open_suit_features` reads a card that it
// cannot see. The weights know a feature by its place, so to add or move one takes training.
#pragma once

#include "features/row.h"
#include "hand/hand.h"

enum {
    TABLE_FEATURES = 192,
    SUIT_FEATURES = 64,
    OPTION_FEATURES = 48,
    UNSEEN_FEATURES = 32,
    OPEN_SUIT_FEATURES = 80,
    STANDING_FEATURES = 72,
    // The place in a suit's row that says whether it is led.
    LED_FEATURE = 0,
};

// The bids, the tricks, the score, the rules and the trick under way.
void table_features(const Hand *hand, Activation *out);

// What is held, what is out, and what each other chair has shown in a suit.
void suit_features(const Hand *hand, int suit, Activation *out);

// Every chair's holding in a suit. Only training's critic reads it.
void open_suit_features(const Hand *hand, int suit, Activation *out);

// An action. Returns the suit that it concerns, which is trumps for a bid.
int option_features(const Hand *hand, int action, Activation *out);

// An unseen card, for the guess at who holds it.
void unseen_features(const Hand *hand, int card, Activation *out);

// A side's standing against one rival. It is in floats, since a single point can matter.
void standing_features(const Hand *hand, int side, int rival, float *out);

// Parts that both the table and the standing hold.
typedef struct {
    Activation players_alone[3], five_bags, free_bags, costly_bags, no_nil, small_nil;
    Activation failed_nil[2], card_pass[2], bidding[3], no_blind_nil, board, ten_for_200;
    Activation bids_itself, any_lead, extra_trumps, last_hand, near_last_hand;
} RuleFeatures;
typedef struct {
    Activation team_bidding, blind_bid, boston[2], two_sets, we_were_set, they_were_set, throw_in;
    Activation first_trick[2], seven_bags, very_costly_bags, large_nil, pass_size;
} ExtraRuleFeatures;
void put_rules(RuleFeatures *row, const Hand *hand);
void put_extra_rules(ExtraRuleFeatures *row, const Hand *hand, int ours, int theirs);

// A side's score if its live nils survive, and it makes a contract that can still be made.
int projected_score(const Hand *hand, int side, int contract);
