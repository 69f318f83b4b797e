"""The cookout game, and records of real deals, on the command line."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from spades import Choice, Game, Hand, Phase, Rules, Seat, Standing, preset, write_record
from spades.bots.counting import advise
from spades.cli.main import main
from spades.cli.terminal import play_game
from tests.support import random_game

COOKOUT = preset("cookout")


def run(capsys, command):
    return main(command.split()), *capsys.readouterr()


@pytest.mark.parametrize(
    ("flags", "scores", "ending"),
    [
        ("cookout --hand 2 --contracts 7,blind --tricks 8,5 --scores=150,0", [221, -60], None),
        ("cookout --contracts 8,4 --tricks 13,0", [85, -40], "boston"),
        ("cookout --tricks 8,5", [80, 50], None),
        ("cookout --hand 2 --bids 3+1,4,7,2+0 --tricks 4,3,4,2", [71, 41], None),
        ("classic --contracts 5,9 --tricks 6,7 --bags 9,0", [-49, -90], None),
        (
            "two_sets.txt --contracts 7,7 --tricks 6,7 --sets 1,0 --scores=300,0",
            [230, 70],
            "two-sets",
        ),
    ],
)
def test_score_takes_a_hand_by_side(capsys, tmp_path, monkeypatch, flags, scores, ending):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "two_sets.txt").write_text("two sets = on")
    report = json.loads(run(capsys, f"score --json --rules {flags}")[1])
    assert (list(report["scores"].values()), report["ending"]) == (scores, ending)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("cookout --contracts 7,blind --tricks 8,5", "EW: A blind bid is allowed only when"),
        ("cookout --contracts 3,7 --tricks 8,5", "NS: The board is 4"),
        ("cookout --contracts 7,4 --tricks 8,6", "The tricks add up to 14"),
        ("cookout --bids 3,3,7,6 --tricks 4,3,3,3", "in team bidding give --contracts"),
        ("classic --contracts blind,4 --tricks 8,5", "These rules have no blind bid"),
        ("classic --contracts nil,4 --tricks 8,5", "player by player"),
        ("solo --contracts 3,3,3,3 --tricks 4,3,3,3", "this table has no partners"),
    ],
)
def test_score_says_why_a_contract_cannot_be(capsys, flags, message):
    status, _, errors = run(capsys, f"score --rules {flags}")
    assert status != 0
    assert message in errors


def play(monkeypatch, scores, hands_played, *typed):
    """One cookout hand at the terminal, until the typing runs out."""
    game = Game.new(COOKOUT, "cookout")
    hand = Hand.deal(COOKOUT, game.hand.deck, Standing(scores, (0, 0), hands_played))
    lines = iter((*typed, "quit"))
    monkeypatch.setattr("builtins.input", lambda *_: next(lines))
    return play_game(replace(game, hands=(hand,)), Seat.SOUTH, lambda view: advise(view).action)


def test_team_bidding_at_the_terminal_is_talk(monkeypatch, capsys):
    game = play(monkeypatch, (0, 0), 4, "3 and a possible")
    assert "South says 3 and a possible." in capsys.readouterr().out
    assert game.phase is Phase.PLAY


@pytest.mark.parametrize(("answer", "called"), [("blind", True), ("look", False)])
def test_a_bot_partner_asks_before_it_goes_blind(monkeypatch, capsys, answer, called):
    game = play(monkeypatch, (0, 100), 2, answer)
    assert "Your partner would like to go blind" in capsys.readouterr().out
    assert (Choice.BLIND_BID in game.actions) == called


@pytest.mark.parametrize("asks", [True, False])
def test_a_partner_asks_about_blind_nil_unless_told_not_to(monkeypatch, asks):
    def bot_action(view):
        return Choice.BLIND if view.seat is Seat.NORTH else view.legal_actions[-1]

    game = Game.replay(Rules(), "asks", ["look", 3, "look", 3])
    monkeypatch.setattr("builtins.input", lambda *_: "quit")
    game = play_game(game, Seat.SOUTH, bot_action, partner_asks=asks)
    assert (Choice.BLIND in game.actions) != asks


def test_a_record_with_no_seed_is_replayed_and_called_not_checkable(capsys, tmp_path):
    text = write_record(random_game(Rules(hand_limit=1), Random(1)))
    (path := tmp_path / "real.txt").write_text(re.sub(r"\[Seed.*\n", "", text), encoding="utf-8")
    for command in ("verify", "replay"):
        assert main([command, str(path)]) == 0
        assert "not checkable" in capsys.readouterr().out
    assert main(["verify", str(path), "--hash", "00"]) != 0
