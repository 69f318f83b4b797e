"""The kinds of player that the arena seats: levels, weights, Python classes and outside engines."""

import contextlib
import importlib
import json
import os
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
from spades.rules.actions import Action, as_action
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.view import View

WEIGHTS_SUFFIX = ".bin"
_CLASS = re.compile(r"(.+\.py|[\w.]+):(\w+)")
_MOST_ERROR_LINES = 40


class ArenaError(SpadesError):
    """A player that cannot be started, crashes, hangs or plays illegally.

    Its notes hold the player's traceback, and a request that reproduces the failure.
    """


@contextlib.contextmanager
def open_player(player: str | Bot, timeout: float) -> Iterator[Bot]:
    """The bot that a name, a weights file, a class or a command stands for."""
    if not isinstance(player, str):
        yield player
    elif (name := player.strip().lower()) == "counting":
        yield CountingBot()
    elif name in list(Level):
        yield make_bot(name)
    elif match := _CLASS.fullmatch(player.strip()):
        yield _load_class(match[1], match[2])
    elif match := re.fullmatch(rf"({'|'.join(Level)}):(.+)", player.strip(), re.IGNORECASE):
        yield _load_weights(Level.parse(match[1]), Path(match[2]))
    elif name.endswith(WEIGHTS_SUFFIX) and (" " not in name or Path(player.strip()).is_file()):
        yield _load_weights(Level.ADVANCED, Path(player.strip()))
    else:
        with tempfile.TemporaryFile() as errors:
            engine = _Engine(player, timeout, errors)
            with contextlib.closing(engine):
                yield engine


def name_of(player: str | Bot) -> str:
    """What results and errors call a player."""
    return player if isinstance(player, str) else type(player).__name__


def short_name(player: str) -> str:
    """A class's own name, or else that of the last file or the program in a player's text."""
    if match := _CLASS.fullmatch(player.strip()):
        return match[2]
    words = [word.strip("'\"") for word in player.split()]
    files = [word for word in words if os.path.isfile(word)]  # noqa: PTH113
    return Path((files or words[:1])[-1]).name


def legal_choice(name: str, bot: Bot, view: View, seed: int) -> Action:
    """A bot's choice, or an `ArenaError` that names the bot and says what it did instead."""
    try:
        try:
            action = bot.choose(view, seed)
        except ArenaError:
            raise
        except (Exception, SystemExit) as error:
            raise _crash("crashed", error) from None
        try:
            if refusal := view.refusal(action):
                raise IllegalActionError(refusal)
        except SpadesError as error:
            raise ArenaError(f"chose {action!r}, which is illegal: {error}") from None
    except ArenaError as error:
        raise blamed(error, name, view, seed) from None
    return as_action(action)


def blamed(error: ArenaError, name: str, view: View, seed: int) -> ArenaError:
    """The same error, with the player's name and the request on which it failed."""
    error.args = (f"{name!r} {error}",)
    error.add_note(f"This request reproduces it:\n{json.dumps(request_from_view(view, seed))}")
    return error


def _crash(event: str, error: BaseException) -> ArenaError:
    """An error that names a player's exception in one line, with its traceback as a note."""
    assert error.__traceback__
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}, line {place.lineno}"
    failure = ArenaError(f"{event}: {type(error).__name__}: {error} ({where})")
    lines = traceback.format_exception(type(error), error, error.__traceback__.tb_next)
    failure.add_note("".join(lines).rstrip())
    return failure


def _load_weights(level: Level, path: Path) -> Bot:
    if not path.is_file():
        raise ArenaError(f"{path}: there is no such file")
    try:
        return make_bot(level, weights=path)
    except SpadesError as error:
        raise ArenaError(f"{path}: {error}") from None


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
    except (Exception, SystemExit) as error:
        raise _crash(f"{source}:{name} did not load", error) from None
    if bot is None or not hasattr(bot, "choose"):
        raise ArenaError(f"{source} has no class {name} with a method choose(view, seed)")
    return bot


class _Engine:
    """An outside program that speaks the engine protocol."""

    def __init__(self, command: str, timeout: float, errors: IO[bytes]) -> None:
        self.timeout, self.errors = timeout, errors
        try:
            self.process = subprocess.Popen(
                # Windows takes a command as one text, in which a backslash is not an escape.
                command if sys.platform == "win32" else shlex.split(command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
            )
        except (OSError, ValueError) as error:
            if os.path.isfile(command.strip()):  # noqa: PTH113 (Path raises on a long command)
                raise ArenaError(
                    f"{command.strip()} exists, but is not a player: weights are the "
                    f"{WEIGHTS_SUFFIX} file that `spades train` writes, a class is written "
                    "file.py:Class, and an engine is a command such as ./bot or 'node bot.js'"
                ) from None
            raise ArenaError(
                f"{command!r} is not a level ({', '.join(Level)}), counting, a weights file, "
                f"a Python class or a command that starts: {getattr(error, 'strerror', error)}"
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
            raise self._failure(f"gave no reply in {self.timeout:g} seconds") from None
        if not line:
            last_words = "".join(f": {text[:200]}" for text in self._error_lines()[-1:])
            raise self._failure(f"stopped without a reply{last_words}")
        shown = line.decode(errors="replace").strip()[:200]
        try:
            return action_from_reply(view, json.loads(line))
        except SpadesError as error:
            raise self._failure(f"replied {shown!r}, but {error}") from None
        except (ValueError, RecursionError):
            raise self._failure(f"replied {shown!r}, which is not JSON") from None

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

    def _failure(self, message: str) -> ArenaError:
        failure = ArenaError(message)
        if lines := self._error_lines():
            failure.add_note("\n".join(["Its standard error ends:", *lines]))
        return failure

    def _error_lines(self) -> list[str]:
        self.errors.seek(0)
        return self.errors.read().decode(errors="replace").strip().splitlines()[-_MOST_ERROR_LINES:]
