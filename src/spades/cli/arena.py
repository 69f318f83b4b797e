"""`spades arena`: a match between two bots, or a round robin between more."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from math import comb
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spades.cli.options import LEVELS, JsonOption, RulesOption, TargetOption, load_rules
from spades.rules.errors import SpadesError
from spades.rules.scoring import count_of

if TYPE_CHECKING:
    from spades.arena import MatchResult, RoundRobinResult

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
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAYER",
            help=f"Two or more. Each is one of {LEVELS}; counting; a weights file, or LEVEL:FILE; "
            "module:Class; file.py:Class; or an engine command.",
        ),
    ],
    rules: RulesOption = "classic",
    target: TargetOption = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="Games for each pair.")] = 200,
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
    """Play bots against each other on duplicate deals. Three or more play a round robin."""
    from spades.arena import play_match, play_round_robin

    if len(players) < 2:
        raise SpadesError(f"Name a second player, as in: spades arena {quote(players[0])} beginner")
    in_force = load_rules(rules, target)
    common: dict[str, Any] = {"rules": in_force, "games": games, "seed": seed, "jobs": jobs}
    common |= {"timeout": timeout, "records": records}
    if len(players) > 2:
        for_two = {"--a-partner": a_partner, "--b-partner": b_partner, "--sprt": sprt}
        if given := [option for option, value in for_two.items() if value is not None]:
            raise SpadesError(f"{given[0]} is for a match of two players, not {len(players)}")
        with _progress(games * comb(len(players), 2)) as advance:
            league = play_round_robin(players, on_progress=advance, **common)
        print(json.dumps(asdict(league)) if as_json else "\n".join(_round_robin_lines(league)))
        return

    (a, b), shares = players, None if sprt is None else _read_shares(sprt)
    common |= {"a_partner": a_partner, "b_partner": b_partner, "sprt": shares}
    with _progress(games) as advance:
        result = play_match(a, b, on_progress=advance, **common)
    if as_json:
        print(json.dumps(asdict(result)))
    else:
        for letter, player, partner in ("A", a, a_partner), ("B", b, b_partner):
            print(f"{letter}: {player}" + (f", with {partner}" if partner else ""))
        _print_result(result, len(in_force.sides))
        if shares:
            print(f"\n{_verdict(result, *shares)}")


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """Shows a bar while games are played."""
    from rich.console import Console
    from rich.progress import Progress

    with (
        showing_notes(),
        Progress(
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        ) as bar,
    ):
        task = bar.add_task("Playing", total=games)
        yield lambda played: bar.advance(task, played)


@contextmanager
def showing_notes() -> Iterator[None]:
    """Prints a failed player's traceback and request, above the one line that every error gets."""
    try:
        yield
    except SpadesError as error:
        for note in getattr(error, "__notes__", ()):
            print(note, end="\n\n", file=sys.stderr)
        raise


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


def _round_robin_lines(result: "RoundRobinResult") -> Iterator[str]:
    players, last = result.players, result.players[-1]
    width = max(len("Player"), *(len(player.name) for player in players))
    yield f"{'Player':<{width}}  Rating  {'95% interval':<16}{'Won':>7}"
    for player in sorted(players, key=lambda player: -player.rating):
        interval = "by definition" if player is last else _interval(player.low, player.high)
        yield f"{player.name:<{width}}  {player.rating:>+6}  {interval:<16}{player.wins:>7.1%}"
    yield f"\nRatings are Elo points above {last.name}."
    if any(None in (player.low, player.high) for player in players):
        yield "A clean sweep does not show how wide a gap is, so some intervals are open."
    yield f"\nEach pair played {count_of(result.matches[0].result.games, 'game')}:"
    for match in result.matches:
        share = f"{match.result.a_wins:6.1%} ± {100 * match.result.ci95:4.1f}"
        yield f"{players[match.a].name:<{width}}  won {share} against {players[match.b].name}"


def _interval(low: int | None, high: int | None) -> str:
    if low is None:
        return "unknown" if high is None else f"{high:+} or less"
    return f"{low:+} or more" if high is None else f"{low:+} to {high:+}"
