// The last few tricks of one deal, solved exactly with every card in view.
#pragma once

#include "search/outcome.h"

enum { SOLVED_TRICKS = 4, TRICK_COUNTS = SOLVED_TRICKS + 1 };

// All deals of a position share their endings, since those differ only in who takes how many.
typedef struct {
    const Odds *odds;
    int side;
    float worth_of_point;
    int8_t won_before[CHAIRS];
    float endings[TRICK_COUNTS * TRICK_COUNTS * TRICK_COUNTS];
} Solver;

void start_solver(Solver *solver, const Odds *odds, const Hand *known, float worth_of_point);

// What the side on turn is sure of after a card, when every other side plays against it.
float solve(Solver *solver, const Hand *deal, int card);
