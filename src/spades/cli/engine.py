"""`spades engine`: a bot behind the JSON-lines protocol."""

import json
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Annotated, BinaryIO

import typer

from spades.bots.levels import Bot, make_bot
from spades.bots.protocol import MAX_LINE_BYTES, answer
from spades.cli.options import LEVELS, RulesOption, load_rules


def engine(
    level: Annotated[str, typer.Option(help=f"One of {LEVELS}.")] = "expert",
    rules: RulesOption = "classic",
    player: Annotated[
        str | None, typer.Option(help="Any player that the arena takes, in place of a level.")
    ] = None,
) -> None:
    """Answer JSON requests on standard input, one a line."""
    default_rules = load_rules(rules)
    with _open(player) if player else nullcontext(make_bot(level)) as bot:
        for line in request_lines(sys.stdin.buffer):
            print(json.dumps(answer(bot, line, default_rules)), flush=True)


def _open(player: str) -> AbstractContextManager[Bot]:
    from spades.arena.players import open_player

    return open_player(player, timeout=60)


def request_lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, cut off just past the limit so that an endless one cannot fill the memory."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES)
        yield line
