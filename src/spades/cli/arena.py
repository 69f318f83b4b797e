"""`spades arena`: a match between two bots."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spades.cli.options import LEVELS, JsonOption, RulesOption, TargetOption, load_rules
from spades.rules.errors import SpadesError
from spades.rules.scoring import count_of

if TYPE_CHECKING:
    from spades.arena import MatchResult

_ROWS = {
    "points": ("Points a hand", "{:.1f}"),
    "mean_bid": ("Mean bid", "{:.2f}"),
    "set_rate": ("Contracts set", "{:.1%}"),
    "bag_rate": ("Bags a hand", "{:.2f}"),
    "nil_rate": ("Bids that are nil", "{:.1%}"),
    "nils_made": ("Nils made", "{:.1%}"),
    "ms_mean": ("Time a choice, mean", "{:.2f} ms"),
    "ms_p99": ("Time a choice, p99", "{:.2f} ms"),
}


def arena(
    a: Annotated[
        str,
        typer.Argument(
            help=f"One of {LEVELS}; counting; a weights file, or LEVEL:FILE; module:Class; "
            "file.py:Class; or an engine command."
        ),
    ],
    b: Annotated[str, typer.Argument(help="The other player.")],
    rules: RulesOption = "classic",
    target: TargetOption = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="Games to play.")] = 200,
    seed: Annotated[str, typer.Option(help="Any text; it fixes the deals.")] = "1",
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes; one a core if not given.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.1, max=86_400, help="Seconds that an engine may take to reply.")
    ] = 60,
    a_partner: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="A's partner, in place of a second A.")
    ] = None,
    b_partner: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="B's partner, in place of a second B.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save every game here, as a record.")
    ] = None,
    sprt: Annotated[
        str | None,
        typer.Option(
            metavar="LOW,HIGH",
            help="Stop once it is clear which of two percentages A wins, such as 50,55.",
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play two bots against each other on duplicate deals."""
    from rich.console import Console
    from rich.progress import Progress

    from spades.arena import ArenaError, play_match

    in_force = load_rules(rules, target)
    shares = None if sprt is None else _read_shares(sprt)
    with Progress(
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task("Playing", total=games)
        try:
            result = play_match(
                a,
                b,
                rules=in_force,
                games=games,
                seed=seed,
                jobs=jobs,
                timeout=timeout,
                on_progress=lambda played: bar.advance(task, played),
                a_partner=a_partner,
                b_partner=b_partner,
                records=records,
                sprt=shares,
            )
        except ArenaError as error:
            bar.stop()
            for note in getattr(error, "__notes__", ()):
                print(note, end="\n\n", file=sys.stderr)
            raise
    if as_json:
        print(json.dumps(asdict(result)))
    else:
        for letter, player, partner in ("A", a, a_partner), ("B", b, b_partner):
            print(f"{letter}: {player}" + (f", with {partner}" if partner else ""))
        _print_result(result, len(in_force.sides))
        if shares:
            print(f"\n{_verdict(result, *shares)}")


def _read_shares(text: str) -> tuple[float, float]:
    try:
        low, high = (float(part) / 100 for part in text.replace("%", "").split(","))
    except ValueError:
        raise SpadesError("--sprt: write two percentages, such as 50,55") from None
    return low, high


def _verdict(result: "MatchResult", low: float, high: float) -> str:
    if result.verdict is None:
        return f"The sequential test has not decided (LLR {result.llr:.2f}): play more games."
    chosen, other = (high, low) if result.verdict == "high" else (low, high)
    return f"The sequential test decided: A wins nearer {chosen:.1%} than {other:.1%}."


def _print_result(result: "MatchResult", sides: int) -> None:
    print(
        f"A won {result.a_wins:.1%} ± {100 * result.ci95:.1f} of {count_of(result.games, 'game')} "
        f"(95% interval; an equal player wins {1 / sides:.0%}).\n"
    )
    print(f"{'':<22}{'A':>12}{'B':>12}")
    for name, (label, style) in _ROWS.items():
        values = (getattr(player, name) for player in (result.a, result.b))
        cells = ("-" if value is None else style.format(value) for value in values)
        print(f"{label:<22}" + "".join(f"{cell:>12}" for cell in cells))
