"""How many tables one server carries: `python -m benchmarks.load --tables 50 500`."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

import psutil

from benchmarks.load_players import (
    COMPANIES,
    ONE_ADDRESS_LIMITS,
    Person,
    prepare_tables,
    seat_everyone,
)
from spades.server.run import allow_many_sockets
from tests.live_server import LiveServer

HUMAN_PACE = (1.0, 5.0)
"""The least and the most seconds that a person takes over a choice."""
TARGET_P99_MS = 100
COLUMNS = (
    "Tables",
    "Actions a second",
    "Acknowledged, p50 (ms)",
    "p99 (ms)",
    "Bots' answer, p50 (ms)",
    "p99 (ms)",
    "Tables told of less search",
    "Memory (MB)",
    "Memory a table (MB)",
    "Server CPU (cores)",
    "CPU an action (ms)",
    "Driver CPU (cores)",
    "Refusals",
)


async def measure(server: LiveServer, people: list[Person], seconds: float) -> float:
    """Print one row of the table, and return its p99."""
    process = psutil.Process(server.process.pid)
    one_a_table = {person.code: person for person in people}.values()
    tables = len(one_a_table)
    empty = process.memory_info().rss
    sockets = await seat_everyone(people, server.url)
    playing = asyncio.gather(*map(Person.play, people, sockets))
    await asyncio.sleep(HUMAN_PACE[1])

    def counters() -> tuple[float, ...]:
        actions = sum(person.table["state"] for person in one_a_table)
        return time.perf_counter(), sum(process.cpu_times()[:2]), time.process_time(), actions

    for person in people:
        person.acknowledged.clear()
        person.waits.clear()
    before = counters()
    await asyncio.sleep(seconds)
    wall, cpu, own_cpu, actions = (b - a for a, b in zip(before, counters(), strict=True))
    p50, p99 = _median_and_p99(one.seconds for person in people for one in person.acknowledged)
    answers = _median_and_p99(wait for person in people for wait in person.waits)
    hurried = sum(person.table["bots_hurried"] for person in one_a_table)
    memory = process.memory_info().rss
    dropped = sum(socket.close_code is not None for socket in sockets)
    server.kill()
    await playing
    row = (
        tables,
        f"{actions / wall:.0f}",
        f"{p50:.1f}",
        f"{p99:.1f}",
        *(f"{milliseconds:.0f}" for milliseconds in answers),
        f"{hurried / tables:.0%}",
        f"{memory / 1e6:.0f}",
        f"{(memory - empty) / 1e6 / tables:.2f}",
        f"{cpu / wall:.2f}",
        f"{1000 * cpu / actions:.2f}",
        f"{own_cpu / wall:.2f}",
        dropped + sum(len(person.problems) for person in people),
    )
    print("|", " | ".join(map(str, row)), "|", flush=True)
    return p99


def _median_and_p99(seconds: Iterable[float]) -> tuple[float, float]:
    percentiles = statistics.quantiles(seconds, n=100, method="inclusive")
    return 1000 * percentiles[49], 1000 * percentiles[98]


def main() -> None:
    """Measure each number of tables on a fresh server, up to the first that misses the target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[50, 100, 250, 500, 750, 1000])
    parser.add_argument("--seconds", type=float, default=15, help="the time measured for each")
    parser.add_argument("--company", choices=COMPANIES, default="default", help="who plays")
    parser.add_argument("--hand", type=int, help="put every game in this hand")
    parser.add_argument("--whole", action="store_true", help="take no updates, only snapshots")
    arguments = parser.parse_args()
    company = COMPANIES[arguments.company]
    allow_many_sockets()
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    for tables in arguments.tables:
        with tempfile.TemporaryDirectory() as folder:
            people = prepare_tables(Path(folder), tables, company, HUMAN_PACE, arguments.hand)
            for person in people:
                person.takes_updates = not arguments.whole
            with LiveServer(Path(folder), **ONE_ADDRESS_LIMITS) as server:
                p99 = asyncio.run(measure(server, people, arguments.seconds))
        if p99 > TARGET_P99_MS:
            print(f"\nSaturated at {tables} tables: p99 is over {TARGET_P99_MS} ms.")
            return
    print(f"\nNot saturated at {arguments.tables[-1]} tables.")


if __name__ == "__main__":
    main()
