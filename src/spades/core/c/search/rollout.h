// Playing a hand out with a network in every chair.
//
// Each chair sees only its own cards, so there is none of the foresight of double-dummy solving.
#pragma once

#include "random.h"
#include "search/outcome.h"

enum { LONGEST_HAND = 96 };

// The actions of a rollout, forced ones included.
typedef struct {
    int32_t count;
    Action actions[LONGEST_HAND];
} Line;

// Who plays in each chair.
typedef struct {
    Evaluator *chairs[CHAIRS];
} Players;

static inline Players all_played_by(Evaluator *evaluator) {
    return (Players){{evaluator, evaluator, evaluator, evaluator}};
}

// Finishes a hand, and writes its actions to `line`. With a generator, each action is drawn by
// its probability. Without one it is the likeliest.
void play_out(Players players, Hand *hand, Random *random, Line *line);
