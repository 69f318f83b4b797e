#include "search/dealer.h"

enum {
    ANY_NUMBER = -1,
    SWAPS_PER_CARD = 4,
    FIRST_SWEEPS = 4,
    MOST_SWEEPS = 1000,
    BALANCING_ROUNDS = 8,
    PICK_BITS = 16
};

// The chain may pass through deals that break what is known, so it needs no valid start.
static const float IMPOSSIBLE = 1e-9F;
static const float UNLIKELY = 1e-4F;
static const float MISCOUNT = 0.02F;
// Added to each belief, because people do not play as the network would.
static const float OPEN_MIND = 0.03F;

static int room_at(const Hand *hand, int slot) {
    if (slot) {
        const int chair = chair_at(hand, slot);
        return chair == NOBODY ? 0 : hand->counts[chair];
    }
    int room = count_of(unseen_cards(hand));
    for (int chair = 0; chair < hand->rules.players; chair++) {
        room -= chair == hand->turn ? 0 : hand->counts[chair];
    }
    return room;
}

bool could_hold(const Hand *hand, int slot, int card) {
    if (holds(hand->passed[hand->turn], card)) {
        return slot == ACROSS;
    }
    return room_at(hand, slot) && (!slot || !holds(hand->lacks[chair_at(hand, slot)], card));
}

static int trumps_owed(const Hand *hand, int slot) {
    const int chair = chair_at(hand, slot);
    if (!slot || chair == NOBODY || hand->passes) {
        return ANY_NUMBER;
    }
    const int bid = hand->bids[chair];
    const bool is_count =
        hand->rules.bidding == MIRROR ? bid >= NIL : hand->rules.bidding == WHIZ && bid > NIL;
    return is_count ? bid - count_of(hand->played[chair] & TRUMPS) : ANY_NUMBER;
}

static void guess_weights(Dealer *dealer, Evaluator *evaluator, const Hand *known) {
    belief_logits(evaluator, known, dealer->cards, dealer->count, dealer->weights);
    for (int i = 0; i < dealer->count; i++) {
        float *weights = dealer->weights[i];
        for (int slot = 0; slot < SLOTS; slot++) {
            weights[slot] = could_hold(known, slot, dealer->cards[i]) ? weights[slot] : RULED_OUT;
        }
        softmax(weights, SLOTS);
        for (int slot = 0; slot < SLOTS; slot++) {
            weights[slot] =
                could_hold(known, slot, dealer->cards[i]) ? weights[slot] + OPEN_MIND : 0;
        }
    }
}

// The guesses are made card by card. Scaling makes them add up to each hand's size.
static void balance_weights(Dealer *dealer, const Hand *known) {
    float scales[SLOTS];
    for (int slot = 0; slot < SLOTS; slot++) {
        float total = IMPOSSIBLE;
        for (int i = 0; i < dealer->count; i++) {
            total += dealer->weights[i][slot];
        }
        scales[slot] = (float)room_at(known, slot) / total;
    }
    for (int i = 0; i < dealer->count; i++) {
        float total = IMPOSSIBLE;
        for (int slot = 0; slot < SLOTS; slot++) {
            total += dealer->weights[i][slot] *= scales[slot];
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            dealer->weights[i][slot] /= total;
        }
    }
}

void start_dealer(Dealer *dealer, Evaluator *evaluator, const Hand *known) {
    dealer->count = list_cards(unseen_cards(known), dealer->cards);
    guess_weights(dealer, evaluator, known);
    for (int round = 0; round < BALANCING_ROUNDS; round++) {
        balance_weights(dealer, known);
    }
    int placed = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        dealer->trumps_owed[slot] = (int8_t)trumps_owed(known, slot);
        for (int room = room_at(known, slot); room > 0; room--) {
            dealer->slots[placed++] = (int8_t)slot;
        }
        for (int i = 0; i < dealer->count; i++) {
            float *weight = &dealer->weights[i][slot];
            *weight = could_hold(known, slot, dealer->cards[i]) ? float_most(*weight, UNLIKELY)
                                                                : IMPOSSIBLE;
            dealer->log_weights[i][slot] = logarithm(*weight);
        }
    }
    Random random = {0};
    for (int sweep = 0; sweep < FIRST_SWEEPS; sweep++) {
        next_layout(dealer, &random);
    }
}

