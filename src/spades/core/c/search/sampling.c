#include "search/sampling.h"

#include "hand/habits.h"

// People do not choose as the network would, so no action rules a deal out.
static const float WILD_BID = 0.01F;
static const float WILD_CARD = 0.2F;
static const float TRUST_IN_CARDS = 0.6F;
// How much less likely a bid is for each trick that it lies from the network's.
static const float MISCOUNTED_TRICK = 0.2F;
// The share of the dealer's own weight that is taken back, as it drew on the same actions.
static const float COUNTED_TWICE = 0.6F;

static float log_chance_of_bid(const Options *options, const float *policy, int bid) {
    float chance = 0;
    for (int i = 0; i < options->count; i++) {
        float share =
            (options->actions[i] == FIRST_BID + NIL) == (bid == FIRST_BID + NIL) ? policy[i] : 0;
        for (int miss = distance(options->actions[i], bid); miss > 0; miss--) {
            share *= MISCOUNTED_TRICK;
        }
        chance += share;
    }
    return logarithm((1 - WILD_BID) * chance + WILD_BID);
}

static float log_chance_of_card(const Options *options, const float *policy, Cards run) {
    float chance = 0;
    for (int i = 0; i < options->count; i++) {
        chance += holds(run, options->actions[i]) ? policy[i] : 0;
    }
    return TRUST_IN_CARDS * logarithm((1 - WILD_CARD) * chance + WILD_CARD / (float)options->count);
}

// The log-chance that the network would have acted so with the cards of this deal. Never above 0.
static float log_fit(Evaluator *evaluator, const Position *position, int index, const Hand *deal) {
    const Clue *clue = &position->clues[index];
    const int chair = clue->before.turn;
    Hand then = clue->before;
    then.held[chair] = deal->held[chair] | (deal->played[chair] & then.unplayed);
    then.discards[chair] = deal->discards[chair];
    __builtin_memcpy(then.chances, deal->chances, sizeof then.chances);
    const Options options = usual_options(&then);
    if (options.count < 2) {
        return 0;
    }
    float policy[MOST_OPTIONS];
    policy_logits(evaluator, CHAIRS + index, &then, &options, policy);
    softmax(policy, options.count);
    return is_card(clue->action)
               ? log_chance_of_card(&options, policy, touching(&then, clue->action))
               : log_chance_of_bid(&options, policy, clue->action);
}

static Deal *worst_of(Deal *deals, int count) {
    Deal *worst = deals;
    for (int i = 1; i < count; i++) {
        worst = deals[i].score < worst->score ? &deals[i] : worst;
    }
    return worst;
}

void sample_deals(Evaluator *evaluator, Dealer *dealer, const Position *position, Random *random,
                  int drawn, int count, Deal *deals) {
    const int clues = drawn > count ? position->clue_count : 0;
    Deal *worst = deals;
    start_dealer(dealer, evaluator, &position->known);
    for (int i = 0; i < (clues ? drawn : count); i++) {
        const Layout layout = next_layout(dealer, random);
        Deal deal = {position->known, random_gumbel(random) - COUNTED_TWICE * layout.log_weight};
        lay_out(&deal.hand, &layout, random);
        // Clues only lower a score, so a deal that has fallen behind needs no more of them.
        for (int clue = 0; clue < clues && (i < count || deal.score > worst->score); clue++) {
            deal.score += log_fit(evaluator, position, clue, &deal.hand);
        }
        if (i < count) {
            deals[i] = deal;
            worst = deal.score < worst->score ? &deals[i] : worst;
        } else if (deal.score > worst->score) {
            *worst = deal;
            worst = worst_of(deals, count);
        }
    }
}
