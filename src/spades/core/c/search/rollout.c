#include "search/rollout.h"

#include "hand/habits.h"
#include "hand/steps.h"

static int choose(Evaluator *evaluator, const Hand *hand, Random *random) {
    const Options options = usual_options(hand);
    if (options.count == 1) {
        return options.actions[0];
    }
    float logits[MOST_OPTIONS];
    policy_logits(evaluator, hand->turn, hand, &options, logits);
    int best = 0;
    for (int i = 0; i < options.count; i++) {
        logits[i] += random ? random_gumbel(random) : 0;
        best = logits[i] > logits[best] ? i : best;
    }
    return options.actions[best];
}

void play_out(Evaluator *evaluator, Hand *hand, Random *random, Line *line) {
    line->count = 0;
    while (hand->phase != OVER) {
        const int action = choose(evaluator, hand, random);
        line->actions[line->count++] = (Action)action;
        act(hand, action);
    }
}
