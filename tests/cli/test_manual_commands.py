"""Every command in the README and the manual is run, or else is listed here and checked."""

import argparse
import asyncio
import io
import json
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import tomllib
from contextlib import closing, suppress
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from random import Random

import httpx
import pytest
import typer
import uvicorn

from spades import Rules, write_record
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.bots import bench
from spades.cli.main import app, main
from tests.app.harness import Host, Player
from tests.cli.manual import PAGES, ROOT, blocks, page
from tests.support import random_game

NOT_RUN = {
    "pip install": "It needs a package index",
    "pytest": "It is this",
    "python -m benchmarks.": "They take minutes",
    "spades site": "It fetches Pyodide; tests/offline runs it",
    "spades serve --database": "It needs PostgreSQL; tests/server/test_postgres.py runs it",
    "spades copy-store": "It needs PostgreSQL too",
    "cd deploy": "It leads to Compose",
    "(umask 077 && printf 'DOMAIN": "It writes Compose's settings",
    "docker compose": "It needs Docker",
}
"""How each command starts that is only checked, and why. Any other in a block is run."""

SMALLER = {
    "arena": "--games 1 --jobs 1 --rules one-hand.txt",
    "serve": "--host 127.0.0.1 --port 0",
    "train": "--hands 1 --tables 64 --cores 1",
}
"""Added to a command, in place of any options of the same names."""

EXAMPLES = {"COMMAND": "arena", "benchmarks.NAME": "benchmarks.core", "NAME": "friends", "N": "1"}
"""For the placeholders in sentences."""

BENCHMARKS = "|".join(path.stem for path in ROOT.glob("benchmarks/*.py"))


def commands_in_blocks(name):
    shown = [line[2:] for b in blocks(name, "console") for line in re.findall(r"^\$ .*", b, re.M)]
    typed = "".join(blocks(name, "(?:sh|bash|shell)")).replace("\\\n", "").splitlines()
    return [tidied(line) for line in (*shown, *typed) if line.strip()]


def commands_in_sentences(name):
    """These are mostly names and patterns, such as `spades site DIR`."""
    spans = re.findall(r"`([^`]+)`", re.sub(r"^```.*?^```", "", page(name), flags=re.S | re.M))
    starts = r"(uv run|spades|python|pip|npm|pytest) "
    found = [tidied(span) for span in spans if re.match(starts, span)]
    if name == "docs/figures.md":
        found += [f"python -m benchmarks.{s}" for s in spans if re.match(f"({BENCHMARKS}) ", s)]
    return [" ".join(EXAMPLES.get(word, word) for word in one.split()) for one in found]


def tidied(command):
    return re.sub(r"^uv run (--with \S+ )?|\s+#.*", "", command.strip())


def is_run(command):
    return not command.startswith(tuple(NOT_RUN))