// The factor on a swap's odds when a slot that owes trumps gains `change` of them.
static float trump_factor(const Dealer *dealer, const int *trumps, int slot, int change) {
    const int owed = dealer->trumps_owed[slot];
    if (owed == ANY_NUMBER || !change) {
        return 1;
    }
    return distance(trumps[slot] + change, owed) > distance(trumps[slot], owed) ? MISCOUNT
                                                                                : 1 / MISCOUNT;
}

static int is_trump(const Dealer *dealer, int i) { return suit_of(dealer->cards[i]) == TRUMP_SUIT; }

static void try_swap(Dealer *dealer, int *trumps, uint64_t bits) {
    const int one = scale_bits(bits, PICK_BITS, dealer->count);
    const int other = scale_bits(bits >> PICK_BITS, PICK_BITS, dealer->count);
    const int here = dealer->slots[one];
    const int there = dealer->slots[other];
    const int moved = is_trump(dealer, one) - is_trump(dealer, other);
    const float before = dealer->weights[one][here] * dealer->weights[other][there];
    const float after = dealer->weights[one][there] * dealer->weights[other][here] *
                        trump_factor(dealer, trumps, here, -moved) *
                        trump_factor(dealer, trumps, there, moved);
    // Arithmetic in place of a branch, which would be a coin toss for the processor.
    const int swaps = fraction_of_bits(bits) * before < after;
    dealer->slots[one] = (int8_t)(here + swaps * (there - here));
    dealer->slots[other] = (int8_t)(there + swaps * (here - there));
    trumps[here] -= swaps * moved;
    trumps[there] += swaps * moved;
}

// Tries some swaps, and returns whether the deal now fits all that is known.
static bool sweep(Dealer *dealer, Random *random) {
    int trumps[SLOTS] = {0};
    for (int i = 0; i < dealer->count; i++) {
        trumps[dealer->slots[i]] += is_trump(dealer, i);
    }
    for (int swap = 0; swap < SWAPS_PER_CARD * dealer->count; swap++) {
        try_swap(dealer, trumps, random_bits(random));
    }
    bool fits = true;
    for (int slot = 0; slot < SLOTS; slot++) {
        fits &=
            dealer->trumps_owed[slot] == ANY_NUMBER || dealer->trumps_owed[slot] == trumps[slot];
    }
    for (int i = 0; i < dealer->count; i++) {
        fits &= dealer->weights[i][dealer->slots[i]] > IMPOSSIBLE;
    }
    return fits;
}

Layout next_layout(Dealer *dealer, Random *random) {
    for (int tries = 0; tries < MOST_SWEEPS && !sweep(dealer, random); tries++) {
    }
    Layout layout = {0};
    for (int i = 0; i < dealer->count; i++) {
        layout.slots[dealer->slots[i]] |= only(dealer->cards[i]);
        layout.log_weight += dealer->log_weights[i][dealer->slots[i]];
    }
    return layout;
}

// Splits the cards in neither hand between the stock and the opponent's discards.
static void stack_stock(Hand *hand, Cards elsewhere, Random *random) {
    int8_t cards[DECK_SIZE];
    const int count = list_cards(elsewhere, cards);
    int place = 2 * hand->draws + (hand->phase == DRAW);
    shuffle(random, cards, count);
    for (int i = 0; i < count; i++) {
        if (place < DECK_SIZE) {
            hand->stock[place++] = cards[i];
        } else {
            hand->discards[1 - hand->turn] |= only(cards[i]);
        }
    }
}

void lay_out(Hand *hand, const Layout *layout, Random *random) {
    for (int slot = LEFT; slot < SLOTS; slot++) {
        if (chair_at(hand, slot) != NOBODY) {
            hand->held[chair_at(hand, slot)] = layout->slots[slot];
        }
    }
    if (hand->phase == BLIND) {
        hand->held[hand->turn] = layout->slots[0];
    } else if (hand->rules.players == 2) {
        stack_stock(hand, layout->slots[0], random);
    }
}
