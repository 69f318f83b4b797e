"""Home, History, rankings and matching, in a store and in one with ten times of everything.

uv run python -m benchmarks.crowd [--postgres]
"""

import argparse
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from sqlalchemy import Connection, insert, select

from spades.app.base.store.postgres import open_postgres
from spades.app.base.store.schema import metadata
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.club.events import standings
from spades.app.club.events.queries import events_of, load_event
from spades.app.club.finding.quick_match import start_search
from spades.app.club.finding.switch import switch_finder
from spades.app.club.ratings.kinds import Rated
from spades.app.club.ratings.operations import show_rating
from spades.app.club.ratings.queries import ranking_for
from spades.app.daily.operations import show_day
from spades.app.daily.schema import dailies
from spades.app.daily.scores import recounting
from spades.app.history.queries import list_lines
from spades.app.history.schema import history
from spades.app.pads.queries import list_pads
from spades.app.players.devices import player_of
from spades.app.players.profiles import load_profile
from spades.app.rules.named import named_rules
from spades.app.tables import play
from spades.app.tables.queries import add_table, open_tables, update_table
from spades.app.tables.schema import games, tables
from spades.app.tables.table import Setup, Table, new_table
from spades.bots import Level, make_bot
from spades.rules.game import Game
from tests.postgres import Postgres, new_database

NOW, DAY = 1_800_000_000, date(2027, 1, 15)
GAMES_EACH = 5
TABLES_AN_EVENT, BOARDS = 10, 4
ME = "player 0"


def fill(connection: Connection, count: int) -> None:
    """Players who each have games, a rating, a daily result and an event. One in 20 is waiting."""
    dice, rows = Random(1), defaultdict[str, list[dict[str, Any]]](list)
    own = add_table(connection, play.start(new_table(ME, "Me", Setup(), NOW), {ME: "never"}))
    game, line, table = (
        dict(connection.execute(select(one)).mappings().one()) for one in (games, history, tables)
    )
    for number in range(count):
        player, event = f"player {number}", f"E{number // TABLES_AN_EVENT}"
        mu = dice.gauss(1500, 200) if number else 1500
        key = {"player": player}
        rows["players"].append({"id": player, "name": player, "blind_nil": "behind"})
        rows["devices"].append(key | {"token_hash": player})
        rows["ratings"].append(key | {"mu": mu, "sigma": 100, "games": GAMES_EACH, "ranked": mu})
        score = dice.randrange(-200, 400) if number else 100
        rows["dailies"].append(key | {"day": DAY, "on_time": True, "score": score})
        for turn in range(GAMES_EACH):
            name = f"{number}/{turn}"
            document = table["document"].replace(own.code, name).replace(f'"{ME}"', f'"{player}"')
            rows["games"].append(game | {"id": name, "ended_at": NOW if turn else None})
            rows["history"].append(line | key | {"game_id": name})
            at_table = {"code": name, "game_id": name, "document": document}
            rows["tables"].append(table | at_table | {"status": "rematch" if turn else "playing"})
            rows["members"].append(key | {"table_code": name})
            result = {
                "ended_at": turn,
                "outcome": "won",
                "others": [[mu, 0]] * 3,
                "mu": mu,
                "sigma": 100,
            }
            rows["rated_games"].append(key | {"game_id": name} | result)
        if number % 20 == 1:
            waiting = {"party": player, "size": 1, "rating": mu, "since": NOW - 5, "seen_at": NOW}
            rows["seekers"].append(key | waiting)
        if number % TABLES_AN_EVENT == 0:
            rules = {"title": event, "rules": {}, "level": "advanced", "boards": BOARDS, "seed": ""}
            times = {"closes_at": NOW, "closed": True}
            rows["events"].append({"code": event, "maker": player} | rules | times)
        at = {"event_code": event, "table_code": player}
        rows["entries"].append(at | key | {"seat": "S", "name": player})
        for board in range(1, BOARDS + 1):
            points = {"NS": dice.randrange(100), "EW": dice.randrange(100)}
            played = {"game_id": f"{number}/{board}", "bids": {}, "tricks": {}, "points": points}
            rows["board_results"].append(at | {"board": board} | played)
    with recounting(connection, dailies.c.day == DAY):
        for stored in metadata.sorted_tables:
            if rows[stored.name]:
                connection.execute(insert(stored), rows[stored.name])
    switch_finder(connection, on=True)


def home(connection: Connection) -> object:
    """What a visit reads."""
    player = player_of(connection, ME)
    lists = named_rules(connection, player, []), list_pads(connection, player, [])
    return load_profile(connection, player), open_tables(connection, player, NOW, []), lists


def quick_match(connection: Connection) -> None:
    """Join the queue, and be seated with three of those who wait."""
    assert start_search(connection, ME, False, None, NOW).table


@cache
def last_card() -> tuple[Table, Table]:
    """A whole rated game, before and after its last card."""
    bot, game = make_bot(Level.INTERMEDIATE), Game.new(seed="crowd")
    while game.turn:
        game = game.act(bot.choose(game.view(game.turn), 0))
    *earlier, last = game.actions
    table = new_table(ME, "Me", Setup(), NOW, kind=Rated())
    table = play.start(table, {ME: "always"}, game.seed, earlier)
    assert table.turn
    return table, play.act(table, table.turn, last)


def start_and_end(connection: Connection) -> None:
    """The two writes of a game that wait for their turn among all servers."""
    before, after = last_card()
    assert update_table(connection, add_table(connection, before), after).is_over


QUERIES: dict[str, Callable[[Connection], object]] = {
    "Home": home,
    "History": lambda c: list_lines(c, ME, 0, 50),
    "Rating": lambda c: show_rating(c, ME),
    "Rating list": lambda c: ranking_for(c, ME),
    "Daily ranking": lambda c: show_day(c, ME, DAY),
    "Events": lambda c: events_of(c, ME),
    "Event standings": lambda c: standings.event_for(c, load_event(c, "E0"), ME, None),
    "Quick match": quick_match,
    "Start and end": start_and_end,
}


def seconds(store: Store, query: Callable[[Connection], object]) -> float:
    """The time of one query, whose changes are then undone."""
    with store.transaction() as connection:
        start = time.perf_counter()
        query(connection)
        taken = time.perf_counter() - start
        connection.rollback()
    return taken


def main() -> None:
    """Time the two stores turn about. The fastest run is the one that nothing else disturbed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2000)
    parser.add_argument("--postgres", action="store_true", help="Start a PostgreSQL and use that.")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        server = stack.enter_context(Postgres(fsync="off")) if arguments.postgres else None
        stores = []
        for count in (arguments.players, 10 * arguments.players):
            if server:
                engine = open_postgres(stack.enter_context(new_database(server.url)))
            else:
                engine = open_sqlite(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            stores.append(stack.enter_context(closing(Store(engine))))
            with stores[-1].transaction() as connection:
                if server:
                    connection.exec_driver_sql("SET idle_in_transaction_session_timeout = 0")
                fill(connection, count)
            if server:
                with engine.connect() as connection:
                    connection.exec_driver_sql("VACUUM ANALYZE")  # As it soon would by itself.
        for name, query in QUERIES.items():
            turns = [[seconds(store, query) for store in stores] for _ in range(50)]
            small, large = (1000 * min(times) for times in zip(*turns, strict=True))
            print(f"{name:16} {small:6.2f} ms {large:6.2f} ms  {large / small:.2f} times")


if __name__ == "__main__":
    main()
