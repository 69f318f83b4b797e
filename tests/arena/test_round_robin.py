import json
from itertools import combinations
from random import Random

import pytest

from spades import Rules
from spades.arena import play_match, play_round_robin
from spades.arena.ratings import Rating, rate
from spades.cli.main import main


def rounds(won, lost):
    """Seeds on which both games went the same way."""
    return [[True, True]] * won + [[False, False]] * lost


def test_odds_of_ten_to_one_are_400_points_and_they_add_up():
    wins = {(0, 1): rounds(1000, 100), (0, 2): rounds(1089, 11), (1, 2): rounds(1000, 100)}
    assert [one.rating for one in rate(3, wins)] == pytest.approx([800, 400, 0], abs=3)


def test_the_interval_covers_the_truth_though_the_games_on_a_seed_go_together():
    random, truth, covered = Random(1), [200, 50, 0], 0
    for _ in range(300):
        lucks = [random.random() for _ in range(40)]
        wins = {
            (a, b): [[luck < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))] * 2 for luck in lucks]
            for a, b in combinations(range(3), 2)
        }
        first = rate(3, wins)[0]
        covered += first.low <= truth[0] <= first.high
    assert 0.92 < covered / 300 < 0.99


def test_a_clean_sweep_leaves_an_interval_open_on_that_side_alone():
    wins = {(a, b): rounds(20, 0) for a, b in combinations(range(4), 2)}
    wins |= {(1, 2): rounds(0, 20), (1, 3): rounds(0, 20), (2, 3): rounds(10, 10)}
    best, worst, even, last = rate(4, wins)
    assert (0 < best.low < best.rating < 2000, best.high) == (True, None)
    assert (worst.low, -2000 < worst.rating < worst.high < 0) == (None, True)
    assert even.low < even.rating == 0 < even.high
    assert last == Rating(0, 0, 0)


def test_each_pair_plays_the_match_that_the_two_would_alone(tmp_path):
    common = {"rules": Rules(hand_limit=1), "games": 3, "seed": "x"}
    result = play_round_robin(["beginner", "casual", "counting"], records=tmp_path, **common)
    alone = play_match("beginner", "counting", **common)
    match = result.matches[1]
    assert (match.a, match.b, match.result.a_wins) == (0, 2, alone.a_wins)
    assert (match.result.a.points, match.result.b.points) == (alone.a.points, alone.b.points)
    assert sum(player.wins for player in result.players) == pytest.approx(1.5, abs=1e-3)
    assert len(list(tmp_path.glob("[12]-[23]/*.txt"))) == 9


def test_the_command_ranks_the_players_in_text_and_keeps_their_order_in_json(tmp_path, capsys):
    (tmp_path / "rules.txt").write_text("hand_limit = 1")
    players = ["tests.arena.test_arena:AlwaysHighest", "counting", "casual"]
    command = ["arena", *players, "--games=4", "--jobs=1", f"--rules={tmp_path / 'rules.txt'}"]
    assert main([*command, "--json"]) == 0
    loser = json.loads(capsys.readouterr().out)["players"][0]
    assert (loser["name"], loser["wins"], loser["low"]) == (players[0], 0, None)
    assert main(command) == 0
    last_row = capsys.readouterr().out.splitlines()[3]
    assert last_row.startswith(players[0])
    assert f"{loser['rating']:+}  {loser['high']:+} or less" in last_row


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "Name a second player"),
        ("casual beginner --sprt 50,55", "--sprt is for a match of two players, not 3"),
        ("casual beginner --b-partner casual", "--b-partner is for a match of two"),
        ("casual beginner --rules solo", "needs rules with two sides"),
        ("casual exprt --games 1000000", "'exprt' is not a level"),
        ("new.npz", "new.npz exists, but is not a player"),
        ("expert:new.npz", "new.npz: The weights cannot be used"),
    ],
)
def test_what_cannot_be_played_gets_one_line(arguments, words, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "new.npz").write_bytes(b"PK")
    assert main(["arena", "counting", *arguments.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
