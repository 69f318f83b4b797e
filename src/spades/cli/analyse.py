"""`spades analyse`: each choice of a position, with its worth and its reason."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

import typer

from spades.bots.protocol import read_line
from spades.bots.protocol_reading import action_to_json
from spades.cli.engine import request_lines
from spades.cli.options import JsonOption, RulesOption, TargetOption, load_rules
from spades.cli.texts import action_text, cards_text, trick_text
from spades.coach.analysis import analyse as analyse_view
from spades.coach.analysis import example_for_option
from spades.coach.examples import WorkedExample
from spades.coach.findings import Analysis
from spades.coach.hand_reading import read_hands
from spades.coach.position_reading import dealer_for, read_entry, standing_of
from spades.rules.errors import SpadesError
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.seats import Seat

_BY_SIDE = "for each side, such as"
_HAND = "Your cards, like A94.K8.A73.QT652, or a diagram of all the hands."


def analyse(
    cards: Annotated[str | None, typer.Argument(metavar="[HAND]", help=_HAND)] = None,
    bids: Annotated[str, typer.Option(help="The bids so far, in order: 3,nil.")] = "",
    plays: Annotated[str, typer.Option(help="The cards played so far, in order: H3,HK.")] = "",
    seat: Annotated[str, typer.Option(help="Your seat.")] = "S",
    dealer: Annotated[
        str | None, typer.Option(help="[default: the one who makes it your turn]")
    ] = None,
    leader: Annotated[
        str | None, typer.Option(help="Who held the lowest club, where that leads.")
    ] = None,
    discards: Annotated[str, typer.Option(help="What you discarded in a two-player draw.")] = "",
    scores: Annotated[str, typer.Option(help=f"The score {_BY_SIDE} 230,-40.")] = "",
    bags: Annotated[str, typer.Option(help=f"The bags {_BY_SIDE} 7,2.")] = "",
    sets: Annotated[str, typer.Option(help=f"The run of sets {_BY_SIDE} 1,0.")] = "",
    hand: Annotated[int | None, typer.Option(min=1, help="The hand's number.")] = None,
    rules: RulesOption = "classic",
    target: TargetOption = None,
    show: Annotated[bool, typer.Option("--show", help="Play one example out both ways.")] = False,
    lines: Annotated[
        bool, typer.Option("--lines", help="Answer engine requests on standard input instead.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Advise a bid or a card, and say why."""
    chosen = load_rules(rules, target)
    if lines == (cards is not None):
        raise SpadesError("Give either a hand, like A94.K8.A73.QT652, or --lines")
    if cards is None:
        for line in request_lines(sys.stdin.buffer):
            print(json.dumps(_answer(line, chosen)), flush=True)
        return
    own = Seat.parse(seat)
    texts = {own: cards}
    standing = standing_of(chosen, _numbers(scores), _numbers(bags), _numbers(sets), hand)
    dealing = Seat.parse(dealer) if dealer else dealer_for(chosen, standing, own, bids, plays)
    start = Progress(chosen, standing, dealing)
    position = read_entry(start, texts, bids, plays, Seat.parse(leader) if leader else None)
    view = position.with_discards(read_hands(chosen, {own: discards}).cards).view()
    analysis = analyse_view(view)
    if as_json:
        print(json.dumps(_as_json(analysis) | {"assumptions": position.assumptions()}))
        return
    print(f"{view.seat.label}: {cards_text(chosen, view.cards)}")
    print(*position.assumptions(), *_lines(analysis), sep="\n")
    if show:
        print(*_example_lines(chosen, example_for_option(view, analysis.action)), sep="\n")


def _answer(line: bytes, rules: Rules) -> dict[str, object]:
    try:
        return _as_json(analyse_view(read_line(line, rules)[0]))
    except SpadesError as error:
        return {"error": str(error)}


def _as_json(analysis: Analysis) -> dict[str, object]:
    options = [asdict(one) | {"action": action_to_json(one.action)} for one in analysis.options]
    return {"action": options[0]["action"], "reason": analysis.reason, "options": options}


def _numbers(text: str) -> tuple[int, ...]:
    try:
        return tuple(map(int, text.replace("−", "-").replace(",", " ").split()))
    except ValueError:
        raise SpadesError(f"{text[:40]!r} is not a list of whole numbers, like 230,-40") from None


def _lines(analysis: Analysis) -> Iterator[str]:
    yield f"\nBest: {action_text(analysis.action)}. {analysis.reason}\n"
    yield "Chance of winning the game"
    for option in analysis.options:
        verdict = "about equal" if option.verdict == "close" else option.verdict
        yield f"  {action_text(option.action):<9}{option.win:>4.0%}  {verdict}"


def _example_lines(rules: Rules, example: WorkedExample) -> Iterator[str]:
    yield "\nAn example: one way in which the unseen cards could lie"
    yield from (f"  {seat}  {cards_text(rules, example.hands[seat])}" for seat in rules.seats)
    for line in example.lines:
        yield f"\n{line.title}"
        if line.bids:
            yield "  Bids: " + ", ".join(f"{seat.label} {bid}" for seat, bid in line.bids.items())
        for number, trick in enumerate(line.tricks, example.first_trick):
            marks = " (the lines part)" * (number == example.parting)
            marks += " (the cause)" * (number == line.key_trick)
            yield f"  {number:>2}  {trick_text(trick)}  won by {trick.winner.label}{marks}"
        yield from (f"  {result}" for result in line.results)
        yield f"  Score: {'; '.join(line.scores)}. Chance of winning the game: {line.chance:.0%}"
