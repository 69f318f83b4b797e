"""From the command to a dealt table, on a second start: `python -m benchmarks.start`."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.live_server import LiveServer

STARTS = 7
BYTES_LOADED = "performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)"


def time_start(page: Page, data: Path) -> tuple[float, int]:
    """The seconds until a new game's table is shown, and the bytes that the page loaded."""
    began = time.perf_counter()
    with LiveServer(data) as server:
        page.goto(server.url)
        page.get_by_role("button", name="New game", exact=True).click()
        page.wait_for_function("() => document.querySelector('[data-seat]')")
        seconds = time.perf_counter() - began
        page.wait_for_load_state("networkidle")
        return seconds, page.evaluate(BYTES_LOADED)


def main() -> None:
    """Print the figures that docs/figures.md quotes."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        # The first start makes the store.
        _, *starts = (time_start(browser.new_page(), Path(folder)) for _ in range(STARTS + 1))
    seconds, sizes = zip(*starts, strict=True)
    print(f"To the table: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s")
    print(f"First visit: {max(sizes) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
