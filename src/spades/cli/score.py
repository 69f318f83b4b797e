"""`spades score`: the sum for one hand."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict
from reprlib import repr as short_repr
from typing import Annotated, TypeVar

import typer

from spades.cli.options import JsonOption, RulesOption, TargetOption, load_rules
from spades.cli.texts import score_lines
from spades.rules.actions import parse_bid
from spades.rules.errors import NotationError
from spades.rules.paper import check_bags, check_bids
from spades.rules.scoring import Standing, score_hand

Key = TypeVar("Key", bound=str)
Value = TypeVar("Value")


def score(
    tricks: Annotated[str, typer.Option(help="Tricks taken, in N,E,S,W order.")],
    bids: Annotated[
        str | None, typer.Option(help="Bids in the same order: a number, nil or blind.")
    ] = None,
    scores: Annotated[str | None, typer.Option(help="Each side's score before the hand.")] = None,
    bags: Annotated[str | None, typer.Option(help="Each side's bags before the hand.")] = None,
    hand: Annotated[
        int | None, typer.Option(min=1, help="The hand's number, for rules that depend on it.")
    ] = None,
    target: TargetOption = None,
    rules: RulesOption = "classic",
    as_json: JsonOption = False,
) -> None:
    """Score one hand, line by line."""
    in_force = load_rules(rules, target)
    seats, sides = in_force.seats, in_force.sides
    number = hand or (2 if bids and in_force.first_hand_bids_itself else 1)
    if bids is None and in_force.has_bidding(number):
        raise NotationError(f"--bids: give one for each of {', '.join(seats)}")
    called = {} if bids is None else _each("--bids", bids, seats, parse_bid)
    totals, carried = (
        (0,) * len(sides) if text is None else tuple(_each(flag, text, sides, _number).values())
        for flag, text in (("--scores", scores), ("--bags", bags))
    )
    before = Standing(totals, carried, number - 1)
    check_bags(in_force, before)
    check_bids(in_force, called, before)
    result = score_hand(in_force, called, _each("--tricks", tricks, seats, _number), before)
    if not as_json:
        print(*score_lines(result), sep="\n")
        return
    report = {
        "scores": {side.side: side.total for side in result.sides},
        "bags": {side.side: side.bags for side in result.sides},
        "winner": result.winner,
        "points": {side.side: side.points for side in result.sides},
        "lines": {side.side: [asdict(line) for line in side.lines] for side in result.sides},
    }
    print(json.dumps(report))


def _each(
    flag: str, text: str, keys: Sequence[Key], parse: Callable[[str], Value]
) -> dict[Key, Value]:
    words = re.split("[,;]", text.strip(" ,;")) if re.search("[,;]", text) else text.split()
    if len(words) != len(keys):
        wanted = f"one for each of {', '.join(keys)}"
        raise NotationError(f"{flag}: give {wanted}, not {len(words)}, with commas between them")
    try:
        return {key: parse(word) for key, word in zip(keys, words, strict=True)}
    except NotationError as error:
        raise NotationError(f"{flag}: {error}") from None


def _number(word: str) -> int:
    digits = word.strip().replace("\N{MINUS SIGN}", "-")
    if not re.fullmatch(r"[-+]?\d{1,6}", digits):
        raise NotationError(f"{short_repr(word)} is not a whole number of up to six digits")
    return int(digits)
