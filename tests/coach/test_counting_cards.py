from random import Random

from spades import Card, Seat, Suit
from spades.coach.counting_cards import can_claim, track
from tests.coach.positions import played_states
from tests.support import random_action, random_rules, view_of


def test_whoever_may_claim_takes_every_trick_left_however_the_cards_are_played():
    rng, claims = Random(1), 0
    for _ in range(60):
        for hand in played_states(random_rules(rng), rng):
            seat = hand.progress.turn
            if seat and can_claim(hand.view(seat)):
                claims += 1
                expected = hand.progress.taken[seat] + len(hand.cards_of(seat))
                for _ in range(3):
                    end = hand
                    while end.progress.turn:
                        end = end.act(random_action(end.view(end.progress.turn), rng))
                    assert end.progress.taken[seat] == expected
    assert claims >= 10


def test_a_claim_is_not_offered_where_only_the_hidden_cards_make_it_safe():
    assert can_claim(view_of("AKQJT98765432...", "13 1 1 1"))
    # The one spade out is East's, who must follow to the ace. South cannot know that.
    assert not can_claim(view_of("AKQJT9876543.A..", "13 1 1 1", E="2.2.."))


def test_the_tracker_shows_fallen_cards_and_voids():
    view = view_of("2.A2..", "3 3 3 3 HA S3 H3 H4", W="AKQJT9876543..2.", N=".3..", E=".4..")
    hearts = next(suit for suit in track(view) if suit.suit is Suit.HEARTS)
    assert hearts.fallen == (Card.HA, Card.H4, Card.H3)
    assert hearts.voids == (Seat.WEST,)
    assert Card.HK in hearts.unseen or Card.HK in view.cards
    assert Card.H2 not in hearts.unseen
