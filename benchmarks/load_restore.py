"""How a restore's time and memory grow with its size: `python -m benchmarks.load_restore`."""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil

from benchmarks.load_files import backup_of_games, backup_of_pads, request_body
from tests.live_server import LiveServer

COLUMNS = ("Backup", "Size (MB)", "Seconds", "CPU (s)", "Memory added (MB)", "Disk added (MB)")


def measure(name: str, body: bytes) -> None:
    """Print one row of the table, from a fresh server with the default limits."""
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder)) as server,
        httpx.Client(trust_env=False, verify=False, timeout=600) as client,
        ThreadPoolExecutor(1) as sender,
    ):
        process = psutil.Process(server.process.pid)

        def counters(memory: int) -> tuple[float, ...]:
            disk = sum(file.stat().st_size for file in Path(folder).glob("*.db"))
            return time.perf_counter(), sum(process.cpu_times()[:2]), memory / 1e6, disk / 1e6

        before = counters(peak := process.memory_info().rss)
        reply = sender.submit(client.post, f"{server.url}/api/backup/restore", content=body)
        while not reply.done():
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
        reply.result().raise_for_status()
        figures = [len(body) / 1e6, *(b - a for a, b in zip(before, counters(peak), strict=True))]
    print("|", " | ".join([name, *(f"{figure:.1f}" for figure in figures)]), "|", flush=True)


def main() -> None:
    """Measure each size."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pads", type=int, nargs="*", default=[125, 250, 500])
    parser.add_argument("--games", type=int, nargs="*", default=[500, 1000, 2000])
    arguments = parser.parse_args()
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    for count in arguments.pads:
        measure(f"{count:,} pads", request_body(backup_of_pads(count)))
    for count in arguments.games:
        measure(f"{count:,} games", request_body(backup_of_games(count)))


if __name__ == "__main__":
    main()
