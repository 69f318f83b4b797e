#include "hand/steps.h"

#include <stddef.h>

#include "hand/legal.h"
#include "maths.h"

void clear_table(Hand *hand) {
    const Rules *rules = &hand->rules;
    __builtin_memset((char *)hand + offsetof(Hand, held), 0, sizeof *hand - offsetof(Hand, held));
    for (int chair = 0; chair < CHAIRS; chair++) {
        const bool is_dealt = rules->players > 2 && chair < rules->players;
        hand->bids[chair] = NO_BID;
        hand->counts[chair] = (int8_t)(is_dealt ? rules->hand_size : 0);
    }
    for (int suit = 0; suit < SUITS; suit++) {
        hand->opener[suit] = NOBODY;
    }
    hand->boston = NOBODY;
    hand->unplayed = rules->deck;
    hand->broken = (int8_t)(rules->spade_leads == LEAD_ANY_TIME);
}

void deal(Hand *hand, const int8_t *deck) {
    const int players = hand->rules.players;
    clear_table(hand);
    if (players == 2) {
        __builtin_memcpy(hand->stock, deck, sizeof hand->stock);
    } else {
        for (int chair = 0; chair < players; chair++) {
            for (int round = 0; round < hand->rules.hand_size; round++) {
                hand->held[chair] |= only(deck[round * players + chair]);
            }
        }
    }
    settle_turn(hand);
}

static void draw(Hand *hand, bool keep) {
    const Cards top = only(offered_card(hand));
    const Cards second = only(hand->stock[2 * hand->draws + 1]);
    hand->held[hand->turn] |= keep ? top : second;
    hand->discards[hand->turn] |= keep ? second : top;
    hand->counts[hand->turn]++;
    hand->draws++;
}

static void set_bid(Hand *hand, int share, int contract, int sure) {
    const int side = side_of(hand, hand->turn);
    hand->bids[hand->turn] = (int8_t)share;
    hand->contracts[side] = (int8_t)contract;
    hand->sure[side] = (int8_t)sure;
}

void record_bid(Hand *hand, int action) {
    const int chair = hand->turn;
    const int promised = hand->sure[side_of(hand, chair)];
    hand->blind[chair] = (int8_t)(action == BLIND_NIL || action == BLIND_BID);
    if (action == BLIND_BID) {
        const int contract = hand->rules.blind_bid;
        set_bid(hand, contract / 2, contract, contract);
        hand->bids[partner_of(chair)] = (int8_t)(contract - contract / 2);
    } else if (is_estimate(action)) {
        const int expected = expected_tricks(action);
        set_bid(hand, most(expected, 1), expected, sure_tricks(action));
    } else {
        const int number = action == BLIND_NIL ? NIL : action - FIRST_BID;
        const int contract = number != NIL && names_contract(hand) ? number : promised + number;
        set_bid(hand, own_share(hand, number), contract, contract);
    }
    hand->looked = false;
    while (hand->calls < hand->rules.players && hand->bids[hand->calls] != NO_BID) {
        hand->calls++;
    }
}

void record_pass(Hand *hand) {
    hand->counts[hand->turn]--;
    hand->counts[partner_of(hand->turn)]++;
    hand->passes++;
}

static void pass_card(Hand *hand, int card) {
    hand->held[hand->turn] &= ~only(card);
    hand->held[partner_of(hand->turn)] |= only(card);
    hand->passed[hand->turn] |= only(card);
    record_pass(hand);
}

static void lead(Hand *hand, int card) {
    const int suit = is_club_trick(hand) ? CLUB_SUIT : suit_of(card);
    hand->led = (int8_t)suit;
    hand->best = (int8_t)card;
    hand->winner = hand->turn;
    hand->rounds[suit]++;
    if (hand->opener[suit] == NOBODY) {
        hand->opener[suit] = hand->turn;
    }
    if (suit == TRUMP_SUIT && !hand->broken) {
        hand->lacks[hand->turn] |= ~TRUMPS;
        hand->broken = (int8_t)(hand->rules.spade_leads != LEAD_ONCE_BROKEN);
    }
}

