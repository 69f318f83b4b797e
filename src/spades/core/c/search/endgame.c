#include "search/endgame.h"

#include "hand/steps.h"

static const float UNKNOWN = -1e9F;
static const float UNBOUNDED = 1e8F;

void start_solver(Solver *solver, const Odds *odds, const Hand *known, float worth_of_point) {
    solver->odds = odds;
    solver->side = side_of(known, known->turn);
    solver->worth_of_point = worth_of_point;
    __builtin_memcpy(solver->won_before, known->won, sizeof solver->won_before);
    for (int i = 0; i < COUNT(solver->endings); i++) {
        solver->endings[i] = UNKNOWN;
    }
}

static float worth_of_ending(Solver *solver, Hand *hand) {
    int index = 0;
    for (int chair = 1; chair < CHAIRS; chair++) {
        index = index * TRICK_COUNTS + hand->won[chair] - solver->won_before[chair];
    }
    if (solver->endings[index] == UNKNOWN) {
        const Outcome outcome = close_hand(solver->odds, hand);
        solver->endings[index] =
            outcome.chances[solver->side] + solver->worth_of_point * outcome.points[solver->side];
    }
    return solver->endings[index];
}

// Alpha-beta. It goes no deeper than the cards of SOLVED_TRICKS.
// NOLINTNEXTLINE(misc-no-recursion)
static float after_card(Solver *solver, const Hand *before, int card, float sure, float ceiling) {
    Hand hand = *before;
    play_card(&hand, card);
    Options options = list_options(&hand);
    for (; options.count == 1; options = list_options(&hand)) {
        play_card(&hand, options.actions[0]);
    }
    if (hand.phase == OVER) {
        return worth_of_ending(solver, &hand);
    }
    const bool is_ours = side_of(&hand, hand.turn) == solver->side;
    for (int i = 0; i < options.count && sure < ceiling; i++) {
        const float worth = after_card(solver, &hand, options.actions[i], sure, ceiling);
        sure = is_ours ? float_most(sure, worth) : sure;
        ceiling = is_ours ? ceiling : float_least(ceiling, worth);
    }
    return is_ours ? sure : ceiling;
}

float solve(Solver *solver, const Hand *deal, int card) {
    return after_card(solver, deal, card, -UNBOUNDED, UNBOUNDED);
}
