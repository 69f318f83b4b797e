from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from spades import CLASSIC, PRESETS, IllegalActionError, Seat
from spades.env import ACTIONS, env, observe
from spades.env.encoding import FEATURES, _features
from tests.coach.positions import played_hand, with_unseen_cards_moved

# PettingZoo gives this advice on every environment with an action mask, except its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not|space for each)")


def seeded(table):
    """PettingZoo's test seeds the deals, but not the actions that it samples."""
    for agent in table.possible_agents:
        table.action_space(agent).seed(0)
    return table


def test_classic_passes_pettingzoos_own_tests():
    api_test(seeded(env()), num_cycles=30)
    seed_test(env, num_cycles=30)


@pytest.mark.parametrize("name", ["cookout", "three-player", "1v1", "solo"])
def test_other_rules_pass_them_to_the_end_of_a_game(name):
    api_test(seeded(env(replace(PRESETS[name], hand_limit=2))), num_cycles=100)


def test_the_winners_gain_what_the_others_lose():
    table, rng, rewards = env(replace(PRESETS["solo"], hand_limit=1)), Random(1), {}
    table.reset(seed=1)
    for _ in table.agent_iter():
        seen, reward, over, _, info = table.last()
        rewards[info["seat"]] = reward
        table.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    assert rewards[table.unwrapped.game.winner] == 1
    assert sum(rewards.values()) == pytest.approx(0)


def test_an_illegal_action_raises_and_changes_nothing():
    table = env("classic")
    table.reset(seed=3)
    before = table.unwrapped.game
    for action in (ACTIONS.index("SA"), -1, len(ACTIONS)):
        with pytest.raises(IllegalActionError):
            table.step(action)
    assert table.unwrapped.game is before


def test_an_observation_holds_nothing_of_the_hidden_cards():
    hand = played_hand(1).rewound(22)
    moved = with_unseen_cards_moved(hand, Seat.SOUTH, Random(0))
    seen = [observe(one.view(Seat.SOUTH))["observation"] for one in (hand, moved)]
    assert (seen[0] == seen[1]).all()
    assert len(list(_features(hand.view(Seat.SOUTH)))) == FEATURES
    assert (seen[0] != observe(hand.view(Seat.WEST))["observation"]).any()
    assert env().unwrapped.rules == CLASSIC


def test_the_manual_gives_the_size_of_an_observation():
    manual = (Path(__file__).parents[2] / "docs/environment.md").read_text(encoding="utf-8")
    assert f"{FEATURES} numbers" in manual
