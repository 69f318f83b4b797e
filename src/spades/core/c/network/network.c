#include "network/network.h"

#include <stddef.h>

void start_evaluator(Evaluator *evaluator, const WeightsHeader *file) {
    const Network *network = &evaluator->network;
    evaluator->network = open_weights(file);
    for (Recent *recent = evaluator->recent; recent < evaluator->recent + RECENT_POSITIONS;
         recent++) {
        __builtin_memset(recent->table, 0, sizeof recent->table);
        __builtin_memset(recent->pools, 0, (size_t)network->pools.inputs * sizeof(Activation));
        __builtin_memcpy(recent->mixed, network->table.biases,
                         (size_t)network->table.outputs * sizeof(Sum));
        for (int suit = 0; suit < SUITS; suit++) {
            recent->suits[suit][LED_FEATURE] = -1; // as in no real row
        }
    }
}

static void apply(Evaluator *evaluator, const Layer *layer, const Activation *inputs,
                  const Sum *start, Sum *sums) {
    Sparse nonzero = {evaluator->places, evaluator->values, 0};
    find_nonzero(inputs, layer->inputs, &nonzero);
    multiply_add(layer, &nonzero, start, sums);
    evaluator->multiply_adds += (uint64_t)nonzero.count * (uint64_t)layer->outputs;
}

// A layer with its biases and a ReLU. `out` may be `inputs`.
static void forward(Evaluator *evaluator, const Layer *layer, const Activation *inputs,
                    Activation *out) {
    apply(evaluator, layer, inputs, layer->biases, evaluator->sums);
    activate(evaluator->sums, layer->outputs, out);
}

// Remembers new inputs, leaves their differences in their place, and says whether there are any.
static bool take_differences(Activation *restrict inputs, Activation *restrict last, int count) {
    Activation any = 0;
    for (int i = 0; i < count; i++) {
        const Activation difference = (Activation)(inputs[i] - last[i]);
        last[i] = inputs[i];
        inputs[i] = difference;
        any = (Activation)(any | difference);
    }
    return any;
}

// `restrict` lets the compiler use vectors.
static void add_biases(Sum *restrict sums, const Sum *restrict biases, int count) {
    for (int i = 0; i < count; i++) {
        sums[i] += biases[i];
    }
}

// Trumps, the side suits summed so that their order cannot matter, and the suit led.
static void pool_suits(const Recent *recent, const Hand *hand, int width,
                       Activation *restrict out) {
    const Activation(*suits)[WIDEST_LAYER] = recent->suit_vectors;
    const Activation *led = suits[hand->place ? hand->led : 0];
    const Activation keep_led = hand->place ? -1 : 0;
    for (int i = 0; i < width; i++) {
        const Activation sides = (Activation)(suits[1][i] + suits[2][i] + suits[3][i]);
        out[i] = suits[TRUMP_SUIT][i];
        out[width + i] = (Activation)least(sides, LARGEST_ACTIVATION);
        out[2 * width + i] = (Activation)(led[i] & keep_led);
    }
}

// Reads each suit with the same weights, and mixes them with the table into `position`.
static void run_trunk(Evaluator *evaluator, Recent *recent, const Hand *hand) {
    const Network *network = &evaluator->network;
    Activation *hidden = evaluator->hidden;
    for (int suit = 0; suit < SUITS; suit++) {
        suit_features(hand, suit, hidden);
        if (take_differences(hidden, recent->suits[suit], SUIT_FEATURES)) {
            forward(evaluator, &network->suit, recent->suits[suit], recent->suit_vectors[suit]);
        }
    }
    table_features(hand, hidden);
    take_differences(hidden, recent->table, TABLE_FEATURES);
    apply(evaluator, &network->table, hidden, recent->mixed, recent->mixed);
    pool_suits(recent, hand, network->suit.outputs, hidden);
    take_differences(hidden, recent->pools, network->pools.inputs);
    apply(evaluator, &network->pools, hidden, recent->mixed, recent->mixed);

    activate(recent->mixed, network->table.outputs, hidden);
    forward(evaluator, &network->inner, hidden, hidden);
    apply(evaluator, &network->outer, hidden, recent->mixed, evaluator->sums);
    add_biases(evaluator->sums, network->outer.biases, network->outer.outputs);
    activate(evaluator->sums, network->outer.outputs, evaluator->position);
    evaluator->positions++;
}

// A head at work on one position. A suit's context is worked out when an item first needs it.
typedef struct {
    const Head *head;
    const Recent *recent;
    bool has_context[SUITS];
} Scorer;

static Scorer start_head(Evaluator *evaluator, const Head *head, Recent *recent, const Hand *hand) {
    run_trunk(evaluator, recent, hand);
    apply(evaluator, &head->position, evaluator->position, head->item.biases,
          evaluator->position_context);
    return (Scorer){head, recent, {false}};
}

// Scores the item whose features are in `hidden`.
static const Sum *score_item(Evaluator *evaluator, Scorer *scorer, int suit) {
    const Head *head = scorer->head;
    Activation *hidden = evaluator->hidden;
    Sum *context = evaluator->suit_contexts[suit];
    if (!scorer->has_context[suit]) {
        scorer->has_context[suit] = true;
        apply(evaluator, &head->suit, scorer->recent->suit_vectors[suit],
              evaluator->position_context, context);
    }
    apply(evaluator, &head->item, hidden, context, evaluator->sums);
    activate(evaluator->sums, head->item.outputs, hidden);
    forward(evaluator, &head->refine, hidden, hidden);
    apply(evaluator, &head->out, hidden, head->out.biases, evaluator->sums);
    return evaluator->sums;
}

static float as_float(Sum sum) { return (float)sum / SUM_ONE; }

void policy_logits(Evaluator *evaluator, int recent, const Hand *hand, const Options *options,
                   float *logits) {
    const Network *network = &evaluator->network;
    Scorer scorer = start_head(evaluator, &network->policy, &evaluator->recent[recent], hand);
    for (int i = 0; i < options->count; i++) {
        const int suit = option_features(hand, options->actions[i], evaluator->hidden);
        logits[i] = as_float(*score_item(evaluator, &scorer, suit));
    }
    if (!is_card(options->actions[0])) {
        apply(evaluator, &network->calls, evaluator->position, network->calls.biases,
              evaluator->sums);
        for (int i = 0; i < options->count; i++) {
            logits[i] += as_float(evaluator->sums[call_output(hand, options->actions[i])]);
        }
    }
}

void belief_logits(Evaluator *evaluator, const Hand *hand, const int8_t *cards, int count,
                   float (*logits)[SLOTS]) {
    Scorer scorer = start_head(evaluator, &evaluator->network.belief, evaluator->recent, hand);
    for (int i = 0; i < count; i++) {
        unseen_features(hand, cards[i], evaluator->hidden);
        const Sum *scores = score_item(evaluator, &scorer, suit_of(cards[i]));
        for (int slot = 0; slot < SLOTS; slot++) {
            logits[i][slot] = as_float(scores[slot]);
        }
    }
}
