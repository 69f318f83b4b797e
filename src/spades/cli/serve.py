"""`spades serve`, and plain `spades`: the game in a browser. Also `spades copy-store`."""

import re
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from spades.cli.arena import showing_notes
from spades.rules.errors import SpadesError
from spades.rules.seats import Seat

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7213

DataOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept. [default: your data folder]"),
]


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")
    ] = USUAL_PORT,
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets in the home network.")
    ] = LOOPBACK,
    data: DataOption = None,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Keep games in this PostgreSQL database instead."),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, max=256, help="Processes to start. Several need --database.")
    ] = 1,
    metrics: Annotated[
        str | None,
        typer.Option(metavar="[HOST:]PORT", help="Answer Prometheus here, a port for each worker."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy in front of it.")
    ] = None,
    site: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Also serve what `spades site` wrote, at /offline/."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Change a limit, such as tables=100. Repeatable."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SEATS=PLAYER",
            help="Seat any player that the arena takes, such as N=mybot.py:MyBot or "
            "EW=counting, in games played alone. Repeatable.",
        ),
    ] = None,
) -> None:
    """Serve the game without opening a browser."""
    from spades.app.base.limits import Limits
    from spades.offline.site import is_site
    from spades.server import run

    players = _read_bots(bot or [])
    if players and workers > 1:
        raise SpadesError("--bot needs a server of one process: leave out --workers")
    if workers > 1 and database is None:
        raise SpadesError("--workers: several processes need --database, to share their tables")
    if site and not is_site(site):
        raise SpadesError(f"--site {site}: write the offline app there first, with `spades site`")
    options = run.Options(
        (data or data_folder()) if database is None else database,
        Limits.parse(limit or []),
        public_url,
        None if metrics is None else _read_metrics_address(metrics, workers),
        site,
    )
    with run.listen(host.strip() or LOOPBACK, port) as listener, ExitStack() as stack:
        if players:
            from spades.server.own_bots import open_own_bots

            with showing_notes():
                bots = stack.enter_context(open_own_bots(players, options.limits.bot_seconds))
            options = replace(options, own_bots=bots)
        run.serve(listener, options, workers=workers)


def copy_store(
    database: Annotated[str, typer.Option(metavar="URL", help="An empty PostgreSQL database.")],
    data: DataOption = None,
) -> None:
    """Copy everything in a data folder into a PostgreSQL database."""
    from spades.app.base.store import copying, postgres, sqlite
    from spades.app.base.store.store import Store

    folder, engine = data or data_folder(), postgres.open_postgres(database)
    if not (folder / sqlite.FILE_NAME).is_file():
        raise SpadesError(f"{folder} holds no {sqlite.FILE_NAME}: name the folder with --data")
    with closing(Store(sqlite.open_sqlite(folder))) as source, closing(Store(engine)) as target:
        counts = copying.copy_store(source, target)
    for name, count in counts.items():
        print(f"{count:>12,} {name}")
    print(f"Copied {folder} to {postgres.describe(engine)}.")


def open_table() -> None:
    """Serve the game from the user's data folder, and open it in their browser."""
    from spades.server import run

    with run.listen(LOOPBACK, USUAL_PORT, or_any_port=True) as listener:
        run.serve(listener, run.Options(data_folder()), open_browser=True)


def data_folder() -> Path:
    """Where this user's games are kept."""
    from platformdirs import user_data_path

    return user_data_path("spades", appauthor=False)


def _read_bots(texts: list[str]) -> dict[Seat, str]:
    players: dict[Seat, str] = {}
    for text in texts:
        letters, _, player = (part.strip() for part in text.partition("="))
        if not (player and re.fullmatch("[NEWnew]+", letters)):
            raise SpadesError(
                f"--bot {text}: write N, E or W, which are the seats beside yours, "
                "and a player, such as N=mybot.py:MyBot or EW=counting"
            )
        for seat in map(Seat.parse, letters):
            if seat in players:
                raise SpadesError(f"--bot: {seat.label} is named twice")
            players[seat] = player
    return players


def _read_metrics_address(text: str, workers: int) -> tuple[str, int]:
    host, _, port = text.strip().rpartition(":")
    if not (port.isdecimal() and len(port) < 6 and 0 < int(port) <= 65536 - workers):
        raise SpadesError(f"--metrics {text}: write a port, such as 9213 or 0.0.0.0:9213")
    return host.strip("[]") or LOOPBACK, int(port)
