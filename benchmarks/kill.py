"""Kill a busy server again and again, and count what is lost: `python -m benchmarks.kill`."""

import argparse
import asyncio
import random
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import select

from benchmarks.load_players import (
    COMPANIES,
    ONE_ADDRESS_LIMITS,
    Acknowledged,
    Person,
    prepare_tables,
    seat_everyone,
)
from spades import Game, Seat
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.tables.games import load_match
from spades.app.tables.schema import games
from spades.app.tables.table import Setup
from spades.bots.levels import Level
from tests.live_server import LiveServer

FAST_PACE = (0.0, 0.05)
RESUME_SECONDS = 30


async def play_until_killed(server: LiveServer, people: list[Person]) -> int:
    """Play until a random moment. Returns how many tables went backwards or did not move on."""
    seen = [person.table.get("state", 0) for person in people]
    sockets = await seat_everyone(people, server.url)
    failed = {p.code for p, state in zip(people, seen, strict=True) if p.table["state"] < state}
    playing = asyncio.gather(*map(Person.play, people, sockets))

    def waiting() -> set[str]:
        return {p.code for p in people} - {p.code for p in people if p.acknowledged}

    with suppress(TimeoutError):
        async with asyncio.timeout(RESUME_SECONDS):
            while waiting():
                await asyncio.sleep(0.02)
    await asyncio.sleep(random.uniform(0, 0.5))
    server.kill()
    await playing
    return len(failed | waiting())


def count_lost(data: Path, people: list[Person]) -> int:
    """How many acknowledged actions are missing from the stored games."""
    wanted = {(p.code, action.game_number) for p in people for action in p.acknowledged}
    with closing(Store(open_sqlite(data))) as store, store.transaction("read") as connection:
        stored = {
            (row.table_code, row.number): load_match(connection, row.id).game
            for row in connection.execute(select(games.c.id, games.c.table_code, games.c.number))
            if (row.table_code, row.number) in wanted
        }
    return sum(
        not _holds(stored.get((person.code, action.game_number)), person.seat, action)
        for person in people
        for action in person.acknowledged
    )


def _holds(game: Game | None, seat: Seat, acknowledged: Acknowledged) -> bool:
    if game is None or len(game.hands) < acknowledged.hand_number:
        return False
    hand, action = game.hands[acknowledged.hand_number - 1], acknowledged.action
    if isinstance(action, int):
        return hand.progress.bids.get(seat) == action
    return action in hand.actions


def main() -> None:
    """Exits with status 1 if an action was lost or a table did not resume."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=10)
    parser.add_argument("--level", type=Level.parse, default=Level.ADVANCED)
    arguments = parser.parse_args()
    acknowledged = lost = stuck = 0
    with tempfile.TemporaryDirectory() as folder:
        company = COMPANIES["friends"]._replace(setup=Setup(partner_level=arguments.level))
        people = prepare_tables(Path(folder), arguments.tables, company, FAST_PACE)
        with LiveServer(Path(folder), **ONE_ADDRESS_LIMITS) as server:
            for _ in range(arguments.kills):
                stuck += asyncio.run(play_until_killed(server, people))
                server.start()
                lost += count_lost(server.data, people)
                for person in people:
                    acknowledged += len(person.acknowledged)
                    person.acknowledged.clear()
    print(
        f"{arguments.kills} kills at {arguments.tables} tables: {acknowledged} actions "
        f"acknowledged, {lost} lost; a table failed to resume {stuck} times."
    )
    sys.exit(bool(lost or stuck))


if __name__ == "__main__":
    main()
