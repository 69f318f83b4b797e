#include "batch.h"

#include "hand/habits.h"
#include "hand/legal.h"
#include "hand/scoring.h"
#include "hand/steps.h"

void spades_start_game(const Standing *standing, Hand *hand) { set_standing(hand, standing); }

void spades_known_hand(const Position *position, Hand *hand) { *hand = position->known; }

void spades_summarise(const Hand *hands, int count, Summary *summaries) {
    for (const Hand *hand = hands; hand < hands + count; hand++, summaries++) {
        *summaries = (Summary){.hands_played = hand->hands_played,
                               .phase = hand->phase,
                               .turn = hand->turn,
                               .players = hand->rules.players,
                               .sides = hand->rules.sides};
        for (int i = 0; i < CHAIRS; i++) {
            summaries->held[i] = hand->held[i];
            summaries->scores[i] = hand->scores[i];
            summaries->bags[i] = hand->bags[i];
            summaries->chances[i] = hand->chances[i];
            summaries->bids[i] = hand->bids[i];
            summaries->won[i] = hand->won[i];
            summaries->slot_chairs[i] = (int8_t)chair_at(hand, i);
        }
    }
}

void spades_deal(const WeightsHeader *file, Hand *hands, int count, const int8_t *decks) {
    const Odds *odds = open_weights(file).odds;
    for (Hand *hand = hands; hand < hands + count; hand++, decks += DECK_SIZE) {
        int8_t cards[DECK_SIZE];
        int8_t deck[DECK_SIZE];
        const int size = list_cards(hand->rules.deck, cards);
        int dealt = 0;
        for (int i = 0; i < DECK_SIZE; i++) {
            if (decks[i] < size) {
                deck[dealt++] = cards[decks[i]];
            }
        }
        estimate_chances(odds, hand, hand->chances);
        deal(hand, deck);
    }
}

void spades_legal(const Hand *hands, int count, bool *legal) {
    for (const Hand *hand = hands; hand < hands + count; hand++) {
        for (int action = 0; action < ACTION_CODES; action++) {
            *legal++ = is_legal(hand, action);
        }
    }
}

static void take_forced(Hand *hand) {
    for (Options only = usual_options(hand); only.count == 1; only = usual_options(hand)) {
        act(hand, only.actions[0]);
    }
}

void spades_act(Hand *hands, int count, const Action *actions, int then_forced) {
    for (int i = 0; i < count; i++) {
        if (actions[i] != NO_ACTION) {
            act(&hands[i], actions[i]);
        }
        if (then_forced) {
            take_forced(&hands[i]);
        }
    }
}

void spades_close(const WeightsHeader *file, Hand *hands, int count, Outcome *outcomes) {
    const Odds *odds = open_weights(file).odds;
    for (int i = 0; i < count; i++) {
        outcomes[i] = close_hand(odds, &hands[i]);
    }
}

void spades_options(const Hand *hands, int count, Action *actions) {
    for (const Hand *hand = hands; hand < hands + count; hand++) {
        const Options options = usual_options(hand);
        for (int i = 0; i < MOST_OPTIONS; i++) {
            *actions++ = i < options.count ? options.actions[i] : NO_ACTION;
        }
    }
}

void spades_logits(const WeightsHeader *file, Workspace *work, const Hand *hands, int count,
                   float *logits) {
    Evaluator *evaluator = evaluator_in(work, file);
    for (const Hand *hand = hands; hand < hands + count; hand++, logits += MOST_OPTIONS) {
        const Options options = usual_options(hand);
        policy_logits(evaluator, 0, hand, &options, logits);
        for (int i = options.count; i < MOST_OPTIONS; i++) {
            logits[i] = RULED_OUT;
        }
    }
}

void spades_read_table(const Hand *hands, int count, int open, Activation *tables,
                       Activation *suits) {
    for (const Hand *hand = hands; hand < hands + count; hand++, tables += TABLE_FEATURES) {
        table_features(hand, tables);
        for (int suit = 0; suit < SUITS; suit++) {
            if (open) {
                open_suit_features(hand, suit, suits);
            } else {
                suit_features(hand, suit, suits);
            }
            suits += open ? OPEN_SUIT_FEATURES : SUIT_FEATURES;
        }
    }
}

void spades_read_options(const Hand *hands, int count, Activation *features, int8_t *suits,
                         int8_t *calls) {
    for (const Hand *hand = hands; hand < hands + count; hand++) {
        const Options options = usual_options(hand);
        for (int i = 0; i < options.count; i++, features += OPTION_FEATURES) {
            const int action = options.actions[i];
            *suits++ = (int8_t)option_features(hand, action, features);
            *calls++ = (int8_t)(is_card(action) ? -1 : call_output(hand, action));
        }
    }
}

static int8_t true_slot(const Hand *hand, int card) {
    for (int slot = LEFT; slot < SLOTS; slot++) {
        if (chair_at(hand, slot) != NOBODY && holds(hand->held[chair_at(hand, slot)], card)) {
            return (int8_t)slot;
        }
    }
    return 0;
}

int spades_read_unseen(const Hand *hands, int count, Activation *features, int8_t *cards,
                       int32_t *rows, bool *possible, int8_t *true_slots) {
    int total = 0;
    for (int row = 0; row < count; row++) {
        const Hand *hand = &hands[row];
        const int end = total + list_cards(unseen_cards(hand), cards + total);
        for (; total < end; total++, features += UNSEEN_FEATURES) {
            unseen_features(hand, cards[total], features);
            rows[total] = row;
            true_slots[total] = true_slot(hand, cards[total]);
            for (int slot = 0; slot < SLOTS; slot++) {
                *possible++ = could_hold(hand, slot, cards[total]);
            }
        }
    }
    return total;
}

void spades_read_standings(const Hand *hands, int count, float *features) {
    for (const Hand *hand = hands; hand < hands + count; hand++) {
        for (int side = 0; side < CHAIRS; side++, features += STANDING_FEATURES) {
            if (side < hand->rules.sides) {
                standing_features(hand, side, rival_of(hand, side), features);
            }
        }
    }
}

static int any_bit(Random *random, uint64_t mask) {
    for (int skipped = random_below(random, count_of(mask)); skipped > 0; skipped--) {
        mask = without_highest(mask);
    }
    return highest(mask);
}

static int random_action(const Hand *hand, Random *random) {
    switch (hand->phase) {
    case DRAW:
        return KEEP;
    case BLIND:
        return LOOK;
    case BID:
        return FIRST_BID + any_bit(random, legal_numbers(hand));
    default:
        return any_bit(random, legal_cards(hand));
    }
}

int spades_play_randomly(const Standing *standing, int count) {
    Random random = {0};
    int8_t deck[DECK_SIZE];
    const int size = list_cards(standing->rules.deck, deck);
    int64_t points = 0;
    for (int i = 0; i < count; i++) {
        Hand hand;
        set_standing(&hand, standing);
        shuffle(&random, deck, size);
        deal(&hand, deck);
        while (hand.phase != OVER) {
            act(&hand, random_action(&hand, &random));
        }
        score_hand(&hand);
        points += hand.scores[0];
    }
    return (int)(points / most(count, 1));
}
