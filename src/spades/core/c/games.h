// Whole games side by side, for the batched learning environment. `spades.core.games` wraps these.
//
// They speak the environment's language: players are numbered clockwise from North, actions by
// their place in `spades.env.ACTIONS`, and a test holds each observation equal to `spades.env`'s.
#pragma once

#include "api.h"
#include "random.h"

enum { NAMED_CARDS = 54, NUMBERED_ACTIONS = 128, OBSERVED = 778 };

// What all the games of a batch share.
typedef struct {
    Standing opening;
    int32_t first_player;          // has chair 0 in the first hand
    uint8_t numbers[ACTION_CODES]; // the environment's number for each action
    Action codes[NUMBERED_ACTIONS];
} GameSetup;

// A hand, with what an observation needs and `Hand` does not keep.
typedef struct {
    Hand hand;
    Random random;
    Cards trick; // the cards of the trick under way
    Action said[CHAIRS];
    int8_t deck[DECK_SIZE];
} Game;

// What a step did to a game. Scores and winners are by player.
typedef struct {
    int32_t scores[CHAIRS];
    bool winners[CHAIRS];
    bool hand_ended, game_ended;
} GameStep;

EXPORT int spades_game_size(void);
EXPORT void spades_begin_games(const GameSetup *setup, Game *games, int count,
                               const uint64_t *seeds);

// Takes an action in each game, and deals on: a game that ends is followed by a new one.
// Returns `count`, or else the first game whose action is illegal, having changed nothing.
EXPORT int spades_step_games(const GameSetup *setup, Game *games, int count, const int64_t *actions,
                             GameStep *steps);

// What the player on turn in each game sees. `observations` and `masks` must be zeroed.
EXPORT void spades_observe_games(const GameSetup *setup, const Game *games, int count,
                                 int64_t *players, float *observations, bool *masks);

// The deck of one game's present hand, top card first.
EXPORT void spades_game_deck(const Game *games, int index, int8_t *deck);
