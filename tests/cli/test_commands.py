import json
import subprocess
import sys
from random import Random

import pytest

from spades import PRESETS, Rules, Seat, read_record, write_record
from spades.bots.counting import advise
from spades.cli.main import main
from spades.cli.terminal import play_game
from spades.rules.dealing import seed_hash
from spades.rules.game import Game
from tests.support import SPADES_COMMAND, cases, random_game

WEAK_TABLE = "--level beginner --partner beginner"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run a command in an empty folder, and return its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda command: (main(command.split()), *capsys.readouterr())


@pytest.fixture
def types(monkeypatch):
    """Give the lines that the person will type; after them, the input ends."""

    def set_lines(*lines):
        waiting = list(lines)

        def next_line(*_):
            if not waiting:
                raise EOFError
            return waiting.pop(0)

        monkeypatch.setattr("builtins.input", next_line)

    return set_lines


@pytest.fixture
def game(tmp_path):
    game = random_game(Rules(hand_limit=2, card_pass="any-nil"), Random(2))
    (tmp_path / "game.txt").write_text(write_record(game, {"Event": "\x1b[2J"}), encoding="utf-8")
    return game


def test_help_and_version_load_nothing_heavy():
    code = (
        "import sys; from spades.cli.main import main; main(['--help']); main(['--version']);"
        "print({'numpy', 'starlette', 'torch', 'loky', 'sqlalchemy'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "Usage: spades" in output
    assert output.splitlines()[-2].startswith("spades 0.")
    assert output.splitlines()[-1] == "set()"


@pytest.mark.parametrize("case", cases("scoring"), ids=lambda case: case["why"])
def test_score_answers_each_worked_case(run, case):
    lists = ("bids", "tricks", "scores", "bags")
    flags = " ".join(f"--{name}={','.join(map(str, case[name]))}" for name in lists)
    report = json.loads(run(f"score {flags} --target {case['target']} --json")[1])
    assert {name: report[name] for name in case["expect"]} == case["expect"]


def test_score_explains_the_sum(run):
    _, output, _ = run("score --bids NIL,4,4,4 --tricks 1,4,4,4")
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert lines[2:6] == [
        "Bid 4, took 4: made +40",
        "North: Nil failed with 1 trick -100",
        "1 bag +1",
        "Score, carrying 1 bag -59",
    ]


@pytest.mark.parametrize(
    ("flags", "scores"),
    [
        ("--rules Kitchen-Table --tricks 5,2,3,3", {"NS": 80, "EW": 50}),
        ("--rules kitchen-table --bids 5,2,5,2 --tricks 5,2,5,1", {"NS": 200, "EW": -40}),
        ("--rules three-player --bids 5,5,8 --tricks 6,5,6", {"E": 51, "S": 50, "W": -80}),
        ("--rules ours.txt --bids nil,4,4,4 --tricks 0,4,4,5", {"NS": 90, "EW": 81}),
    ],
)
def test_score_takes_a_preset_or_a_rules_file(run, tmp_path, flags, scores):
    (tmp_path / "ours.txt").write_bytes(b"\xef\xbb\xbfNil = 50\r\n")
    assert json.loads(run(f"score {flags} --json")[1])["scores"] == scores


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("dance", "No such command"),
        ("score --bids 1,1,1,1", "--tricks"),
        ("score --tricks 4,3,3,3", "--bids: give one for each of N, E, S, W"),
        ("score --bids 1,1,1 --tricks 4,3,3,3", "--bids: give one for each of N, E, S, W, not 3"),
        ("score --bids 1,1,1,1 --tricks 4,3,3,x", "--tricks: 'x' is not a whole number"),
        ("score --bids 1,1,1,1 --tricks 4,4,4,4", "The tricks add up to 16"),
        ("score --bids 1,1,1,1 --tricks 4,3,3,3 --target 5", "target: 5 is not"),
        ("engine --level wizard", "'wizard' is not a level"),
        ("engine --rules poker", "'poker' is not a preset"),
        ("engine --rules bad.txt", "bad.txt: target: 5 is not"),
        ("replay missing.txt", "missing.txt: No such file"),
        ("replay bad.txt", "bad.txt: line 1: This is not a game record"),
        ("replay wide.txt", "wide.txt: this is not UTF-8 text"),
        ("verify huge.txt", "at most 1 MB"),
        (f"play {WEAK_TABLE} --save bad.txt", "This is not a game record"),
        (f"play {WEAK_TABLE} --save nowhere/game.txt", "No such file"),
        ("arena counting counting --games 0", "--games"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_status(run, tmp_path, command, message):
    (tmp_path / "bad.txt").write_text("target = 5")
    (tmp_path / "wide.txt").write_text("target = 500", encoding="utf-16")
    (tmp_path / "huge.txt").write_text(" " * 1_000_001)
    status, output, errors = run(command)
    assert (bool(status), output, len(errors.splitlines())) == (True, "", 1)
    assert message in errors


def test_the_engine_answers_every_line_and_goes_on_after_bad_ones():
    request = json.dumps(cases("positions")[0]["request"]).encode()
    lines = b"\xef\xbb\xbf" + request + b"\r\nnonsense\n" + b"x" * 200_000 + b"\n" + request
    output = subprocess.check_output([SPADES_COMMAND, "engine", "--level", "Beginner"], input=lines)
    replies = [json.loads(line) for line in output.splitlines()]
    assert [list(reply) for reply in replies] == [["action"], ["error"], ["error"], ["action"]]
    assert replies[0] == replies[3]


def test_replay_shows_every_trick_and_keeps_tags_harmless(run, game):
    _, output, _ = run("replay game.txt")
    assert output.count("  to ") == 13 * len(game.hands)
    assert output.endswith("won the game.\n")
    assert "\x1b" not in output


def test_verify_checks_the_hash_that_was_shown(run, game):
    status, output, _ = run(f"verify game.txt --hash {seed_hash(game.seed).upper()}")
    assert status == 0
    assert "proves that no deal changed" in output
    assert "does not prove" in output
    assert "not the one that you gave" in run(f"verify game.txt --hash {seed_hash('other')}")[2]


def test_arena_prints_its_result_as_json_or_as_a_table(run, tmp_path):
    (tmp_path / "short.txt").write_text("hand limit = 1")
    command = "arena counting counting --rules short.txt --games 2 --jobs 1"
    report = json.loads(run(f"{command} --json")[1])
    assert (report["a_wins"], report["games"]) == (0.5, 2)
    assert "A won 50.0%" in run(command)[1]
    assert " of 1 game (" in run(command.replace("--games 2", "--games 1"))[1]


def test_play_explains_mistakes_and_goes_on_from_a_saved_game(run, types, tmp_path):
    command = f"play {WEAK_TABLE} --seed daily/2027-01-01 --save game.txt"
    types("many", "hint", "3", "SA", "h2", "quit")
    _, output, _ = run(command)
    for expected in ("is not an action", "Hint: 3.", "until spades are broken", "not hold the 2♥"):
        assert expected in output
    types("a♥")
    assert "Trick 1: S A♥" in run(command)[1]
    saved = read_record((tmp_path / "game.txt").read_text(encoding="utf-8")).game
    assert (saved.hand.progress.bids["S"], saved.hand.progress.plays[0]) == (3, "HA")


@pytest.mark.parametrize("name", PRESETS)
def test_a_game_of_each_preset_can_be_played_to_its_end_at_the_terminal(name, monkeypatch, capsys):
    states = [Game.new(Rules(**PRESETS[name].changes(), hand_limit=1), name)]
    monkeypatch.setattr("builtins.input", lambda: str(advise(states[-1].view(Seat.SOUTH)).action))
    game = play_game(
        states[0], Seat.SOUTH, lambda view: advise(view).action, on_action=states.append
    )
    assert game.winner
    assert capsys.readouterr().out.endswith("won the game.\n")
