import shlex
import sys

import pytest

from spades import Rules, preset
from spades.arena import ArenaError, play_match
from spades.arena.results import share_and_interval
from spades.bots import CountingBot
from tests.support import SPADES_COMMAND

SHORT = Rules(hand_limit=2)


def python_command(code):
    return shlex.join([sys.executable, "-S", "-c", code])


def without_times(result):
    return result.a_wins, result.ci95, result.a.points, result.b.points, result.a.set_rate


class AlwaysHighest:
    def choose(self, view, seed):
        return 13 if view.phase == "bid" else view.legal_actions[0]


@pytest.mark.parametrize(("table", "sides"), [("partners", 2), ("solo", 4), ("three-player", 3)])
def test_on_duplicate_deals_a_bot_gets_exactly_its_share_against_itself(table, sides):
    result = play_match("counting", "Counting", rules=Rules(table=table, hand_limit=2), games=sides)
    assert result.a_wins == pytest.approx(1 / sides, abs=1e-3)
    assert result.a.points == result.b.points


def test_the_rates_describe_each_player():
    progress = []
    result = play_match(
        CountingBot(), AlwaysHighest(), rules=SHORT, games=5, on_progress=progress.append
    )
    assert (result.a_wins, result.games, progress) == (1, 5, [2, 2, 1])
    assert (result.b.mean_bid, result.b.set_rate, result.b.points) == (13, 1, -260)
    assert (result.b.nil_rate, result.b.nils_made, result.b.bag_rate) == (0, None, 0)


def test_the_interval_counts_rounds_and_is_never_zero():
    rounds = [[True, True]] * 50 + [[False, False]] * 50
    assert share_and_interval(rounds) == pytest.approx((0.5, 1.96 * (0.25 / 99) ** 0.5))
    assert share_and_interval([[True, True]] * 100) == (1, 0.03)


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    alone, shared, reseeded = (
        without_times(play_match("casual", "beginner", rules=SHORT, games=4, jobs=jobs, seed=seed))
        for jobs, seed in [(1, 1), (2, 1), (1, 2)]
    )
    assert alone == shared != reseeded


def test_an_engine_plays_exactly_as_its_level_does_under_house_rules():
    engine = shlex.join([SPADES_COMMAND, "engine", "--level", "casual"])
    rules = Rules(**preset("kitchen-table").changes(), hand_limit=2)
    outside, inside = (play_match(a, "beginner", rules=rules, games=2) for a in (engine, "casual"))
    assert without_times(outside) == without_times(inside)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("raise SystemExit('out of cheese')", "stopped without a reply: out of cheese"),
        ("input(); print('hello')", "replied 'hello', which is not JSON"),
        ("input(); print('{\"action\": 0}')", r"the legal actions were \[false, true\]"),
    ],
)
def test_a_faulty_engine_ends_the_match_with_the_cause(code, message):
    with pytest.raises(ArenaError, match=message):
        play_match(python_command(code), "counting", games=2)


def test_an_engine_that_hangs_ends_the_match():
    with pytest.raises(ArenaError, match=r"gave no reply in 0\.2 seconds"):
        play_match(python_command("import time; time.sleep(600)"), "counting", timeout=0.2)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def choose(self, view, seed): return 1 / 0", r"ZeroDivisionError.*bot\.py, line 2"),
        ("def choose(self, view, seed): return 'SA'", "chose 'SA', which is illegal: You must"),
        ("def choose(self, view, seed): pass", "chose None, which is illegal"),
        ("pass", "has no class Mine with a method choose"),
        ("oops", "did not load: NameError"),
    ],
)
def test_a_faulty_python_bot_ends_the_match_with_the_cause(tmp_path, monkeypatch, body, message):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "bot.py").write_text(f"class Mine:\n    {body}\n")
    with pytest.raises(ArenaError, match=message):
        play_match(f"{tmp_path / 'bot.py'}:Mine", "counting", games=2)


def test_a_class_is_found_by_its_module():
    assert play_match("spades.bots:CountingBot", "counting", rules=SHORT, games=2).a_wins == 0.5


def test_a_misspelt_level_lists_the_levels_before_any_worker_starts(monkeypatch):
    monkeypatch.setattr("spades.arena.match.Parallel", None)
    with pytest.raises(ArenaError, match=r"'exprt' is not a level \(beginner, casual"):
        play_match("exprt", "counting", jobs=2)
