"""These need the `train` extra."""

import os
import random

import numpy as np
import pytest

if not os.environ.get("CI"):
    pytest.importorskip("torch", reason="training needs the `train` extra")

import torch

from spades import Game, Seat
from spades.bots.features.game import read_standings
from spades.bots.features.observation import observe
from spades.bots.features.unseen import read_unseen
from spades.bots.kernel.encoding import encode_view
from spades.bots.network import SHIPPED_WEIGHTS, Network, softmax
from spades.bots.search import NetworkBot
from spades.cli.main import main
from spades.training.model import Model
from tests.support import random_rules, random_states


def test_numpy_inference_agrees_with_pytorch():
    rng = random.Random(1)
    games = [game for _ in range(8) for game in random_states(random_rules(rng), rng) if game.turn]
    states = encode_view(games[0].view(games[0].turn)).repeat(len(games))
    for row, game in enumerate(games):
        states[row] = encode_view(game.view(game.turn))[0]
    seen, unseen = observe(states, np.arange(len(states))), read_unseen(states)
    network, model = Network(SHIPPED_WEIGHTS), Model.from_arrays(np.load(SHIPPED_WEIGHTS))
    with torch.no_grad():
        pairs = [
            (softmax(network.logits(seen)), model.player(seen)),
            (network.guess(seen, unseen), model.player.guess(seen, unseen)),
            (network.chances(states)[0], model.odds(read_standings(states)[0])),
        ]
    for from_numpy, from_torch in pairs:
        np.testing.assert_allclose(from_numpy, from_torch.exp(), atol=1e-4)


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
    assert NetworkBot(Network(tmp_path / "weights.npz")).choose(view, 0) in view.legal_actions


def test_a_run_goes_on_from_the_shipped_weights(tmp_path):
    shipped, trained = np.load(SHIPPED_WEIGHTS), train(tmp_path, 64, "--from-shipped")
    assert trained["hands"] == shipped["hands"] + 64
    name = "critic.trunk.mix.weight"
    np.testing.assert_allclose(trained[name], shipped[name], atol=0.01)
