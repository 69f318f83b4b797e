// Many hands at once, for training, tests and benchmarks. `spades.core.batch` wraps these.
#pragma once

#include "api.h"

// What can be read off a hand without knowing its record.
typedef struct {
    Cards held[CHAIRS];
    int32_t scores[CHAIRS], bags[CHAIRS];
    float chances[CHAIRS];
    int32_t hands_played;
    int8_t phase, turn, players, sides;
    int8_t bids[CHAIRS], won[CHAIRS], slot_chairs[SLOTS];
} Summary;

enum { NO_ACTION = 255 };

EXPORT void spades_start_game(const Standing *standing, Hand *hand);
EXPORT void spades_known_hand(const Position *position, Hand *hand);
EXPORT void spades_summarise(const Hand *hands, int count, Summary *summaries);

// A deck is a shuffle of 0 to 51: places among the rules' cards, in the order of their codes.
EXPORT void spades_deal(const WeightsHeader *file, Hand *hands, int count, const int8_t *decks);

// Writes a flag for each of the ACTION_CODES.
EXPORT void spades_legal(const Hand *hands, int count, bool *legal);

// Takes a legal action in each hand. NO_ACTION takes none.
EXPORT void spades_act(Hand *hands, int count, const Action *actions, int then_forced);
EXPORT void spades_close(const WeightsHeader *file, Hand *hands, int count, Outcome *outcomes);

// Writes rows of MOST_OPTIONS, padded with NO_ACTION and RULED_OUT.
EXPORT void spades_options(const Hand *hands, int count, Action *actions);
EXPORT void spades_logits(const WeightsHeader *file, Workspace *work, const Hand *hands, int count,
                          float *logits);

// The options of all the hands lie end to end, as do their unseen cards. `calls` holds each
// option's output of the network's `calls` layer, or -1 for a card.
EXPORT void spades_read_table(const Hand *hands, int count, int open, Activation *tables,
                              Activation *suits);
EXPORT void spades_read_options(const Hand *hands, int count, Activation *features, int8_t *suits,
                                int8_t *calls);
EXPORT int spades_read_unseen(const Hand *hands, int count, Activation *features, int8_t *cards,
                              int32_t *rows, bool *possible, int8_t *true_slots);
EXPORT void spades_read_standings(const Hand *hands, int count, float *features);

// Shuffles, deals, bids, plays and scores at random. Returns the first side's average score.
EXPORT int spades_play_randomly(const Standing *standing, int count);
