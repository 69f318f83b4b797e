"""`spades club`: what the host of a server can do, while it runs."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from pathlib import Path
from reprlib import repr as short_repr
from typing import TYPE_CHECKING, Annotated

import typer

from spades.cli.serve import DataOption, data_folder
from spades.rules.errors import SpadesError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from spades.app.club.sanctions import KnownPlayer

app = typer.Typer(rich_markup_mode=None, help="Let strangers meet, and bar or rename a player.")

DatabaseOption = Annotated[
    str | None, typer.Option(metavar="URL", help="The server's PostgreSQL database, if it has one.")
]
PlayerArgument = Annotated[str, typer.Argument(help="A whole name, or an id from `players`.")]


class Switch(StrEnum):
    """A setting's two states."""

    ON = "on"
    OFF = "off"


@app.command()
def find_a_game(
    switch: Annotated[Switch, typer.Argument(case_sensitive=False)],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Turn open tables and Quick match on or off."""
    from spades.app.club.finding.switch import switch_finder

    with _transaction(data, database) as connection:
        switch_finder(connection, on=switch is Switch.ON)
    print(f"Find a game is {switch}.")


@app.command()
def players(
    name: Annotated[str, typer.Argument(help="Part of a name.")] = "",
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """List players, with their ids and ratings."""
    from spades.app.club.sanctions import find_players

    with _transaction(data, database) as connection:
        found = find_players(connection, name)
    print("\n".join(map(_describe, found)) or "No players.")


@app.command()
def bar(
    player: PlayerArgument,
    lift: Annotated[bool, typer.Option("--lift", help="Let them back.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Keep a player out of Find a game, events and the rating list."""
    from spades.app.club.sanctions import set_barred

    with _transaction(data, database) as connection:
        found = _find(connection, player)
        set_barred(connection, found.id, barred=not lift)
    print(f"{found.name} is {'no longer ' if lift else ''}barred.")


@app.command()
def rename(
    player: PlayerArgument,
    name: Annotated[
        str | None, typer.Argument(help="Leave it out to let them choose again.")
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Give a player a name that they cannot change."""
    from spades.app.base.names import tidy_name
    from spades.app.club import sanctions

    try:
        name = None if name is None else tidy_name(name)
    except ValueError as error:
        raise SpadesError(str(error)) from None
    with _transaction(data, database) as connection:
        found = _find(connection, player)
        if name:
            sanctions.rename(connection, found.id, name)
        else:
            sanctions.free_name(connection, found.id)
    print(f"{found.name} is now {name}." if name else f"{found.name} may choose a name again.")


@contextmanager
def _transaction(data: Path | None, database: str | None) -> Iterator["Connection"]:
    from spades.app.base.store import postgres, sqlite
    from spades.app.base.store.store import Store

    folder = data or data_folder()
    if database is None and not (folder / sqlite.FILE_NAME).is_file():
        raise SpadesError(f"{folder} holds no {sqlite.FILE_NAME}: give --data or --database")
    engine = sqlite.open_sqlite(folder) if database is None else postgres.open_postgres(database)
    with closing(Store(engine)) as store, store.transaction() as connection:
        yield connection


def _find(connection: "Connection", text: str) -> "KnownPlayer":
    from spades.app.base.names import is_same_name
    from spades.app.club.sanctions import find_players

    wanted = " ".join(text.split())
    found = [
        player
        for player in find_players(connection, wanted)
        if wanted and (is_same_name(player.name, wanted) or player.id.startswith(wanted.lower()))
    ]
    if len(found) != 1:
        count = f"{len(found)} players are" if found else "No player is"
        raise SpadesError(f"{count} called {short_repr(wanted)}: `spades club players` lists ids")
    return found[0]


def _describe(player: "KnownPlayer") -> str:
    rating = "" if player.rating is None else round(player.rating)
    return f"{player.id[:12]}  {rating:>4}  {player.name}{'  (barred)' if player.barred else ''}"