@pytest.fixture
def reader(tmp_path, monkeypatch):
    """Runs commands in a folder that has the files which the manual takes a reader to have."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    data, request = tmp_path / "data", blocks("docs/formats.md", "json")[0]
    puzzles = Path("src/spades/coach/puzzles.jsonl")
    puzzles.parent.mkdir(parents=True)
    puzzles.write_bytes((ROOT / puzzles).read_bytes().splitlines()[0])
    Path("one-hand.txt").write_text("hand_limit = 1")
    Path("request.json").write_text(request)
    Path("requests.jsonl").write_text(request)

    async def answer_once(server):
        port = server.servers[0].sockets[0].getsockname()[1]
        url = f"http://127.0.0.1:{port}/healthz"
        (await asyncio.to_thread(httpx.get, url, trust_env=False, verify=False)).raise_for_status()

    positions = bench._positions
    monkeypatch.setattr(bench, "_positions", lambda: islice(positions(), 1))
    monkeypatch.setattr(uvicorn.Server, "main_loop", answer_once)
    monkeypatch.setattr("spades.server.run._shorten_pauses", lambda: None)
    monkeypatch.setattr("spades.cli.serve.USUAL_PORT", 0)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: data)
    monkeypatch.setattr("webbrowser.open", lambda _: None)

    def run(command):
        if "game.txt" in command:
            game = random_game(Rules(hand_limit=3, target=2000), Random(1))
            Path("game.txt").write_text(write_record(game))
        if command == "spades club players":
            with closing(Host(lambda: Store(open_sqlite(data)))) as host:
                Player(host).call("change_profile", name="PLAYER")
        command, _, source = command.replace("/var/lib/spades", "data").partition(" < ")
        match shlex.split(command):
            case ["spades", *arguments]:
                text = Path(source).read_bytes() if source else b""
                monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text)))
                smaller = SMALLER.get(arguments[0], "") if arguments else ""
                assert main([*arguments, *smaller.split()]) == 0, command
            case ["python", script]:
                runpy.run_path(script, run_name="__main__")
            case _:
                subprocess.run(command, shell=True, check=True)

    return run


@pytest.mark.parametrize("name", [n for n in PAGES if any(map(is_run, commands_in_blocks(n)))])
def test_each_pages_commands_run_in_order(name, reader, capsys):
    for file, code in re.findall(r"Save it as `(.+?)`:\s+```python\n(.*?)```", page(name), re.S):
        Path(file).write_text(code.replace("train(1000)", "train(1)"), encoding="utf-8")
    lacking = []
    for command in filter(is_run, commands_in_blocks(name)):
        if "runs/next" in command and not find_spec("torch"):
            lacking.append("PyTorch")
        elif "spades-backup.db" in command and not shutil.which("sqlite3"):
            lacking.append("sqlite3")
        else:
            reader(command)
            assert '{"error"' not in capsys.readouterr().out, command
            continue
        check(command)
    if lacking:
        pytest.skip(f"The other commands ran, but some need {lacking[0]}")


def test_the_commands_that_are_not_run_are_well_formed():
    listed = [command for name in PAGES for command in commands_in_blocks(name)]
    assert [start for start in NOT_RUN if not any(c.startswith(start) for c in listed)] == []
    for command in listed:
        if not is_run(command):
            check(command)


def test_the_commands_named_in_sentences_are_well_formed():
    present = [name for name in PAGES if name != "CHANGELOG.md"]
    for command in sorted({one for name in present for one in commands_in_sentences(name)}):
        check(command, is_whole=False)


@pytest.mark.parametrize(
    "command",
    [
        "spades arena a b --gmes 1",
        "spades club ban",
        "python -m benchmarks.presets --gmes 1",
        "python -m spades.gone",
        "pip install .[gone]",
        "npm --prefix web run gone",
        "pytest tests/gone",
    ],
)
def test_a_misspelt_command_is_caught(command):
    with pytest.raises((AssertionError, SystemExit, typer.TyperException)):
        check(command, is_whole=False)


def check(command, *, is_whole=True):
    """Parse a command's arguments, or find what it names, and do no more."""
    match shlex.split(command):
        case ["spades", *arguments]:
            parse_spades(arguments, is_whole)
        case ["python", "-m", module, *arguments] if module.startswith("benchmarks."):
            parse_benchmark(module, arguments)
        case ["python", "-m", module, *arguments]:
            assert find_spec(module), command
            check(shlex.join(arguments))
        case ["pytest" | "python" | "cd", *paths]:
            assert all((ROOT / path).exists() for path in paths), command
        case ["pip", "install", wanted]:
            extras = tomllib.loads(page("pyproject.toml"))["project"]["optional-dependencies"]
            assert wanted in (".", "uv", *(f".[{extra}]" for extra in extras)), command
        case ["npm", "--prefix", folder, "run", script]:
            assert script in json.loads(page(f"{folder}/package.json"))["scripts"], command
        case _:
            subprocess.run(["sh", "-n", "-c", command], check=True)


def parse_spades(arguments, is_whole):
    command = typer.main.get_command(app)
    while arguments and arguments[0] in getattr(command, "commands", ()):
        command = command.commands[arguments.pop(0)]
    if is_whole:
        command.make_context("spades", arguments)
    else:
        options = {"--help", *(option for one in command.params for option in one.opts)}
        assert {word.split("=")[0] for word in arguments if word.startswith("--")} <= options
        assert not (hasattr(command, "commands") and set(arguments) - options), arguments


class ParsedError(Exception):
    """Stops a benchmark once it has read its arguments."""


def parse_benchmark(module, arguments):
    def parse_and_stop(parser, *_):
        parse(parser, arguments)
        raise ParsedError

    assert find_spec(module), module
    if arguments:
        parse = argparse.ArgumentParser.parse_args
        with pytest.MonkeyPatch.context() as patch, suppress(ParsedError):
            assert "parse_args(" in page(find_spec(module).origin)
            patch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)
            runpy.run_path(find_spec(module).origin, run_name="__main__")
