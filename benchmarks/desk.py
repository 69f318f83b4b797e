"""Entering a result at a desk of 64 pairs, in the offline app: `python -m benchmarks.desk`.

Each time runs from the tap on Save to the frame in which the stored result shows. As in
`benchmarks.phone`, it has one core, alone and then shared with busy processes.
"""

import argparse
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.phone import UNTIL, core_shared, launched
from spades.app.base.caller import PHONE_PLAYER
from spades.app.base.store.sqlite import FILE_NAME, open_sqlite
from spades.app.base.store.store import Store
from spades.app.base.versions import new_version
from spades.app.tournaments.desk.draw import Draw
from spades.app.tournaments.desk.games import result_of
from spades.app.tournaments.queries import add_tournament
from spades.offline.site import write_site
from tests.app.tournaments.support import drawn
from tests.offline.scripts import READY, put_store
from tests.static_host import StaticHost

ROUNDS_PLAYED = {"qualifying": 5, "single": 0, "double": 0, "round-robin": 61}
"""The round robin is near its end, with some 2,000 results."""
RESULTS = 11

SAVE = f"""async () => {{
  {UNTIL}
  const began = performance.now();
  document.querySelector("dialog [type=submit]").click();
  await until(() => !document.querySelector("dialog"));
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}}"""


def store_of_desks(folder: Path) -> bytes:
    """A phone's store with one tournament of each format."""
    with closing(Store(open_sqlite(folder))) as store, store.transaction("write") as connection:
        for name, rounds in ROUNDS_PLAYED.items():
            start = drawn(name, 64, rounds=8)  # type: ignore[no-untyped-call]
            games = [game for one in start.opening[:rounds] for game in one]
            results = {
                game.id: result_of(game, (250, 5 * (n % 49) + 10 * (n % 3) + 1), "played", None)
                for n, game in enumerate(games)
            }
            draw = Draw(start.tournament.model_copy(update={"results": results}))
            draw.store_calls()
            add_tournament(connection, PHONE_PLAYER, draw.tournament, 0, new_version())
    return (folder / FILE_NAME).read_bytes()


def time_a_result(page: Page) -> float:
    """Milliseconds."""
    page.locator("button.game").first.click()
    for field, score in zip(page.locator("dialog input").all(), ("260", "180"), strict=True):
        field.fill(score)
    page.wait_for_timeout(300)
    return float(page.evaluate(SAVE))


def main() -> None:
    """Print each format's median and slowest."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a site that is already built")
    parser.add_argument("--rivals", type=int, nargs="+", default=[0, 2], help="busy processes")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = options.site or Path(folder, "site")
        if not options.site:
            write_site(site, None)
        store = store_of_desks(Path(folder, "data"))
        psutil.Process().cpu_affinity(psutil.Process().cpu_affinity()[-1:])
        with launched(playwright, Path(folder, "profile")) as page:
            with StaticHost(site) as host:
                put_store(page, host.url, store)
                page.goto(host.url)
                page.get_by_text(READY).wait_for()
            for rivals in options.rivals:
                print(f"With {rivals} busy processes on the core")
                for number, name in enumerate(ROUNDS_PLAYED, 1):
                    page.goto(f"{host.url}#/tournaments/{number}")
                    with core_shared(rivals):
                        times = [time_a_result(page) for _ in range(RESULTS)]
                    print(f"  {name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
