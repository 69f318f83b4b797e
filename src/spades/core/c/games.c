#include "games.h"

#include "hand/legal.h"
#include "hand/scoring.h"
#include "hand/steps.h"

int spades_game_size(void) { return sizeof(Game); }

static void deal_next(Game *game) {
    shuffle(&game->random, game->deck, list_cards(game->hand.rules.deck, game->deck));
    deal(&game->hand, game->deck);
}

void spades_begin_games(const GameSetup *setup, Game *games, int count, const uint64_t *seeds) {
    for (int i = 0; i < count; i++) {
        games[i].random.state = seeds[i];
        games[i].trick = 0;
        set_standing(&games[i].hand, &setup->opening);
        deal_next(&games[i]);
    }
}

void spades_game_deck(const Game *games, int index, int8_t *deck) {
    __builtin_memcpy(deck, games[index].deck, DECK_SIZE);
}

static int player_in(const GameSetup *setup, const Hand *hand, int chair) {
    return (setup->first_player + hand->hands_played + chair) % hand->rules.players;
}

// The core takes a plain number for an estimate too, but the environment offers each bid once.
static bool is_offered(const Hand *hand, int action) {
    const bool gives_estimate = hand->rules.team_bidding && partner_bid(hand) == NO_BID;
    return is_legal(hand, action) &&
           !(gives_estimate && is_number(action) && action != FIRST_BID + NIL);
}

static GameStep step_game(const GameSetup *setup, Game *game, int action) {
    Hand *hand = &game->hand;
    if (hand->phase == PLAY) {
        game->trick = hand->place + 1 < hand->rules.players ? game->trick | only(action) : 0;
    } else if (hand->phase == BLIND || hand->phase == BID) {
        game->said[hand->turn] = (Action)action;
        if (action == BLIND_BID) {
            game->said[partner_of(hand->turn)] = BLIND_BID;
        }
    }
    act(hand, action);

    GameStep step = {.hand_ended = hand->phase == OVER};
    int player = player_in(setup, hand, 0);
    int winner = NOBODY;
    if (step.hand_ended) {
        score_hand(hand);
        winner = game_winner(hand);
    }
    for (int chair = 0; chair < hand->rules.players; chair++) {
        step.scores[player] = hand->scores[side_of(hand, chair)];
        step.winners[player] = side_of(hand, chair) == winner;
        player = player + 1 < hand->rules.players ? player + 1 : 0;
    }
    step.game_ended = winner != NOBODY;
    if (step.game_ended) {
        set_standing(hand, &setup->opening);
    } else if (step.hand_ended) {
        move_the_deal(hand);
    }
    if (step.hand_ended) {
        deal_next(game);
    }
    return step;
}

int spades_step_games(const GameSetup *setup, Game *games, int count, const int64_t *actions,
                      GameStep *steps) {
    for (int i = 0; i < count; i++) {
        const bool is_numbered = actions[i] >= 0 && actions[i] < NUMBERED_ACTIONS;
        if (!is_numbered || setup->codes[actions[i]] >= ACTION_CODES ||
            !is_offered(&games[i].hand, setup->codes[actions[i]])) {
            return i;
        }
    }
    for (int i = 0; i < count; i++) {
        steps[i] = step_game(setup, &games[i], setup->codes[actions[i]]);
    }
    return count;
}

// Each of these writes the next numbers of an observation, and returns the place after them.

static float *observe_cards(const GameSetup *setup, Cards cards, float *out) {
    for (; cards; cards = without_highest(cards)) {
        out[setup->numbers[highest(cards)]] = 1;
    }
    return out + NAMED_CARDS;
}

static float *observe_share(int part, int whole, float *out) {
    *out = (float)most(least(part, whole), -whole) / (float)whole;
    return out + 1;
}

static float *observe_flag(bool flag, float *out) {
    *out = flag;
    return out + 1;
}

static float *observe_bid(const Game *game, int chair, float *out) {
    const Hand *hand = &game->hand;
    const int said = chair < hand->calls ? game->said[chair] : LOOK;
    const int number = is_number(said) ? said - FIRST_BID : 0;
    out = observe_flag(said != LOOK, out);
    out = observe_flag(said == FIRST_BID + NIL, out);
    out = observe_flag(said == BLIND_NIL, out);
    out = observe_flag(said == BLIND_BID, out);
    out = observe_share(is_estimate(said) ? sure_tricks(said) : number, hand->rules.hand_size, out);
    return observe_share(is_estimate(said) ? possibles(said) : 0, POSSIBLES - 1, out);
}

static float *observe_chair(const GameSetup *setup, const Game *game, int chair, float *out) {
    const Hand *hand = &game->hand;
    const int side = side_of(hand, chair);
    out = observe_cards(setup, hand->played[chair] & ~game->trick, out);
    out = observe_cards(setup, hand->played[chair] & game->trick, out);
    for (int suit = 0; suit < SUITS; suit++) {
        out = observe_flag(!(whole_suit(suit) & ~hand->lacks[chair]), out);
    }
    out = observe_flag(chair == hand->rules.players - 1, out);
    out = observe_flag(chair == hand->turn, out);
    out = observe_bid(game, chair, out);
    out = observe_share(hand->won[chair], hand->rules.hand_size, out);
    out = observe_share(hand->sure[side], hand->rules.hand_size, out);
    out = observe_share(hand->scores[side], 2 * hand->rules.target, out);
    out = observe_share(hand->bags[side], 10, out);
    return observe_flag(hand->sets[side], out);
}

static void observe_game(const GameSetup *setup, const Game *game, float *out) {
    const Hand *hand = &game->hand;
    const int turn = hand->turn;
    out = observe_cards(setup, own_cards(hand), out);
    out = observe_cards(setup, hand->passed[turn], out);
    out = observe_cards(setup, has_partners(hand) ? hand->passed[partner_of(turn)] : 0, out);
    out = observe_cards(setup, hand->discards[turn], out);
    out = observe_cards(setup, hand->phase == DRAW ? only(offered_card(hand)) : 0, out);
    out[hand->phase] = 1;
    out += OVER + 1;
    // Where spades may always be led, the core has them broken before any is played.
    out = observe_flag(hand->broken && (hand->rules.deck & ~hand->unplayed & TRUMPS), out);
    out = observe_share(hand->hands_played + 1, hand->rules.hand_limit, out);
    for (int chair = turn; chair < turn + hand->rules.players; chair++) {
        const int past_last = chair - hand->rules.players;
        out = observe_chair(setup, game, past_last < 0 ? chair : past_last, out);
    }
}

static void mark_offered(const GameSetup *setup, const Hand *hand, bool *mask) {
    if (hand->phase == PLAY || hand->phase == PASS) {
        for (Cards cards = legal_cards(hand); cards; cards = without_highest(cards)) {
            mask[setup->numbers[highest(cards)]] = true;
        }
        return;
    }
    for (int number = NAMED_CARDS; number < NUMBERED_ACTIONS; number++) {
        mask[number] = is_offered(hand, setup->codes[number]);
    }
}

void spades_observe_games(const GameSetup *setup, const Game *games, int count, int64_t *players,
                          float *observations, bool *masks) {
    for (const Game *game = games; game < games + count; game++) {
        *players++ = player_in(setup, &game->hand, game->hand.turn);
        observe_game(setup, game, observations);
        mark_offered(setup, &game->hand, masks);
        observations += OBSERVED;
        masks += NUMBERED_ACTIONS;
    }
}
