"""An own bot's process. tests/app/tables/test_own_bots.py has what a table does with it."""

import asyncio
import multiprocessing
from contextlib import closing

import pytest

from spades import Game, Seat, SpadesError
from spades.arena.players import short_name
from spades.cli.main import main
from spades.server.own_bots import BotProcess

FAULTY = """
class Mine:
    def choose(self, view, seed):
        if seed == 1:
            sum(range(10**15))  # It holds the GIL, so no thread could outlast it.
        if seed == 2:
            __import__("os")._exit(1)
        return {0: "look", 3: "SA"}[seed]
"""


def test_each_failure_is_logged_and_the_bot_is_then_loaded_again(tmp_path, caplog):
    (tmp_path / "bot.py").write_text(FAULTY)
    view = Game.new(seed="any").view(Seat.SOUTH)
    faults = {1: "gave no reply in 0.1 seconds", 2: "stopped without", 3: "which is illegal"}
    with closing(BotProcess(f"{tmp_path / 'bot.py'}:Mine", 60)) as bot:
        for seed, fault in faults.items():
            bot._seconds = 0.1 if seed == 1 else 60
            caplog.clear()
            with pytest.raises(SpadesError, match=r"^failed$"):
                asyncio.run(bot.choose(view, seed))
            assert fault in caplog.text
            assert f'"seed": {seed}' in caplog.text
        assert asyncio.run(bot.choose(view, 0)) in view.legal_actions
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--bot=N=gone.py:Mine", "gone.py: there is no such file"),
        ("--bot=counting", "write N, E or W"),
        ("--bot=S=counting", "write N, E or W"),
        ("--bot=ew=counting --bot=W=expert", "West is named twice"),
        ("--bot=N=counting --workers=2", "one process"),
    ],
)
def test_a_bot_that_cannot_be_seated_stops_the_server_starting(options, words, tmp_path, capsys):
    assert main(["serve", "--port=0", f"--data={tmp_path}", *options.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_a_bot_is_named_for_its_class_its_file_or_its_program():
    players = ["my bots/a.py:Mine", f"python '{__file__}' --depth 3", "/bin/bot -q", "counting"]
    assert list(map(short_name, players)) == ["Mine", "test_own_bots.py", "bot", "counting"]
