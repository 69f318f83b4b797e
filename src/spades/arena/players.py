"""The kinds of player that the arena seats: levels, Python classes and outside engines."""

import contextlib
import importlib
import json
import queue
import re
import runpy
import shlex
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from spades.bots.counting import CountingBot
from spades.bots.levels import Bot, Level, make_bot
from spades.bots.protocol import MAX_LINE_BYTES, action_from_reply, request_from_view
from spades.rules.actions import Action
from spades.rules.errors import SpadesError
from spades.rules.view import View


class ArenaError(SpadesError):
    """A player that cannot be started, crashes, hangs or plays illegally."""


@contextlib.contextmanager
def open_player(player: str | Bot, timeout: float) -> Iterator[Bot]:
    """The bot that a name, a `module:Class`, a `file.py:Class` or a command stands for."""
    if not isinstance(player, str):
        yield player
    elif (name := player.strip().lower()) == "counting":
        yield CountingBot()
    elif name in list(Level):
        yield make_bot(name)
    elif match := re.fullmatch(r"(.+\.py|[\w.]+):(\w+)", player.strip()):
        yield _load_class(match[1], match[2])
    else:
        with tempfile.TemporaryFile() as errors:
            engine = _Engine(player, timeout, errors)
            with contextlib.closing(engine):
                yield engine


def describe_crash(error: Exception) -> str:
    """An exception and the place that raised it, in one line."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"


def _load_class(source: str, name: str) -> Bot:
    is_file = source.endswith(".py")
    if is_file and not Path(source).is_file():
        raise ArenaError(f"{source}: there is no such file")
    folder = str(Path(source).resolve().parent if is_file else Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        names = runpy.run_path(source) if is_file else vars(importlib.import_module(source))
        bot: Bot | None = names[name]() if name in names else None
    except Exception as error:
        raise ArenaError(f"{source}:{name} did not load: {describe_crash(error)}") from error
    if bot is None or not hasattr(bot, "choose"):
        raise ArenaError(f"{source} has no class {name} with a method choose(view, seed)")
    return bot


class _Engine:
    """An outside program that speaks the engine protocol."""

    def __init__(self, command: str, timeout: float, errors: IO[bytes]) -> None:
        self.timeout, self.errors = timeout, errors
        try:
            self.process = subprocess.Popen(
                shlex.split(command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
            )
        except (OSError, ValueError) as error:
            raise ArenaError(
                f"{command!r} is not a level ({', '.join(Level)}), counting, a Python class "
                f"or a command that starts: {getattr(error, 'strerror', error)}"
            ) from None
        assert self.process.stdin
        assert self.process.stdout
        self.stdin, self.stdout = self.process.stdin, self.process.stdout
        self.requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._converse, daemon=True).start()

    def choose(self, view: View, seed: int) -> Action:
        self.requests.put(json.dumps(request_from_view(view, seed)).encode() + b"\n")
        try:
            line = self.replies.get(timeout=self.timeout)
        except queue.Empty:
            raise ArenaError(f"gave no reply in {self.timeout:g} seconds") from None
        if not line:
            raise ArenaError(f"stopped without a reply{self._last_words()}")
        shown = line.decode(errors="replace").strip()[:200]
        try:
            return action_from_reply(view, json.loads(line))
        except SpadesError as error:
            raise ArenaError(f"replied {shown!r}, but {error}") from None
        except (ValueError, RecursionError):
            raise ArenaError(f"replied {shown!r}, which is not JSON") from None

    def close(self) -> None:
        self.requests.put(None)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(min(self.timeout, 2))
        self.process.kill()
        self.process.wait()

    def _converse(self) -> None:
        """Both pipes can block, so they are used only here, where nobody waits without a limit."""
        with contextlib.suppress(OSError), self.stdout, self.stdin:
            while request := self.requests.get():
                self.stdin.write(request)
                self.stdin.flush()
                self.replies.put(self.stdout.readline(MAX_LINE_BYTES))
        self.replies.put(b"")

    def _last_words(self) -> str:
        self.errors.seek(0)
        lines = self.errors.read().decode(errors="replace").strip().splitlines()
        return f": {lines[-1][:200]}" if lines else ""
