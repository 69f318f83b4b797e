"""The features and the network's outputs, against vectors from the float network of 0.1.0."""

from pathlib import Path

import numpy as np
import pytest

from spades import Game, Rules
from spades.core import Position, load_network
from spades.core.batch import NO_ACTION, Hands
from spades.core.encoding import actions_by_code
from tests.support import cases

FIRST_WEIGHTS = Path(__file__).with_name("first-weights.bin")
ONE_STEP = 1 / 256


def assert_starts_with(rows, expected, tolerance=ONE_STEP):
    """Features that were added since lie after those that the vectors hold."""
    expected = np.array(expected)
    np.testing.assert_allclose(rows[..., : expected.shape[-1]], expected, atol=tolerance)


@pytest.mark.parametrize("case", cases("network"), ids=lambda case: case["seed"])
def test_the_core_gives_the_fixed_vectors(case):
    game = Game.replay(Rules(**case["rules"]), case["seed"], case["actions"].split())
    network, names = load_network(FIRST_WEIGHTS), actions_by_code(game.rules.pack)
    position = Position(network, game.view(game.turn))
    hands = Hands.seen_from([position])
    seen = hands.observe()
    options = [names[code] for code in hands.options()[0] if code != NO_ACTION]

    assert list(map(str, options)) == list(case["options"])
    assert_starts_with(seen.table[0], case["table"])
    assert_starts_with(seen.suits[0], case["suits"])
    assert_starts_with(seen.options, list(case["options"].values()))
    assert_starts_with(hands.unseen().features[:3], case["unseen"])
    assert_starts_with(hands.standings()[0, 0], case["standing"])
    assert_starts_with(hands.summary()["chances"][0], case["chances"], 0.001)
    assert_starts_with(np.exp([position.policy()[one] for one in options]), case["policy"], 0.02)