static void follow(Hand *hand, int card) {
    const int chair = hand->turn;
    const int best_suit = suit_of(hand->best);
    // A club trick may have been opened by a chair with no clubs.
    const bool is_first_of_suit =
        suit_of(card) == hand->led && best_suit != hand->led && best_suit != TRUMP_SUIT;
    if (beats(card, hand->best) || is_first_of_suit) {
        hand->best = (int8_t)card;
        hand->winner = (int8_t)chair;
    } else if (suit_of(card) == best_suit && side_of(hand, hand->winner) != side_of(hand, chair) &&
               !is_club_trick(hand)) {
        hand->withheld[chair] |= above(hand->best);
    }
}

// Notes what a card shows about the chair that played it.
static void note_card(Hand *hand, int card) {
    const int chair = hand->turn;
    const int suit = suit_of(card);
    hand->played[chair] |= only(card);
    hand->latest[chair] = (hand->latest[chair] & ~whole_suit(suit)) | only(card);
    if (suit != hand->led) {
        hand->lacks[chair] |= whole_suit(hand->led);
        hand->thrown[chair] |= only(card);
        hand->broken = (int8_t)(hand->broken || suit == TRUMP_SUIT);
    }
    if (is_club_trick(hand) && suit == CLUB_SUIT) {
        hand->lacks[chair] |= below(card);
    } else if (is_club_trick(hand) && suit == TRUMP_SUIT) {
        hand->lacks[chair] |= ~TRUMPS;
    }
}

void play_card(Hand *hand, int card) {
    const int chair = hand->turn;
    hand->held[chair] &= ~only(card);
    hand->unplayed &= ~only(card);
    hand->counts[chair]--;
    if (hand->place) {
        follow(hand, card);
    } else {
        lead(hand, card);
    }
    note_card(hand, card);
    if (++hand->place < hand->rules.players) {
        hand->turn = (int8_t)(chair + 1 < hand->rules.players ? chair + 1 : 0);
        return;
    }
    hand->won[hand->winner]++;
    hand->place = 0;
    hand->turn = hand->winner;
    if (++hand->tricks == hand->rules.hand_size) {
        hand->phase = OVER;
    }
}

static int next_passer(const Hand *hand) {
    const Rules *rules = &hand->rules;
    int done = hand->passes;
    for (int chair = 0; rules->card_pass != NO_PASS && chair < CHAIRS; chair++) {
        const bool earned =
            hand->bids[chair] == NIL && (hand->blind[chair] || rules->card_pass == PASS_ON_ANY_NIL);
        if (earned && hand->bids[partner_of(chair)] != NIL) {
            if (done < 2 * rules->pass_size) {
                return done < rules->pass_size ? chair : partner_of(chair);
            }
            done -= 2 * rules->pass_size;
        }
    }
    return NOBODY;
}

static int first_leader(const Hand *hand) {
    for (int chair = 0; hand->rules.first_trick == LOWEST_CLUB_LEADS && chair < CHAIRS; chair++) {
        if (holds(hand->held[chair], lowest(hand->rules.deck))) {
            return chair;
        }
    }
    return 0;
}

void settle_turn(Hand *hand) {
    if (hand->thrown_in) {
        hand->phase = OVER;
    } else if (hand->rules.players == 2 && hand->draws < 2 * hand->rules.hand_size) {
        hand->turn = (int8_t)(hand->draws % 2);
        hand->phase = DRAW;
    } else if (hand->calls < hand->rules.players && !bids_itself(hand)) {
        hand->turn = hand->calls;
        const bool face_down = !hand->looked && (may_bid_blind_nil(hand) || may_bid_blind(hand));
        hand->phase = face_down ? BLIND : BID;
    } else {
        const int passer = next_passer(hand);
        hand->turn = (int8_t)(passer == NOBODY ? first_leader(hand) : passer);
        hand->phase = passer == NOBODY ? PLAY : PASS;
    }
}

void act(Hand *hand, int action) {
    if (hand->phase == PLAY) {
        play_card(hand, action);
        return;
    }
    if (hand->phase == DRAW) {
        draw(hand, action == KEEP);
    } else if (hand->phase == PASS) {
        pass_card(hand, action);
    } else if (action == LOOK) {
        hand->looked = true;
    } else if (action == THROW_IN) {
        hand->thrown_in = true;
    } else {
        record_bid(hand, action);
    }
    settle_turn(hand);
}
