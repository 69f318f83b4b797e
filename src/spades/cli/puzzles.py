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
) -> None:
    """Mine puzzles from the bots' play against themselves."""
    from spades.coach.mining import mine
    from spades.coach.puzzles import DIFFICULTIES, THEMES, format_puzzles

    # A path that cannot be written fails now, and a set that is there stays until the end.
    out.open("a").close()
    found = mine(seed, each, hands, lambda n: typer.echo(f"\rFound {n}", nl=False, err=True))
    typer.echo(err=True)
    out.write_text(format_puzzles(found), encoding="utf-8")
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in found)
    for theme, title in THEMES.items():
        print(f"{title:<16}", *(f"{counts[theme, level]:>3} {level}" for level in DIFFICULTIES))
    print(f"Saved {count_of(len(found), 'puzzle')} in {out}.")
