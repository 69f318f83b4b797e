"""The `spades` command. Commands import what is heavy inside themselves, so help is instant."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from spades.cli import (
    analyse,
    arena,
    bench,
    club,
    daily,
    engine,
    play,
    puzzles,
    replay,
    review,
    score,
    serve,
    site,
    train,
    verify,
)
from spades.rules.errors import SpadesError

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(play.play)
app.command()(daily.daily)
app.command()(review.review)
app.command()(analyse.analyse)
app.command()(score.score)
app.command()(replay.replay)
app.command()(verify.verify)
app.command()(engine.engine)
app.command()(arena.arena)
app.command()(bench.bench)
app.command()(puzzles.puzzles)
app.command()(train.train)


@app.callback(invoke_without_command=True)
def spades(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """The card game Spades. With no command, it opens a table in your browser."""
    if version:
        from importlib import metadata

        print(f"spades {metadata.version('spades')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.open_table()


app.command()(serve.serve)
app.command()(site.site)
app.command()(serve.copy_store)
app.add_typer(club.app, name="club")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Bad input gets one line on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A Windows pipe cannot otherwise take a ♠.
    try:
        return int(app(arguments, prog_name="spades", standalone_mode=False) or 0)
    except typer.TyperException as error:
        return _fail(error.format_message(), error.exit_code)
    except typer.Abort:
        return _fail("Stopped at the end of input")
    except (SpadesError, UnicodeError) as error:
        return _fail(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        return _fail(f"{error.filename}: {cause}" if error.filename else cause)


def _fail(message: str, status: int = 1) -> int:
    print("spades:", *message.splitlines(), file=sys.stderr)
    return status
