"""`spades review`: what each choice in a record cost."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from spades.cli.options import JsonOption, RecordArgument, load_record
from spades.cli.texts import action_text, side_name
from spades.coach.findings import MISTAKES, GameReview, Luck, ReviewedChoice, SideLuck, sum_up
from spades.coach.luck import chances_through
from spades.coach.played_hands import finished_hands
from spades.coach.review import review_hand
from spades.coach.saved_games import own_seat
from spades.rules.errors import SpadesError
from spades.rules.scoring import count_of


def review(
    file: RecordArgument,
    seat: Annotated[
        str | None, typer.Option(help="Whose choices. [default: the record's Seat, or S]")
    ] = None,
    hand: Annotated[int | None, typer.Option(min=1, help="Only the hand with this number.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Judge each bid and card of a game record, from what its seat could see."""
    record = load_record(file)
    game, reviewed = record.game, own_seat(record, seat)
    hands = [one for one in finished_hands(game) if hand in (None, one.progress.number)]
    if not hands:
        raise SpadesError(f"{file}: it has no finished hand{f' {hand}' if hand else ''} to review")

    from pydantic import TypeAdapter
    from rich.console import Console
    from rich.progress import track

    errors = Console(stderr=True)
    shown = track(
        hands, "Reviewing", console=errors, transient=True, disable=not errors.is_terminal
    )
    found = sum_up(reviewed, (review_hand(one, reviewed) for one in shown))
    if as_json:
        fields = TypeAdapter(GameReview).dump_python(found, mode="json")
        print(json.dumps(fields | {"chances": chances_through(game)}))
    else:
        print(*_lines(found, game.rules.side_of(reviewed)), sep="\n")


def _lines(found: GameReview, side: str) -> Iterator[str]:
    yield (
        f"{found.seat.label} made {count_of(found.choices, 'choice')}, with "
        f"{count_of(found.mistakes, 'mistake')}. The mean loss was {found.mean_loss:.1%}."
    )
    yield "Each figure is a chance of winning the game, judged from what the seat could see."
    if found.key_moments:
        yield "\nWhat mattered most"
    for choice in found.key_moments:
        yield f"  Hand {choice.hand}, {_choice_line(choice)}"
        yield f"    {choice.reason}"
    yield "\nLuck and skill"
    for luck in found.luck:
        yield f"  {side_name(luck.side):<12} {_luck_text(luck)}"
    for hand in found.hands:
        ours = next(luck for luck in hand.luck if luck.side == side)
        swing = f"from {ours.before:.0%} to {ours.after:.0%}"
        yield f"\nHand {hand.number}: {swing} ({_luck_text(ours)})"
        yield from (f"  {_choice_line(choice)}" for choice in hand.prices)


def _luck_text(luck: Luck | SideLuck) -> str:
    return f"cards {luck.cards:+z.0%}, choices {luck.choices:+z.0%}"


def _choice_line(choice: ReviewedChoice) -> str:
    when = f"trick {choice.trick}" if choice.trick else choice.phase
    line = f"{when}: {action_text(choice.action)}, {choice.verdict}"
    if choice.verdict in MISTAKES:
        return f"{line}: {action_text(choice.best)} is {choice.loss:.0%} better"
    return f"{line} call with {action_text(choice.best)}" if choice.verdict == "close" else line
