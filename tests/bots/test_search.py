"""How search weighs its rollouts. A row is a card, and a column a deal."""

import numpy as np

from spades.bots.search import contenders

PRICE = 0.002
LEVEL, POLITE = np.zeros(2), np.zeros(2)
SWINGS = np.tile([0.1, -0.1], 32)


def two_cards(gains):
    return np.stack([np.full(len(gains), 0.5), 0.5 + gains])


def test_a_clear_gain_overrules_the_network_and_ends_the_search():
    assert contenders(two_cards(SWINGS + 0.1), np.array([0, -0.02]), POLITE, PRICE) == [1]


def test_a_close_rival_gets_more_deals():
    assert contenders(two_cards(SWINGS - 0.001), LEVEL, POLITE, PRICE) == [0, 1]


def test_between_equal_results_the_network_decides():
    assert contenders(two_cards(0 * SWINGS), np.array([0, -0.01]), POLITE, PRICE) == [0]


def test_an_unexpected_card_must_gain_more_than_the_noise():
    second_winces = np.array([0.0, 0.01])
    assert contenders(two_cards(SWINGS + 0.01), LEVEL, POLITE, PRICE)[0] == 1
    assert contenders(two_cards(SWINGS + 0.01), LEVEL, second_winces, PRICE)[0] == 0
    assert contenders(two_cards(SWINGS + 0.05), LEVEL, second_winces, PRICE)[0] == 1
