from spades import Card, Seat, Suit
from spades.coach.counting_cards import track
from tests.support import view_of


def test_the_tracker_shows_fallen_cards_and_voids():
    view = view_of("2.A2..", "3 3 3 3 HA S3 H3 H4", W="AKQJT9876543..2.", N=".3..", E=".4..")
    hearts = next(suit for suit in track(view) if suit.suit is Suit.HEARTS)
    assert hearts.fallen == (Card.HA, Card.H4, Card.H3)
    assert hearts.voids == (Seat.WEST,)
    assert Card.HK in hearts.unseen or Card.HK in view.cards
    assert Card.H2 not in hearts.unseen
