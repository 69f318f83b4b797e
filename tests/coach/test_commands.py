import json
import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest

from spades import CLASSIC, Game, write_record
from spades.bots.counting import advise
from spades.cli import terminal
from spades.cli.main import main
from spades.coach import daily
from tests.coach.positions import played_game


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.txt"
    game = played_game(replace(CLASSIC, hand_limit=1), "review")
    path.write_text(write_record(game, {"Seat": "E"}), encoding="utf-8")
    return str(path)


def test_review_prints_the_same_as_text_and_as_json(record, capsys):
    assert main(["review", record, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["seat"] == "E"
    assert found["choices"] == len(found["hands"][0]["prices"]) > 3
    assert sorted(chances[-1] for chances in found["chances"].values()) == [0, 1]
    assert main(["review", record, "--seat", "east", "--hand", "1"]) == 0
    text = capsys.readouterr().out
    assert f"East made {found['choices']} choices, with {found['mistakes']} mistake" in text
    assert "Luck and skill" in text


def test_review_names_what_it_cannot_do(record, tmp_path, capsys):
    assert main(["review", record, "--hand", "9"]) == 1
    assert "no finished hand 9" in capsys.readouterr().err
    assert main(["review", record, "--seat", "middle"]) == 1
    assert "not a seat" in capsys.readouterr().err
    (tmp_path / "new.txt").write_text(write_record(Game.new()), encoding="utf-8")
    assert main(["review", str(tmp_path / "new.txt")]) == 1
    assert "no finished hand" in capsys.readouterr().err


def test_the_daily_is_resumed_scored_and_then_only_practised(tmp_path, monkeypatch, capsys):
    # The counting bot sits everywhere, so that the person plays exactly to par, and quickly.
    monkeypatch.setattr(daily, "bot_action", lambda view: advise(view).action)

    def play(until_hand):
        def ask(_, view):
            return advise(view).action if view.progress.number < until_hand else None

        monkeypatch.setattr(terminal._Screen, "ask", ask)
        assert main(["daily", "--data", str(tmp_path)]) == 0
        return capsys.readouterr().out

    assert "Your attempt is kept" in play(until_hand=3)
    finished = play(until_hand=99)
    assert "Hand 3, dealt" in finished
    assert "Hand 2, dealt" not in finished
    assert "Hand 5" not in finished
    assert f"Spades daily {date.today()} 🟨" in finished
    assert "level with par" in finished
    assert "Your streak is 1 day." in finished
    assert "This attempt is practice" in play(until_hand=1)


def test_the_server_and_the_command_start_without_numba():
    code = "import sys, spades.cli.main, spades.server.asgi; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
