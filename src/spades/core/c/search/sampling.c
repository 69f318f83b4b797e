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
// What an unread clue is taken to be worth. With 0 the very best deals would be kept; these keep
// nine in ten of them, and read a quarter fewer clues.
static const float GOOD_FIT_OF_BID = -0.8F;
static const float GOOD_FIT_OF_CARD = -0.2F;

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

// The log-chance that the network would have acted so with the cards of this deal.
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

static float remembered_fit(Evaluator *evaluator, Position *position, int index, const Hand *deal) {
    const int chair = position->clues[index].before.turn;
    Random mixer = {deal->discards[chair] + (uint64_t)index};
    mixer.state = random_bits(&mixer) ^ deal->held[chair];
    const uint64_t bits = random_bits(&mixer);
    const uint32_t hash = (uint32_t)(bits >> 32) | 1;
    Fit *fit = &position->fits[bits % FITS_KEPT];
    if (fit->hash != hash) {
        *fit = (Fit){hash, log_fit(evaluator, position, index, deal)};
    }
    return fit->log_chance;
}

static int best_of(const float *scores, int count) {
    int best = 0;
    float top = scores[0];
    for (int i = 1; i < count; i++) {
        best = scores[i] > top ? i : best;
        top = float_most(scores[i], top);
    }
    return best;
}

// Only the leading deal has its next clue read, so one that starts badly costs next to nothing.
static void keep_best(Evaluator *evaluator, Sampler *sampler, Position *position, int count,
                      Hand *deals) {
    for (int kept = 0; kept < count;) {
        const int best = best_of(sampler->scores, count * DRAWN_FOR_EACH_KEPT);
        const int clue = (int)sampler->clues_read[best]++;
        if (clue == position->clue_count) {
            deals[kept++] = sampler->drawn[best];
            sampler->scores[best] = RULED_OUT;
        } else {
            sampler->scores[best] +=
                remembered_fit(evaluator, position, clue, &sampler->drawn[best]) -
                (is_card(position->clues[clue].action) ? GOOD_FIT_OF_CARD : GOOD_FIT_OF_BID);
        }
    }
}

// Returns the log of how much the dealer favoured the deal.
static float draw_deal(Dealer *dealer, const Position *position, Random *random, Hand *deal) {
    const Layout layout = next_layout(dealer, random);
    *deal = position->known;
    lay_out(deal, &layout, random);
    return layout.log_weight;
}

void sample_deals(Evaluator *evaluator, Sampler *sampler, Position *position, Random *random,
                  bool likely, int count, Hand *deals) {
    start_dealer(&sampler->dealer, evaluator, &position->known);
    if (!likely || !position->clue_count) {
        for (int i = 0; i < count; i++) {
            draw_deal(&sampler->dealer, position, random, &deals[i]);
        }
        return;
    }
    for (int done = 0; done < count; done += KEPT_OF_LOT) {
        const int wanted = least(count - done, KEPT_OF_LOT);
        for (int i = 0; i < wanted * DRAWN_FOR_EACH_KEPT; i++) {
            const float favour = draw_deal(&sampler->dealer, position, random, &sampler->drawn[i]);
            sampler->scores[i] = random_gumbel(random) - COUNTED_TWICE * favour;
            sampler->clues_read[i] = 0;
        }
        keep_best(evaluator, sampler, position, wanted, &deals[done]);
    }
}
