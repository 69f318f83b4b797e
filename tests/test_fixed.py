"""No test can read the real date or deal by chance, nor can a program that it starts."""

import subprocess
import sys
from datetime import date

from spades import Game
from tests.conftest import START, restart_luck
from tests.support import SPADES_COMMAND


def test_the_date_is_fixed_here_and_in_a_command():
    assert date.today() == START.date()
    shown = subprocess.check_output([SPADES_COMMAND, "daily", "--show", "--json"], text=True)
    assert f'"date": "{START.date()}"' in shown


def test_a_game_with_no_seed_is_dealt_alike_in_every_process():
    restart_luck("a test")
    first, second = Game.new().seed, Game.new().seed
    assert first != second
    restart_luck("a test")
    script = "import spades; print(spades.Game.new().seed)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == first
    assert Game.new().seed == second
