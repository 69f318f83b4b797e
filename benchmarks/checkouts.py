"""Running another checkout of Spades beside this one, so that both meet the same load."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import spades

THIS_CHECKOUT = Path(spades.__file__).parents[1]
_TIMED_BOT = """
import json, sys, time
from spades.bots import make_bot
from spades.bots.protocol_reading import read_request

bot = make_bot(sys.argv[1])
for line in sys.stdin:
    view, seed = read_request(json.loads(line))
    began = time.process_time()
    print(json.dumps([bot.choose(view, seed), time.process_time() - began]), flush=True)
"""


class TimedAction(NamedTuple):
    """A bot's choice, and the processor time that it took."""

    action: str | int
    seconds: float


def start(source: Path, *arguments: str | Path) -> subprocess.Popen[str]:
    """A Python that imports Spades from a checkout's `src`."""
    environment = os.environ | {"PYTHONPATH": str(source)}
    command = [sys.executable, "-P", *arguments]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True
    )


def ask(process: subprocess.Popen[str], request: object) -> Any:  # noqa: ANN401
    """Write a line of JSON, and read one."""
    assert process.stdin and process.stdout
    print(json.dumps(request), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


@contextmanager
def timed_bot(source: Path, level: str) -> Iterator[Callable[[object], TimedAction]]:
    """A checkout's bot, which answers engine requests."""
    with start(source, "-c", _TIMED_BOT, level) as process:
        yield lambda request: TimedAction(*ask(process, request))
