#include "api.h"

#include "hand/habits.h"
#include "hand/legal.h"
#include "hand/steps.h"

void spades_sizes(Sizes *sizes) {
    *sizes = (Sizes){sizeof(Workspace), sizeof(Position), sizeof(Hand)};
}

int spades_check_weights(const WeightsHeader *file, int size) {
    return (int)check_weights(file, size);
}

void spades_exp(float *values, int count) {
    for (int i = 0; i < count; i++) {
        values[i] = exponential(values[i]);
    }
}

void spades_take_counts(Workspace *work, uint64_t *counts) {
    counts[0] += work->evaluator.positions;
    counts[1] += work->evaluator.multiply_adds;
    work->evaluator.positions = work->evaluator.multiply_adds = 0;
}

void spades_chances(const WeightsHeader *file, const Standing *standing, float *chances) {
    Hand hand;
    set_standing(&hand, standing);
    smooth_chances(open_weights(file).odds, &hand, chances);
}

void spades_replay(const WeightsHeader *file, Workspace *work, const Standing *standing,
                   const int8_t *deck, int count, Outcome *outcomes) {
    Evaluator *evaluator = evaluator_in(work, file);
    Random random = {0};
    Hand dealt;
    set_standing(&dealt, standing);
    estimate_chances(evaluator->network.odds, &dealt, dealt.chances);
    deal(&dealt, deck);
    for (int i = 0; i < count; i++) {
        Hand hand = dealt;
        Line line;
        play_out(evaluator, &hand, &random, &line);
        outcomes[i] = close_hand(evaluator->network.odds, &hand);
    }
}

int spades_read_view(const WeightsHeader *file, const View *view, Position *position) {
    if (!read_view(view, position)) {
        return false;
    }
    estimate_chances(open_weights(file).odds, &position->known, position->known.chances);
    return true;
}

int spades_policy(const WeightsHeader *file, Workspace *work, const Position *position,
                  Action *actions, Cards *runs, float *log_chances) {
    const Hand *known = &position->known;
    const Options options = usual_options(known);
    log_chances[0] = 0;
    if (options.count > 1) {
        policy_logits(evaluator_in(work, file), 0, known, &options, log_chances);
    }
    softmax(log_chances, options.count);
    for (int i = 0; i < options.count; i++) {
        actions[i] = options.actions[i];
        runs[i] = is_card(actions[i]) ? touching(known, actions[i]) : 0;
        log_chances[i] = logarithm(log_chances[i]);
    }
    return options.count;
}

void spades_sample(const WeightsHeader *file, Workspace *work, Position *position,
                   const uint64_t *seed, int likely, int count, Hand *deals) {
    Random random = {*seed};
    random.state = random_bits(&random); // so that near seeds are far apart
    sample_deals(evaluator_in(work, file), &work->sampler, position, &random, likely, count, deals);
}

int spades_roll_out(const WeightsHeader *file, Workspace *work, const Hand *deals, int count,
                    int action, Outcome *outcomes) {
    Evaluator *evaluator = evaluator_in(work, file);
    for (int i = 0; i < count; i++) {
        Hand hand = deals[i];
        Line line;
        if (!is_legal(&hand, action)) {
            return false;
        }
        act(&hand, action);
        play_out(evaluator, &hand, 0, &line);
        outcomes[i] = close_hand(evaluator->network.odds, &hand);
    }
    return true;
}

int spades_solve(const WeightsHeader *file, Workspace *work, const Hand *deals, int count, int card,
                 const float *worth_of_point, float *worths) {
    const Hand *first = deals;
    if (first->phase != PLAY || tricks_left(first) > SOLVED_TRICKS || !is_legal(first, card)) {
        return false;
    }
    start_solver(&work->solver, open_weights(file).odds, first, *worth_of_point);
    for (int i = 0; i < count; i++) {
        worths[i] = solve(&work->solver, &deals[i], card);
    }
    return true;
}

int spades_example(const WeightsHeader *file, Workspace *work, const Hand *deals, int index,
                   int action, Example *example) {
    Hand hand = deals[index];
    if (!is_legal(&hand, action)) {
        return false;
    }
    __builtin_memcpy(example->held, hand.held, sizeof example->held);
    act(&hand, action);
    play_out(evaluator_in(work, file), &hand, 0, &example->line);
    return true;
}
