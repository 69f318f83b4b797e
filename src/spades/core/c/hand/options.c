#include "hand/options.h"

#include "hand/legal.h"
#include "maths.h"

Cards touching(const Hand *hand, int card) {
    const Cards fences = unseen_cards(hand) | (hand->place ? only(hand->best) : 0);
    const Cards higher = fences & above(card);
    const Cards under_higher = higher ? below(lowest(higher)) : whole_suit(suit_of(card));
    return own_cards(hand) & under_higher & ~from_highest(fences & below(card));
}

static void add(Options *options, int action) {
    options->actions[options->count++] = (Action)action;
}

static void add_numbers(Options *options, const Hand *hand) {
    // A contract that leaves its namer no share is legal, but the network has no score for it.
    const int partners = names_contract(hand) ? hand->contracts[side_of(hand, hand->turn)] : 0;
    const int minimum = least(partners + 1, hand->rules.hand_size);
    const uint32_t legal = legal_numbers(hand);
    for (int number = NIL; number <= hand->rules.hand_size; number++) {
        if ((legal >> number) & 1 && (number == NIL || number >= minimum)) {
            add(options, FIRST_BID + number);
        }
    }
}

static void add_cards(Options *options, const Hand *hand) {
    for (Cards cards = legal_cards(hand); cards;) {
        const Cards run = (touching(hand, highest(cards)) & cards) | only(highest(cards));
        add(options, lowest(run));
        cards &= ~run;
    }
}

Options list_options(const Hand *hand) {
    Options options;
    options.count = 0;
    if (hand->phase == DRAW) {
        add(&options, KEEP);
        add(&options, DISCARD);
    } else if (hand->phase == BLIND) {
        add(&options, LOOK);
        if (may_bid_blind_nil(hand)) {
            add(&options, BLIND_NIL);
        }
    } else if (hand->phase == BID) {
        add_numbers(&options, hand);
    } else if (hand->phase != OVER) {
        add_cards(&options, hand);
    }
    return options;
}
