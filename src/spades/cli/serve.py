"""`spades serve`, and plain `spades`: the game in a browser."""

from pathlib import Path
from typing import Annotated

import typer

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7213


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")
    ] = USUAL_PORT,
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets in the home network.")
    ] = LOOPBACK,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where games are kept. [default: your data folder]"),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy in front of it.")
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Change a limit, such as tables=100. Repeatable."),
    ] = None,
) -> None:
    """Serve the game without opening a browser."""
    from spades.app.limits import Limits
    from spades.server import run

    limits = Limits.parse(limit or [])
    with run.listen(host.strip() or LOOPBACK, port) as listener:
        run.serve(listener, data or data_folder(), limits, public_url=public_url)


def open_table() -> None:
    """Serve the game from the user's data folder, and open it in their browser."""
    from spades.app.limits import Limits
    from spades.server import run

    with run.listen(LOOPBACK, USUAL_PORT, or_any_port=True) as listener:
        run.serve(listener, data_folder(), Limits(), open_browser=True)


def data_folder() -> Path:
    """Where this user's games are kept."""
    from platformdirs import user_data_path

    return user_data_path("spades", appauthor=False)
