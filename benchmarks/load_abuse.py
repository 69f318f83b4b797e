"""What one client can do to a quiet table: `python -m benchmarks.load_abuse`."""

import argparse
import asyncio
import itertools
import json
import multiprocessing
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx

from benchmarks.load_files import backup_of_games, backup_of_pads, long_record, request_body
from benchmarks.load_players import COMPANIES, Person, prepare_tables, seat_everyone
from tests.live_server import LiveServer

TARGET_RATIO = 2
TABLES = 2
PACE = (0.01, 0.05)
POSITION = {
    "hands": {"S": "A94.K8.A73.QT652"},
    "dealer": "S",
    "bids": "3 0 4 3",
    "plays": "H3 H7 H9",
}
COLUMNS = (
    "One client",
    "p50, usual and its (ms)",
    "Usual p99 (ms)",
    "Its p99 (ms)",
    "Ratio",
    "Longest (ms)",
    "Actions, usual and its",
    "Slowest coach, usual and its (s)",
    "Replies to it",
)

Request = tuple[str, bytes, float]
"""A path, a body, and the seconds after which the client hangs up."""


def analyses() -> Iterator[Request]:
    """Hanging up after each."""
    return itertools.repeat(("board/analysis", json.dumps(POSITION).encode(), 0.02), 1000)


def imports() -> Iterator[Request]:
    """A record of 400 hands."""
    return itertools.repeat(("games", request_body(long_record(400)), 60), 20)


def restores() -> Iterator[Request]:
    """Backups of games under way."""
    body = request_body(backup_of_games(200, under_way=True))
    return itertools.repeat(("backup/restore", body, 60), 100)


def large_restore() -> Iterator[Request]:
    """One backup close to the limit."""
    return iter([("backup/restore", request_body(backup_of_pads(500)), 60)])


ABUSES = {one.__name__: one for one in (analyses, imports, restores, large_restore)}
_requests: dict[str, list[Request]] = {}


def _prepare(name: str) -> None:
    _requests[name] = list(ABUSES[name]())


def _abuse(name: str, url: str, seconds: float) -> Counter[str]:
    """Send each request as a new player, until the time is over."""
    replies, end = Counter[str](), time.monotonic() + seconds
    with httpx.Client(base_url=f"{url}/api/", trust_env=False, verify=False) as client:
        for path, body, patience in _requests[name]:
            if (left := end - time.monotonic()) <= 0:
                break
            client.cookies.clear()
            reply = "hung up"
            with suppress(httpx.TimeoutException):
                timeout = httpx.Timeout(10, read=min(patience, left))
                reply = str(client.post(path, content=body, timeout=timeout).status_code)
            replies[reply] += 1
            time.sleep(0.2 if reply == "429" else 0)
    return replies


class Phase:
    """What the others saw, over all the rounds with or without the abuse."""

    def __init__(self) -> None:
        self.waits: list[float] = []
        self.coach: list[float] = []

    async def watch(self, people: list[Person], url: str, seconds: float) -> None:
        """Time the tables for a while, and then one question to the coach."""
        for person in people:
            person.acknowledged.clear()
        await asyncio.sleep(seconds)
        self.waits += [1000 * one.seconds for person in people for one in person.acknowledged]
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=60) as client:
            answer = await client.post(f"{url}/api/board/analysis", json=POSITION)
        self.coach.append(answer.raise_for_status().elapsed.total_seconds())

    @property
    def p99(self) -> float:
        """In milliseconds."""
        return statistics.quantiles(self.waits, n=100, method="inclusive")[98]


async def measure(
    name: str, server: LiveServer, people: list[Person], rounds: int, seconds: float
) -> float:
    """Print one row of the table, and return its ratio. Quiet and abused phases alternate."""
    usual, abused, replies = Phase(), Phase(), Counter[str]()
    # The client has a process of its own, so that its work does not delay the timing.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as client:
        client.submit(_prepare, name).result()
        sockets = await seat_everyone(people, server.url)
        playing = asyncio.gather(*map(Person.play, people, sockets))
        await Phase().watch(people, server.url, 1)
        for _ in range(rounds):
            await usual.watch(people, server.url, seconds)
            sending = asyncio.wrap_future(client.submit(_abuse, name, server.url, seconds + 1))
            await abused.watch(people, server.url, seconds)
            replies += await sending
            await _wait_for_bulk_work(server.url)
    server.kill()
    await playing
    row = (
        name.replace("_", " "),
        ", ".join(f"{statistics.median(phase.waits):.1f}" for phase in (usual, abused)),
        f"{usual.p99:.1f}",
        f"{abused.p99:.1f}",
        f"{abused.p99 / usual.p99:.1f}",
        f"{max(abused.waits):.0f}",
        f"{len(usual.waits)}, {len(abused.waits)}",
        f"{max(usual.coach):.1f}, {max(abused.coach):.1f}",
        ", ".join(f"{reply}: {count}" for reply, count in replies.items()),
    )
    print("|", " | ".join(row), "|", flush=True)
    return abused.p99 / usual.p99


async def _wait_for_bulk_work(url: str) -> None:
    """An empty restore waits for an import, and is refused until a restore has ended."""
    async with httpx.AsyncClient(trust_env=False, verify=False, timeout=60) as client:
        for _ in range(300):
            if (
                await client.post(f"{url}/api/backup/restore", json={"text": ""})
            ).status_code != 429:
                return
            await asyncio.sleep(0.2)


def main() -> None:
    """Measure each abuse on a fresh server with the default limits."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=ABUSES, nargs="+", default=list(ABUSES))
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=6, help="the length of each phase")
    parser.add_argument("--company", choices=COMPANIES, default="advanced", help="who plays")
    arguments = parser.parse_args()
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    ratios = []
    for name in arguments.only:
        with tempfile.TemporaryDirectory() as folder:
            people = prepare_tables(Path(folder), TABLES, COMPANIES[arguments.company], PACE)
            with LiveServer(Path(folder)) as server:
                rounds, seconds = arguments.rounds, arguments.seconds
                ratios.append(asyncio.run(measure(name, server, people, rounds, seconds)))
    outcome = "met" if max(ratios) <= TARGET_RATIO else "missed"
    print(f"\nThe target of {TARGET_RATIO} times the usual p99 is {outcome}.")


if __name__ == "__main__":
    main()
