"""How many tables one server carries: `python -m benchmarks.load --tables 50 500`."""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.load_players import ONE_ADDRESS_LIMITS, Person, prepare_tables, seat_everyone
from spades.bots.levels import Level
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
    "Memory (MB)",
    "Memory a table (MB)",
    "Server CPU (cores)",
    "CPU an action (ms)",
    "Driver CPU (cores)",
    "Refusals",
)


async def measure(server: LiveServer, people: list[Person], seconds: float) -> float:
    """Print one row of the table, and return its p99."""
    process, tables = psutil.Process(server.process.pid), len(people) // 2
    while process.cpu_percent(0.5) > 5:
        pass  # The bots are still loading.
    empty = process.memory_info().rss
    sockets = await seat_everyone(people, server.url)
    playing = asyncio.gather(*map(Person.play, people, sockets))
    await asyncio.sleep(HUMAN_PACE[1])

    def counters() -> tuple[float, ...]:
        actions = sum(person.table["state"] for person in people[::2])
        return time.perf_counter(), sum(process.cpu_times()[:2]), time.process_time(), actions

    for person in people:
        person.acknowledged.clear()
    before = counters()
    await asyncio.sleep(seconds)
    wall, cpu, own_cpu, actions = (b - a for a, b in zip(before, counters(), strict=True))
    waits = [1000 * action.seconds for person in people for action in person.acknowledged]
    percentiles = statistics.quantiles(waits, n=100, method="inclusive")
    memory = process.memory_info().rss
    dropped = sum(socket.close_code is not None for socket in sockets)
    server.kill()
    await playing
    row = (
        tables,
        f"{actions / wall:.0f}",
        f"{percentiles[49]:.1f}",
        f"{percentiles[98]:.1f}",
        f"{memory / 1e6:.0f}",
        f"{(memory - empty) / 1e6 / tables:.2f}",
        f"{cpu / wall:.2f}",
        f"{1000 * cpu / actions:.2f}",
        f"{own_cpu / wall:.2f}",
        dropped + sum(len(person.problems) for person in people),
    )
    print("|", " | ".join(map(str, row)), "|", flush=True)
    return percentiles[98]


def main() -> None:
    """Measure each number of tables on a fresh server, up to the first that misses the target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[50, 300, 400, 500, 750, 1000])
    parser.add_argument("--seconds", type=float, default=15, help="the time measured for each")
    parser.add_argument("--level", type=Level.parse, default=Level.ADVANCED)
    arguments = parser.parse_args()
    allow_many_sockets()
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    for tables in arguments.tables:
        with tempfile.TemporaryDirectory() as folder:
            people = prepare_tables(Path(folder), tables, arguments.level, HUMAN_PACE)
            with LiveServer(Path(folder), **ONE_ADDRESS_LIMITS) as server:
                p99 = asyncio.run(measure(server, people, arguments.seconds))
        if p99 > TARGET_P99_MS:
            print(f"\nSaturated at {tables} tables: p99 is over {TARGET_P99_MS} ms.")
            return
    print(f"\nNot saturated at {arguments.tables[-1]} tables.")


if __name__ == "__main__":
    main()
