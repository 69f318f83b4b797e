"""`spades daily`: the day's deal in the terminal."""

import json
from datetime import date
from pathlib import Path
from reprlib import repr as short_repr
from typing import Annotated

import typer

from spades.cli.options import JsonOption
from spades.cli.texts import cards_text
from spades.coach.daily import FIRST_DAY, daily_game
from spades.rules.cards import format_hand
from spades.rules.errors import SpadesError


def daily(
    day: Annotated[
        str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="Another day than today.")
    ] = None,
    show: Annotated[
        bool, typer.Option("--show", help="Show the first deal, and do not play.")
    ] = False,
    as_json: JsonOption = False,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where results are kept. [default: your data folder]"),
    ] = None,
) -> None:
    """Play the daily deal: four hands as South, against par."""
    chosen = date.today() if day is None else _read_date(day)
    if show:
        return _show(chosen, as_json)
    if as_json:
        raise SpadesError("--json goes with --show")

    from spades.cli.daily_attempt import play_daily
    from spades.cli.serve import data_folder

    return play_daily(chosen, date.today(), data or data_folder())


def _read_date(text: str) -> date:
    try:
        year, month, day = text.replace("/", "-").split("-")
        if (chosen := date(int(year), int(month), int(day))) >= FIRST_DAY:
            return chosen
    except (ValueError, OverflowError):
        pass
    raise SpadesError(
        f"{short_repr(text)} is not a date from {FIRST_DAY.year} on: write one like 2027-01-31"
    )


def _show(day: date, as_json: bool) -> None:
    game = daily_game(day)
    hands = {seat: game.hand.cards_of(seat) for seat in game.rules.seats}
    if as_json:
        written = {seat: format_hand(cards) for seat, cards in hands.items()}
        dealer = game.hand.progress.dealer
        print(json.dumps({"date": str(day), "hands": written, "dealer": dealer, "seed": game.seed}))
        return
    print(f"The first deal of {day}")
    for seat, cards in hands.items():
        print(f"  {seat.label:<6} {cards_text(game.rules, cards)}")
