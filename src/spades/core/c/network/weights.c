#include "network/weights.h"

#include <stddef.h>

static const float LARGEST_ODDS_WEIGHT = 1000;

static Layer next_layer(const char **at, int inputs, int outputs) {
    const Sum *biases = (const Sum *)*at;
    const Weight *weights = (const Weight *)(biases + outputs);
    *at = (const char *)(weights + (ptrdiff_t)inputs * outputs);
    return (Layer){inputs, outputs, biases, weights};
}

static Head next_head(const char **at, const WeightsHeader *file, int features) {
    Head head;
    head.item = next_layer(at, features, file->head_width);
    head.suit = next_layer(at, file->suit_width, file->head_width);
    head.position = next_layer(at, file->position_width, file->head_width);
    head.refine = next_layer(at, file->head_width, file->refined_width);
    head.out = next_layer(at, file->refined_width, LANES);
    return head;
}

Network open_weights(const WeightsHeader *file) {
    const char *at = (const char *)(file + 1);
    const int width = file->position_width;
    Network network;
    network.suit = next_layer(&at, SUIT_FEATURES, file->suit_width);
    network.table = next_layer(&at, TABLE_FEATURES, width);
    network.pools = next_layer(&at, POOLS * file->suit_width, width);
    network.inner = next_layer(&at, width, width);
    network.outer = next_layer(&at, width, width);
    network.policy = next_head(&at, file, OPTION_FEATURES);
    network.calls = next_layer(&at, width, CALL_OUTPUTS);
    network.belief = next_head(&at, file, UNSEEN_FEATURES);
    network.odds = (const Odds *)at;
    return network;
}

// Whether layers that add into the same sums stay in range on any inputs.
static bool are_safe(const Layer *layers, int count) {
    for (int output = 0; output < layers->outputs; output++) {
        int64_t reach = 1 << WEIGHT_BITS;
        for (const Layer *layer = layers; layer < layers + count; layer++) {
            reach += __builtin_llabs(layer->biases[output]);
            for (int input = 0; input < layer->inputs; input++) {
                const Weight weight = layer->weights[input * layer->outputs + output];
                reach += __builtin_llabs(weight) * LARGEST_ACTIVATION;
            }
        }
        if (reach > INT32_MAX) {
            return false;
        }
    }
    return true;
}

static bool is_safe_head(const Head *head) {
    const Layer first[] = {head->item, head->suit, head->position};
    return are_safe(first, COUNT(first)) && are_safe(&head->refine, 1) && are_safe(&head->out, 1);
}

static bool is_safe_network(const Network *network) {
    const Layer mixed[] = {network->table, network->pools, network->outer};
    bool safe = are_safe(mixed, COUNT(mixed)) && are_safe(&network->suit, 1) &&
                are_safe(&network->inner, 1) && are_safe(&network->calls, 1) &&
                is_safe_head(&network->policy) && is_safe_head(&network->belief);
    const float *odds = (const float *)network->odds;
    for (size_t i = 0; i < sizeof(Odds) / sizeof *odds; i++) {
        safe &= __builtin_fabsf(odds[i]) <= LARGEST_ODDS_WEIGHT; // and so not NaN
    }
    return safe;
}

static bool is_width(int width) { return width > 0 && width <= WIDEST_LAYER && width % LANES == 0; }

WeightsFault check_weights(const WeightsHeader *file, int size) {
    static const char MAGIC[] = "SpadesNN";
    if (size < (int)sizeof *file) {
        return NOT_WEIGHTS;
    }
    for (int i = 0; i < COUNT(file->magic); i++) {
        if (file->magic[i] != MAGIC[i]) {
            return NOT_WEIGHTS;
        }
    }
    if (file->version != WEIGHTS_VERSION) {
        return OTHER_VERSION;
    }
    if (!is_width(file->suit_width) || !is_width(file->position_width) ||
        !is_width(file->head_width) || !is_width(file->refined_width)) {
        return WRONG_SIZE;
    }
    const Network network = open_weights(file);
    if ((const char *)(network.odds + 1) - (const char *)file != size) {
        return WRONG_SIZE;
    }
    return is_safe_network(&network) ? WEIGHTS_GOOD : TOO_LARGE;
}
