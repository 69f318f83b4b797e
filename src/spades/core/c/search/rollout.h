// Playing a hand out with the network in every chair.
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

// Finishes a hand, and writes its actions to `line`. With a generator, each action is drawn by
// its probability. Without one it is the likeliest.
void play_out(Evaluator *evaluator, Hand *hand, Random *random, Line *line);
