"""What an action costs as servers are added: `python -m benchmarks.servers`. Needs PostgreSQL."""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psutil

from benchmarks.load import HUMAN_PACE
from benchmarks.load_players import COMPANIES, ONE_ADDRESS_LIMITS, Person, prepare_tables
from spades.app.base.store.copying import copy_store
from spades.app.base.store.postgres import open_postgres
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.server.run import allow_many_sockets
from tests.live_server import LiveServer
from tests.postgres import Postgres

COLUMNS = (
    "Servers",
    "Tables",
    "Actions a second",
    "Servers' CPU an action (ms)",
    "Database's (ms)",
    "In all (ms)",
    "Acknowledged, p50 (ms)",
    "Refusals",
)


@contextmanager
def running(
    count: int, tables: int, pace: tuple[float, float]
) -> Iterator[tuple[Postgres, list[LiveServer], list[Person]]]:
    """A new database of tables with two people and two Advanced bots, and servers on it."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        people = prepare_tables(folder, tables, COMPANIES["advanced"], pace)
        database = stack.enter_context(Postgres())
        with (
            closing(Store(open_sqlite(folder))) as source,
            closing(Store(open_postgres(database.url))) as target,
        ):
            copy_store(source, target)
        servers = [
            stack.enter_context(
                LiveServer(folder, "--database", database.url, **ONE_ADDRESS_LIMITS)
            )
            for _ in range(count)
        ]
        yield database, servers, people


def cpu_seconds(pid: int) -> float:
    """The time used by a process and all its children, living or ended."""
    parent = psutil.Process(pid)
    return float(sum(sum(one.cpu_times()[:4]) for one in (parent, *parent.children())))


async def measure(
    database: Postgres, servers: list[LiveServer], people: list[Person], seconds: float
) -> float:
    """Print one row of the table, and return its CPU for an action."""
    # Each person reaches any server, as behind a proxy that knows nothing of tables.
    sockets = await asyncio.gather(*(one.sit_down(random.choice(servers).url) for one in people))
    playing = [asyncio.create_task(game) for game in map(Person.play, people, sockets)]
    await asyncio.sleep(HUMAN_PACE[1])

    def counters() -> tuple[float, ...]:
        actions = sum(person.table["state"] for person in people[::2])
        serving = sum(cpu_seconds(server.process.pid) for server in servers)
        return time.perf_counter(), actions, 1000 * serving, 1000 * cpu_seconds(database.pid)

    for person in people:
        person.acknowledged.clear()
    before = counters()
    await asyncio.sleep(seconds)
    wall, actions, serving, storing = (b - a for a, b in zip(before, counters(), strict=True))
    waits = [1000 * action.seconds for person in people for action in person.acknowledged]
    refusals = sum(len(person.problems) for person in people) + sum(one.done() for one in playing)
    for server in servers:
        server.kill()
    await asyncio.gather(*playing)
    costs = [f"{cpu / actions:.2f}" for cpu in (serving, storing, serving + storing)]
    size = len(servers), len(people) // 2
    row = *size, f"{actions / wall:.0f}", *costs, f"{statistics.median(waits):.1f}", refusals
    print("|", " | ".join(map(str, row)), "|", flush=True)
    return (serving + storing) / actions


def main() -> None:
    """Measure each number of servers on a new database."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, nargs="+", default=[1, 2, 4])
    parser.add_argument("--tables", type=int, default=40, help="for each server")
    parser.add_argument("--in-all", action="store_true", help="share --tables among the servers")
    parser.add_argument("--seconds", type=float, default=20, help="the time measured for each")
    arguments = parser.parse_args()
    allow_many_sockets()
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    costs = []
    for count in arguments.servers:
        tables = arguments.tables * (1 if arguments.in_all else count)
        with running(count, tables, HUMAN_PACE) as cluster:
            costs.append(asyncio.run(measure(*cluster, arguments.seconds)))
    print(f"\nThe dearest is {max(costs) / min(costs):.2f} times the cheapest.")


if __name__ == "__main__":
    main()
