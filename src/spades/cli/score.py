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
from spades.rules.actions import Bid, Choice, parse_bid
from spades.rules.errors import NotationError
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.reported_hands import check_bags, check_bids, check_contracts
from spades.rules.scoring import by_seat, score_hand
from spades.rules.seats import Seat
from spades.rules.standing import Standing

Key = TypeVar("Key", bound=str)
Value = TypeVar("Value")
_Reported = tuple[dict[Seat, Bid], dict[Seat, int]]


def score(
    tricks: Annotated[
        str, typer.Option(help="Tricks taken, in N,E,S,W order, or NS,EW with --contracts.")
    ],
    bids: Annotated[
        str | None, typer.Option(help="Bids in the same order: a number, nil or blind.")
    ] = None,
    contracts: Annotated[
        str | None,
        typer.Option(help="In place of --bids, each side's contract: a number or blind."),
    ] = None,
    scores: Annotated[str | None, typer.Option(help="Each side's score before the hand.")] = None,
    bags: Annotated[str | None, typer.Option(help="Each side's bags before the hand.")] = None,
    sets: Annotated[
        str | None, typer.Option(help="Each side's run of sets before the hand, for two_sets.")
    ] = None,
    total_sets: Annotated[
        str | None, typer.Option(help="Each side's sets in the game so far, for set_limit.")
    ] = None,
    hand: Annotated[
        int | None, typer.Option(min=1, help="The hand's number, for rules that depend on it.")
    ] = None,
    target: TargetOption = None,
    rules: RulesOption = "classic",
    as_json: JsonOption = False,
) -> None:
    """Score one hand, line by line."""
    in_force = load_rules(rules, target)
    sides = in_force.sides
    if bids is not None and contracts is not None:
        raise NotationError("Give --bids or --contracts, not both")
    number = hand or (2 if (bids or contracts) and in_force.first_hand_bids_itself else 1)
    totals, carried, runs, all_sets = (
        (0,) * len(sides) if text is None else tuple(_each(flag, text, sides, _number).values())
        for flag, text in (
            ("--scores", scores),
            ("--bags", bags),
            ("--sets", sets),
            ("--total-sets", total_sets),
        )
    )
    if min(runs) < 0:
        raise NotationError("--sets: a run of sets cannot be negative")
    if min(all_sets) < 0:
        raise NotationError("--total-sets: a count of sets cannot be negative")
    before = Standing(totals, carried, number - 1).with_sets(in_force, runs, all_sets)
    check_bags(in_force, before)
    if contracts is not None or (
        bids is None and len(_words(tricks)) == len(sides) < len(in_force.seats)
    ):
        called, taken = _by_side(in_force, contracts, tricks, before)
    else:
        called, taken = _by_player(in_force, bids, tricks, before)
    result = score_hand(in_force, called, taken, before)
    if not as_json:
        print(*score_lines(in_force, result), sep="\n")
        return
    report = {
        "scores": {side.side: side.total for side in result.sides},
        "bags": {side.side: side.bags for side in result.sides},
        "winner": result.winner,
        "ending": result.standing.ending(in_force),
        "sets": result.standing.sets_running(in_force),
        "total_sets": result.standing.sets_in_game(in_force),
        "points": {side.side: side.points for side in result.sides},
        "lines": {side.side: [asdict(line) for line in side.lines] for side in result.sides},
    }
    print(json.dumps(report))


def _by_player(rules: Rules, bids: str | None, tricks: str, before: Standing) -> _Reported:
    if bids is None and rules.has_bidding(before.hands_played + 1):
        raise NotationError(f"--bids: give one for each of {', '.join(rules.seats)}")
    called = {} if bids is None else _each("--bids", bids, rules.seats, parse_bid)
    for side in rules.sides if rules.team_bidding and called else ():
        if all(isinstance(called[seat], int) and called[seat] for seat in rules.seats_of(side)):
            raise NotationError(
                "--bids: in team bidding give --contracts, or write each first bidder's like 3+0"
            )
    check_bids(rules, called, before)
    return called, _each("--tricks", tricks, rules.seats, _number)


def _by_side(rules: Rules, contracts: str | None, tricks: str, before: Standing) -> _Reported:
    if rules.table != "partners":
        raise NotationError("--contracts: this table has no partners, so give --bids")
    if contracts is None and rules.has_bidding(before.hands_played + 1):
        raise NotationError(f"--contracts: give one for each of {', '.join(rules.sides)}")
    called = {} if contracts is None else _each("--contracts", contracts, rules.sides, _contract)
    if rules.has_bidding(before.hands_played + 1):
        check_contracts(Progress.opening(rules, before), called)
    return by_seat(rules, called, _each("--tricks", tricks, rules.sides, _number))


def _contract(word: str) -> Bid:
    return Choice.BLIND_BID if word.strip().lower() == "blind" else parse_bid(word)


def _words(text: str) -> list[str]:
    return re.split("[,;]", text.strip(" ,;")) if re.search("[,;]", text) else text.split()


def _each(
    flag: str, text: str, keys: Sequence[Key], parse: Callable[[str], Value]
) -> dict[Key, Value]:
    words = _words(text)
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
