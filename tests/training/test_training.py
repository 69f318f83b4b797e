"""These need the `train` extra."""

import os
import random

import numpy as np
import pytest

if not os.environ.get("CI"):
    pytest.importorskip("torch", reason="training needs the `train` extra")

import torch

from spades import Game, Seat
from spades.bots import make_bot
from spades.cli.main import main
from spades.core import SHIPPED_WEIGHTS, Position, load_network
from spades.core.batch import Hands
from spades.training.export import export
from spades.training.model import Model
from spades.training.rounding import rounding_cost
from spades.training.run import SHIPPED_FLOATS
from spades.training.variety import shuffled_decks
from tests.support import random_rules, random_states


def test_the_shipped_network_is_the_shipped_floats_rounded():
    assert export(np.load(SHIPPED_FLOATS)) == SHIPPED_WEIGHTS.read_bytes()


def test_the_core_agrees_with_pytorch():
    rng, network = random.Random(1), load_network()
    games = [game for _ in range(8) for game in random_states(random_rules(rng), rng) if game.turn]
    hands = Hands.seen_from([Position(network, game.view(game.turn)) for game in games])
    model = Model.from_arrays(np.load(SHIPPED_FLOATS))
    with torch.no_grad():
        policy, chances = model.player(hands.observe()).exp(), model.odds(hands.standings()).exp()
    np.testing.assert_allclose(torch.tensor(hands.logits(network)).softmax(1), policy, atol=0.03)
    np.testing.assert_allclose(hands.summary()["chances"], chances, atol=1e-5)


def test_rounding_changes_few_choices_and_only_close_ones():
    cost = rounding_cost(SHIPPED_FLOATS, tables=200)
    assert 0 < cost.changed < 0.005
    assert cost.probability_lost < 0.02


def test_every_deck_is_a_shuffle_and_a_few_are_freaks():
    decks = shuffled_decks(2000, np.random.default_rng(0))
    assert (np.sort(decks) == np.arange(52)).all()
    most_trumps = (decks < 13).reshape(-1, 13, 4).sum(1).max(1)
    assert 0.005 < (most_trumps >= 10).mean() < 0.03


def train(folder, hands, *more):
    arguments = ["--folder", str(folder), "--hands", str(hands), "--tables", "64", "--cores", "1"]
    assert main(["train", *arguments, *more]) == 0
    return dict(np.load(folder / "weights.npz"))


def test_a_tiny_run_trains_resumes_and_exports(tmp_path):
    first = train(tmp_path, 128, "--width", "40")
    resumed = train(tmp_path, 192)
    assert (first["hands"], resumed["hands"]) == (128, 192)
    before, after = first["player.trunk.mix.weight"], resumed["player.trunk.mix.weight"]
    assert 0 < np.abs(after - before).max() < 0.01

    view = Game.new(seed="tiny").act("look").view(Seat.SOUTH)
    bot = make_bot("advanced", weights=tmp_path / "network.bin")
    assert bot.choose(view, 0) in view.legal_actions


def test_a_run_goes_on_from_the_shipped_weights(tmp_path):
    shipped, trained = np.load(SHIPPED_FLOATS), train(tmp_path, 64, "--from-shipped")
    assert trained["hands"] == shipped["hands"] + 64
    name = "critic.trunk.mix.weight"
    np.testing.assert_allclose(trained[name], shipped[name], atol=0.01)
