import json
from contextlib import closing
from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest

from spades import CLASSIC, Game, write_record
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.daily.kinds import Daily
from spades.app.daily.queries import add_attempt
from spades.app.tables.games import add_match
from spades.app.tables.table import Match, Participant
from spades.bots.counting import advise
from spades.cli import terminal
from spades.cli.main import main
from spades.coach import daily
from spades.coach.hints import hint
from spades.rules.actions import Choice
from tests.app.games import game_until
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


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs `spades daily` up to a hand, and returns what it printed."""

    # The counting bot sits everywhere, so that the person plays exactly to par, and quickly.
    def counting(view, *_):
        return advise(view).action

    monkeypatch.setattr(daily, "bot_action", counting)
    monkeypatch.setattr(
        "spades.app.tables.live.bots.make_bot", lambda _: SimpleNamespace(choose=counting)
    )
    monkeypatch.setattr("spades.app.daily.operations._known_pars", {})

    def play(until_hand, *words):
        def ask(screen, view, *news):
            if view.progress.number < until_hand:
                return counting(view)
            for word in words:
                screen._explain(view, word)
            return None

        monkeypatch.setattr(terminal._Screen, "ask", ask)
        assert main(["daily", "--data", str(tmp_path)]) == 0
        return capsys.readouterr().out

    return play


def test_the_daily_is_resumed_scored_and_then_only_practised(play):
    assert "This game has no hints" in play(1, "hint")
    assert "Your attempt is kept" in play(until_hand=3)
    finished = play(until_hand=99)
    assert "Hand 3, dealt" in finished
    assert "Hand 2, dealt" not in finished
    assert "Hand 5" not in finished
    assert f"Spades daily {date.today()} 🟨" in finished
    assert "level with par" in finished
    assert "Your streak is 1 day." in finished
    assert "This attempt is practice" in (practice := play(1, "hint"))
    view = Game.replay(CLASSIC, f"daily/{date.today()}", ["look"]).view(daily.SEAT)
    assert hint(view).reason in practice


@pytest.mark.parametrize("answer", ["blind", "look"])
def test_the_dailys_partner_asks_before_blind_nil(tmp_path, monkeypatch, capsys, answer):
    def choose(view, *_):
        is_blind = view.seat == "N" and "blind" in view.legal_actions
        return Choice.BLIND if is_blind else view.legal_actions[0]

    typed = iter(("3", answer, "quit"))
    monkeypatch.setattr(
        "spades.app.tables.live.bots.make_bot", lambda _: SimpleNamespace(choose=choose)
    )
    monkeypatch.setattr("spades.coach.daily.bot_action", choose)
    monkeypatch.setattr("spades.app.daily.operations._known_pars", {})
    monkeypatch.setattr("builtins.input", lambda *_: next(typed))
    assert main(["daily", "--data", str(tmp_path)]) == 0
    printed = capsys.readouterr().out
    assert "Your partner would like to go blind" in printed
    assert ("North bids blind nil" in printed) == (answer == "blind")


def test_an_attempt_that_the_first_release_left_unfinished_goes_on(play, tmp_path):
    today = date.today()
    game = game_until(CLASSIC, f"daily/{today}", lambda game: len(game.hands) == 3)
    match = Match("old", 1, game, daily.LEVELS, (Participant("terminal", "Ann", daily.SEAT),), 0)
    with closing(Store(open_sqlite(tmp_path))) as store, store.transaction() as connection:
        add_match(connection, match, Daily(today), None)
        add_attempt(connection, "terminal", today, today, match.id)
    finished = play(until_hand=99)
    assert "Hand 2, dealt" not in finished
    assert "level with par" in finished
