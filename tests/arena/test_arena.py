import json
import shlex
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pytest

from spades import Rules, preset, read_record
from spades.arena import ArenaError, play_match, players
from spades.arena.results import share_and_interval
from spades.arena.sequential import SequentialTest
from spades.bots import CountingBot
from spades.cli.main import main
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
    monkeypatch.setattr("spades.arena.match.ProcessPoolExecutor", None)
    with pytest.raises(ArenaError, match=r"'exprt' is not a level \(beginner, casual"):
        play_match("exprt", "counting", jobs=2)


def test_a_crash_prints_its_traceback_and_a_request_that_repeats_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "bot.py").write_text(
        "class Mine:\n"
        "    def choose(self, view, seed):\n"
        "        assert len(view.cards) != 7, f'seed {seed}'\n"
        "        return view.legal_actions[0]\n"
    )
    player = f"{tmp_path / 'bot.py'}:Mine"
    assert main(["arena", player, "counting"]) == 1
    lines = capsys.readouterr().err.splitlines()
    (request,) = [line for line in lines if line.startswith("{")]
    fault = f"AssertionError: seed {json.loads(request)['seed']}"
    assert lines[0] == "Traceback (most recent call last):"
    assert fault in lines
    command = [SPADES_COMMAND, "engine", "--player", player]
    assert fault in subprocess.run(command, input=request, capture_output=True, text=True).stderr


def test_a_crash_in_a_worker_keeps_its_notes():
    class CrashesLater(CountingBot):
        def choose(self, view, seed):
            assert seed != Random(1).getrandbits(31)
            return super().choose(view, seed)

    with pytest.raises(ArenaError, match="'CrashesLater' crashed") as caught:
        play_match(CrashesLater(), "counting", rules=SHORT, games=4, jobs=2)
    assert [note.split()[0] for note in caught.value.__notes__] == ["Traceback", "This"]


def test_a_partner_takes_each_seat_in_turn_and_the_records_say_so(tmp_path):
    result = play_match(
        "counting", "casual", a_partner=AlwaysHighest(), rules=SHORT, games=4, records=tmp_path
    )
    records = {path.stem: read_record(path.read_text()) for path in tmp_path.iterdir()}
    partner_seats = {
        name: [seat for seat, player in record.tags.items() if player == "AlwaysHighest"]
        for name, record in records.items()
    }
    assert partner_seats == {
        "000001-NS": ["South"],
        "000001-EW": ["West"],
        "000002-NS": ["North"],
        "000002-EW": ["East"],
    }
    assert all(record.game.winner for record in records.values())
    assert (result.a_wins, result.a.set_rate) == (0, 1)
    assert result.a.mean_bid < 6


def test_a_partner_is_refused_where_nobody_has_one():
    with pytest.raises(ArenaError, match="Nobody has a partner"):
        play_match("counting", "casual", b_partner="casual", rules=preset("solo"))


@pytest.mark.parametrize(("prefix", "level"), [("", "advanced"), ("Expert:", "expert")])
def test_a_weights_file_plays_at_the_level_named(tmp_path, monkeypatch, prefix, level):
    path = tmp_path / f"my net{players.WEIGHTS_SUFFIX}"
    path.touch()
    monkeypatch.setattr(players, "make_bot", lambda level, weights: (level, weights))
    with players.open_player(f"{prefix}{path}", 1) as bot:
        assert bot == (level, path)
    with pytest.raises(ArenaError, match="there is no such file"):
        play_match(f"{prefix}gone{players.WEIGHTS_SUFFIX}", "counting")


def test_a_sequential_test_stops_at_the_same_game_with_any_jobs():
    alone, shared = (
        play_match(AlwaysHighest(), "counting", rules=SHORT, games=999, jobs=jobs, sprt=(0.5, 0.6))
        for jobs in (1, 2)
    )
    assert (alone.verdict, alone.games) == (shared.verdict, shared.games)
    assert alone.verdict == "low"
    assert alone.games < 40


@pytest.mark.parametrize(("share", "truth"), [(0.5, "low"), (0.6, "high")])
def test_the_sequential_test_errs_about_one_time_in_twenty(share, truth):
    random, errors = Random(1), 0
    for _ in range(400):
        test = SequentialTest(0.5, 0.6)
        while not test.verdict:
            test.add([random.random() < share for _ in range(2)])
        errors += test.verdict != truth
    assert 4 <= errors <= 28


@pytest.mark.parametrize("shares", ["55", "55,50", "0,101", "a,b", "nan,55"])
def test_unfit_shares_get_one_line(capsys, shares):
    assert main(["arena", "counting", "counting", "--sprt", shares]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_on_windows_a_command_keeps_its_backslashes(monkeypatch):
    def refuse(command, **_):
        raise ValueError(command)

    monkeypatch.setattr(players, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(subprocess, "Popen", refuse)
    with pytest.raises(ArenaError, match=r"starts: C:\\bots\\mine\.exe -q$"):
        play_match(r"C:\bots\mine.exe -q", "counting")


def test_the_arena_needs_no_numpy():
    script = "import sys, spades.arena; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
