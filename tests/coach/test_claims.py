from dataclasses import replace
from itertools import permutations
from random import Random

from spades import CLASSIC, Card, Phase
from spades.coach.claims import can_claim, claiming_order
from tests.coach.positions import played_states, with_unseen_cards_moved
from tests.support import random_action, random_rules, view_of


def always_wins(hand, seat, order):
    """Whether the seat takes every trick with these cards, against every play of the others."""
    if not (turn := hand.progress.turn):
        return True
    legal, before = hand.view(turn).legal_actions, len(hand.progress.tricks)
    if turn is seat and order[0] not in legal:
        return False
    return all(
        all(trick.winner is seat for trick in after.progress.tricks[before:])
        and always_wins(after, seat, order[turn is seat :])
        for after in map(hand.act, order[:1] if turn is seat else legal)
    )


def test_whoever_may_claim_takes_every_trick_left_however_the_others_play():
    rng, claims = Random(1), 0
    for _ in range(60):
        for hand in played_states(random_rules(rng), rng):
            seat = hand.progress.turn
            if seat and (order := claiming_order(hand.view(seat))):
                claims += 1
                expected = hand.progress.taken[seat] + len(hand.cards_of(seat))
                for _ in range(3):
                    end, cards = hand, iter(order)
                    while turn := end.progress.turn:
                        other = random_action(end.view(turn), rng)
                        end = end.act(next(cards) if turn is seat else other)
                    assert end.progress.taken[seat] == expected
                assert len(order) > 3 or always_wins(hand, seat, order)
    assert claims >= 10


def test_with_two_cards_left_a_claim_is_refused_only_where_some_lie_of_the_cards_beats_it():
    rng, refused = Random(2), 0

    def lies(hand, seat):
        pack, voids = hand.progress.rules.pack, hand.progress.voids
        for moved in (with_unseen_cards_moved(hand, seat, rng) for _ in range(3000)):
            if not any(pack.in_suit(moved.cards_of(s), x) for s in voids for x in voids[s]):
                yield moved

    for _ in range(25):
        for hand in played_states(random_rules(rng, table="partners"), rng):
            seat = hand.progress.turn
            cards = hand.cards_of(seat) if hand.progress.phase is Phase.PLAY else ()
            if len(cards) == 2 and not can_claim(hand.view(seat)):
                for order in permutations(cards):
                    refused += always_wins(hand, seat, order)
                    assert any(not always_wins(lie, seat, order) for lie in lies(hand, seat))
    assert refused


def test_a_claim_is_not_offered_where_only_the_hidden_cards_make_it_safe():
    assert can_claim(view_of("AKQJT98765432...", "13 1 1 1"))
    # The one spade out is East's, who must follow to the ace. South may not lead spades to draw it.
    assert not can_claim(view_of("AKQJT9876543.A..", "13 1 1 1", E="2.2.."))


def test_a_claim_draws_trumps_before_it_cashes_a_side_suit():
    rules = replace(CLASSIC, spade_leads="any-time")
    order = claiming_order(view_of("AKQJT9876532.A..", "13 1 1 1", rules, E="4.2.."))
    assert (order[0], order[-1]) == (Card.SA, Card.HA)
