"""`spades puzzles`: mine a set of puzzles from self-play."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from spades.rules.scoring import count_of


def puzzles(
    out: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write them, one a line.")],
    seed: Annotated[str, typer.Option(help="Any text; it fixes the games.")] = "puzzles",
    each: Annotated[int, typer.Option(min=1, help="How many of each theme and difficulty.")] = 7,
    hands: Annotated[int, typer.Option(min=1, help="The most hands to look through.")] = 500,
    renew: Annotated[
        bool, typer.Option("--renew", help="Judge FILE's puzzles again, and keep those that hold.")
    ] = False,
) -> None:
    """Mine puzzles from the bots' play against themselves."""
    from spades.coach import mining
    from spades.coach.puzzles import DIFFICULTIES, THEMES, format_puzzles, load_puzzles

    if renew:
        earlier = load_puzzles(out).values()
        found = list(filter(None, map(mining.renew, earlier)))
        print(f"Dropped {len(earlier) - len(found)} of {len(earlier)}.")
    else:
        # A path that cannot be written fails now, and a set that is there stays until the end.
        out.open("a").close()
        found = mining.mine(seed, each, hands, _show_found)
        typer.echo(err=True)
    out.write_text(format_puzzles(found), encoding="utf-8")
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in found)
    for theme, title in THEMES.items():
        print(f"{title:<16}", *(f"{counts[theme, level]:>3} {level}" for level in DIFFICULTIES))
    print(f"Saved {count_of(len(found), 'puzzle')} in {out}.")


def _show_found(count: int) -> None:
    typer.echo(f"\rFound {count}", nl=False, err=True)
