"""The batched environment is held equal to the PettingZoo one, which is built on the rules."""

from dataclasses import astuple, replace
from random import Random

import numpy as np
import pytest

from spades import PRESETS, IllegalActionError, Rules, SpadesError
from spades.env import ACTIONS, BatchEnv, env
from tests.support import random_action, random_rules


def play_alongside(rules, seed, monkeypatch):
    """One game, and the next one's first sight, in both. Returns the actions that came."""
    batch, single, rng, taken = BatchEnv(2, rules), env(rules), Random(seed), set()
    step = batch.reset(seed)
    monkeypatch.setattr("spades.rules.game.shuffle", lambda *_: batch._core.deck(1))
    single.reset()
    while True:
        seen, game = single.observe(single.agent_selection), single.unwrapped.game
        assert single.agents[step.player[1]] == single.agent_selection
        assert np.flatnonzero(step.observation[1] != seen["observation"]).tolist() == []
        assert np.array_equal(step.action_mask[1], seen["action_mask"])
        if step.terminated[1]:
            return taken
        action = random_action(game.view(game.turn), rng)
        taken.add(game.phase if game.phase == "pass" else action)
        step = batch.step([step.action_mask[0].argmax(), ACTIONS.index(action)])
        single.step(ACTIONS.index(action))
        assert step.rewards[1].tolist() == pytest.approx(list(single.rewards.values()))
        assert step.scores[1].tolist() == [info["score"] for info in single.infos.values()]
        assert step.hand_ended[1] == (single.unwrapped.game.standing != game.standing)
        assert step.terminated[1] == single.terminations["player_0"]
        if step.terminated[1]:
            single.reset()


@pytest.mark.parametrize("name", PRESETS)
def test_it_plays_as_the_pettingzoo_one_under_each_preset(name, monkeypatch):
    play_alongside(replace(PRESETS[name], hand_limit=2), 1, monkeypatch)


def test_it_plays_as_the_pettingzoo_one_under_random_house_rules(monkeypatch):
    for seed in range(12):
        play_alongside(random_rules(Random(seed)), seed, monkeypatch)


def test_it_plays_as_the_pettingzoo_one_through_the_rare_calls(monkeypatch):
    rules = Rules(blind_bid=6, blind_behind=50, throw_in=True, card_pass="any-nil", hand_limit=5)
    assert {"blind", "blind-bid", "throw-in", "pass"} <= play_alongside(rules, 133, monkeypatch)


def test_a_seed_fixes_the_deals_and_those_of_the_next_reset():
    def sights(seed):
        batch = BatchEnv(2, "mirror")
        return np.vstack([batch.reset(seed).observation, batch.reset().observation])

    assert np.array_equal(sights(5), sights(5))
    assert len(np.unique(np.vstack([sights(5), sights(-5)]), axis=0)) == 8


def test_random_actions_are_all_the_legal_ones_and_no_others():
    step, rng = BatchEnv(3, Rules(first_hand_bids_itself=True)).reset(1), np.random.default_rng(1)
    drawn = np.zeros_like(step.action_mask)
    for _ in range(200):
        drawn[range(3), step.random_actions(rng)] = True
    assert np.array_equal(drawn, step.action_mask)


def test_an_illegal_action_raises_and_changes_no_game():
    batch, twin = (BatchEnv(2, Rules(first_hand_bids_itself=True)) for _ in range(2))
    first = batch.reset(seed=1)
    twin.reset(seed=1)
    legal = first.action_mask.argmax(axis=1)
    for number in (ACTIONS.index("BJ"), ACTIONS.index(3), -1, len(ACTIONS), 2**32 + legal[1]):
        with pytest.raises(IllegalActionError, match=f"Action {number} .*not legal in game 1"):
            batch.step([legal[0], number])
    for unfit in (legal[:1], legal[None], legal / 1, None):
        with pytest.raises(IllegalActionError, match="takes 2 whole numbers"):
            batch.step(unfit)
    kept = first.observation.copy()
    assert all(map(np.array_equal, astuple(batch.step(legal)), astuple(twin.step(legal))))
    assert np.array_equal(first.observation, kept)


def test_a_batch_needs_games_and_a_reset():
    for games in (0, 1.5, "classic", 10**9):
        with pytest.raises(SpadesError, match="from 1 to 100,000 games"):
            BatchEnv(games)
    with pytest.raises(SpadesError, match="reset"):
        BatchEnv(1).step([0])
