// What Python calls. `spades.core.library` declares the same functions.
//
// The core keeps no state and allocates nothing. Arguments are numbers, or memory that the caller
// owns and that holds no pointer from one call to the next.
#pragma once

#include "search/endgame.h"
#include "search/rollout.h"
#include "search/sampling.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

// Scratch memory for one call. Only the evaluator's two counts outlast it.
typedef struct {
    Evaluator evaluator;
    Sampler sampler;
    Solver solver;
} Workspace;

// The sizes of the records that Python only carries.
typedef struct {
    int32_t workspace, position, hand;
} Sizes;

// The cards of a deal, and a way in which it was played out.
typedef struct {
    Cards held[CHAIRS];
    Line line;
} Example;

EXPORT int spades_has_avx2(void);
EXPORT void spades_sizes(Sizes *sizes);
EXPORT int spades_check_weights(const WeightsHeader *file, int size);
EXPORT void spades_exp(float *values, int count);

// Moves a workspace's counts of positions and multiply-adds into `counts`.
EXPORT void spades_take_counts(Workspace *work, uint64_t *counts);

// Each side's chance of winning a game that is not over.
EXPORT void spades_chances(const WeightsHeader *file, const Standing *standing, float *chances);

// Plays a known deal out `count` times, drawing each action by its probability.
EXPORT void spades_replay(const WeightsHeader *file, Workspace *work, const Standing *standing,
                          const int8_t *deck, int count, Outcome *outcomes);

// Returns whether the view holds together. The functions below need a position that does.
EXPORT int spades_read_view(const WeightsHeader *file, const View *view, Position *position);

// Writes each option, the cards that it stands for and its log-probability. Returns their number.
EXPORT int spades_policy(const WeightsHeader *file, Workspace *work, const Position *position,
                         Action *actions, Cards *runs, float *log_chances);

EXPORT void spades_sample(const WeightsHeader *file, Workspace *work, Position *position,
                          const uint64_t *seed, int likely, int count, Hand *deals);

// Each of these tries an action on every deal, and returns whether it is legal.
EXPORT int spades_roll_out(const WeightsHeader *file, Workspace *work, const Hand *deals, int count,
                           int action, Outcome *outcomes);
EXPORT int spades_solve(const WeightsHeader *file, Workspace *work, const Hand *deals, int count,
                        int card, const float *worth_of_point, float *worths);
EXPORT int spades_example(const WeightsHeader *file, Workspace *work, const Hand *deals, int index,
                          int action, Example *example);

static inline Evaluator *evaluator_in(Workspace *work, const WeightsHeader *file) {
    start_evaluator(&work->evaluator, file);
    return &work->evaluator;
}
