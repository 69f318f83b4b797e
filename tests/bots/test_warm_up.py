"""A first start, an upgrade, and an install that cannot keep what it compiles."""

import shutil
import subprocess
import sys
from concurrent.futures import Future
from pathlib import Path

import numba
import pytest

import spades
from spades.bots import CountingBot, Level, warm_up
from spades.bots.kernel.compiling import jit
from spades.bots.search import NetworkBot
from spades.cli.main import main


@pytest.fixture
def compiling(monkeypatch):
    finished = Future()
    monkeypatch.setattr(warm_up, "start", lambda: finished)
    monkeypatch.setattr(warm_up, "_LOADING_SECONDS", 0)
    return finished


def test_the_counting_bot_stands_in_until_the_network_is_compiled(compiling):
    assert isinstance(warm_up.ready_bot(Level.EXPERT), CountingBot)
    compiling.set_result(None)
    assert isinstance(warm_up.ready_bot(Level.EXPERT), NetworkBot)


def test_a_game_at_the_terminal_does_not_wait_for_the_compiler(compiling, monkeypatch, capsys):
    typed = iter(["3", "quit"])
    monkeypatch.setattr("builtins.input", lambda: next(typed))
    assert main(["play", "--level", "expert"]) == 0
    assert "East bids" in capsys.readouterr().out


def test_the_kernel_compiles_where_no_cache_can_be_written(monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_LOCATOR_CLASSES", "ZipCacheLocator")

    def double(number):
        return 2 * number

    with pytest.raises(RuntimeError, match="cannot cache"):
        numba.njit(cache=True)(double)
    assert jit(double)(4) == 8


def test_an_upgrade_of_one_file_recompiles_its_callers_in_another(tmp_path):
    package = Path(spades.__file__).parent
    shutil.copytree(package, tmp_path / "spades", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "caller.py").write_text(
        "from spades.bots.kernel.bits import jit, suit_mask\nprint(jit(lambda: suit_mask(0))())"
    )

    def run():
        return int(subprocess.check_output([sys.executable, "-B", tmp_path / "caller.py"]))

    assert run() == 0xFFFF
    assert list(tmp_path.glob("__pycache__/*.nbc"))
    bits = tmp_path / "spades/bots/kernel/bits.py"
    bits.write_text(bits.read_text().replace("0xFFFF", "0x7FFF"))
    assert run() == 0x7FFF
