"""The cards that a partner would not expect. South plays last to the second trick."""

import pytest

from spades import Card
from spades.bots.etiquette import best_duck, unexpected_cards
from tests.support import view_of

OTHERS = {"W": "AKQ.Q63.AKQ.AKQJ", "N": "765.J92.986.9876"}
HEARTS, VOID = "432.AK4.5432.543", "J32..J5432.T5432"


@pytest.mark.parametrize(
    ("cards", "bids", "trick", "unexpected"),
    [
        pytest.param(HEARTS, "3 4 2 2", "HQ H2 H5", "HA H4", id="wins with the cheapest winner"),
        pytest.param(HEARTS, "3 4 2 2", "H3 HJ H5", "HA HK", id="leaves partner's winner"),
        pytest.param(VOID, "3 4 2 2", "H3 HJ H5", "SJ S3 S2", id="does not trump partner"),
        pytest.param(HEARTS, "3 4 nil 2", "H3 H9 H5", "H4", id="covers partner's nil"),
        pytest.param(HEARTS, "3 4 2 nil", "H3 H2 H5", "HA HK", id="leaves it to their nil"),
        pytest.param(HEARTS, "nil 4 2 2", "HQ H2 H5", "HA HK", id="keeps its own nil"),
        pytest.param(HEARTS, "nil 4 2 2", "H3 HJ H5", "HA HK", id="ducks under partner on nil"),
    ],
)
def test_a_partner_expects(cards, bids, trick, unexpected):
    view = view_of(cards, f"{bids} D2 DA D6 D7 {trick}", **OTHERS)
    assert unexpected_cards(view) == set(map(Card.parse, unexpected.split()))


@pytest.mark.parametrize(
    ("cards", "bids", "unexpected"),
    [
        pytest.param("432.KT4.5432.543", "3 4 2 2", "HK", id="keeps the king for later"),
        pytest.param("432.KQ4.5432.543", "3 4 2 2", "HK HQ", id="keeps both of two honours"),
        pytest.param("432.KQ.5432.5432", "3 4 2 2", "", id="has nothing lower"),
        pytest.param("432.KT4.5432.543", "3 4 2 nil", "", id="keeps low cards for their nil"),
        pytest.param("AK2.KT4.5432.543", "1 4 1 2", "", id="sheds when top spades make the bid"),
    ],
)
def test_an_honour_is_not_thrown_under_an_ace_while_tricks_are_needed(cards, bids, unexpected):
    others = {"W": "QJ.A63.AKQJ.AKQJ", "N": "765.J92.986.9876"}
    view = view_of(cards, f"{bids} D2 DA D6 D7 HA H2 H5", **others)
    assert unexpected_cards(view) == set(map(Card.parse, unexpected.split()))


@pytest.mark.parametrize(
    ("cards", "bids", "considered", "played"),
    [
        pytest.param("432.T74.5432.543", "3 4 3 3", "HT", "H4", id="follows low in a fight"),
        pytest.param("432..T5432.T5432", "3 4 3 3", "CT", "C2", id="discards low in a fight"),
        pytest.param("432..T5432.T5432", "3 4 3 3", "S4", "S4", id="leaves a winner alone"),
        pytest.param("432.KT4.5432.543", "3 4 3 3", "HK", "HK", id="leaves honours to search"),
        pytest.param("432.T74.5432.543", "3 3 2 2", "HT", "HT", id="may shed when bags loom"),
        pytest.param("432.T74.5432.543", "4 5 4 nil", "HT", "HT", id="may keep low for their nil"),
        pytest.param("432.T74.5432.543", "nil 4 5 3", "H4", "HT", id="ducks high on nil"),
    ],
)
def test_the_card_that_is_lost_under_an_ace(cards, bids, considered, played):
    others = {"W": "QJ.A63.AKQJ.AKQJ", "N": "765.J92.986.9876"}
    view = view_of(cards, f"{bids} D2 DA D6 D7 HA H2 H5", **others)
    assert best_duck(view, Card.parse(considered)) == Card.parse(played)


def test_any_lead_is_good_manners():
    assert unexpected_cards(view_of(HEARTS, "3 4 2 2", **OTHERS)) == set()
