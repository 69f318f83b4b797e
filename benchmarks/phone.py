"""The offline app in Chromium, with 1,000 stored games: `python -m benchmarks.phone`.

It is measured on one core, and again with two busy processes sharing that core, which stands in
for a cheap phone. Every launch starts the browser afresh, with the static host stopped.
To compare builds, name each with `--site`, and with `--data` a folder that the oldest has filled.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from spades import Game, Seat
from spades.app.base.belongings import Owner
from spades.app.base.caller import PHONE_PLAYER
from spades.app.base.store.sqlite import FILE_NAME, open_sqlite
from spades.app.base.store.store import Store
from spades.app.belongings.backup_file import sealed
from spades.app.history.reviews import save_review
from spades.app.history.saved_games import SavedGame, saved_games
from spades.app.tables import play
from spades.app.tables.queries import add_table
from spades.app.tables.table import Setup, new_table
from spades.bots import CountingBot
from spades.bots.bench import bench
from spades.coach.review import review_hand
from spades.device.host import LIMITS
from spades.offline.site import write_site
from tests.browser.conftest import UNWANTED_FEATURES
from tests.browser.driver import CARDS, HURRY, LEGAL_CARDS, PHONE
from tests.offline.scripts import IMAGE_IS_KEPT, REACH_WORKER, READY, STEP, call, choices, put_store
from tests.static_host import StaticHost

PATIENCE = 300_000
TAPS = 24

UNTIL = """const until = (find) => new Promise((resolve) => {
  const check = () => { const found = find(); if (found) watch.disconnect(), resolve(found); };
  const watch = new MutationObserver(check);
  watch.observe(document, { subtree: true, childList: true, attributes: true });
  check();
});
const play = async (card) => {
  card.click();
  await until(() => !card.isConnected);
};"""

LAUNCH = f"""window.launch = (async () => {{
  {UNTIL}
  const resume = await until(() => document.querySelector('a[href^="#/t/"]'));
  await new Promise(requestAnimationFrame);
  const home = performance.now();
  resume.click();
  const card = await until(() => document.querySelector('{LEGAL_CARDS}'));
  const shown = performance.now();
  await play(card);
  return [home, shown, performance.now()];
}})()"""
"""From the start of the page to Home, to the table, and to a card that has been saved and shown."""

TO_A_CARD = f"""async () => {{
  const asksForOne = () =>
    document.querySelector('{LEGAL_CARDS}') && document.querySelectorAll('{CARDS}').length > 1;
  for (const end = performance.now() + 60_000; !asksForOne(); ) {{
    if (performance.now() > end) throw new Error(`No turn came: ${{document.body.innerText}}`);
    ({STEP})();
    await new Promise((resume) => setTimeout(resume, 20));
  }}
  await new Promise((resume) => setTimeout(resume, 500));
}}"""
"""Plays on to a turn that waits for a tap, which a hand's last card may not."""

TAP = f"""async () => {{
  {UNTIL}
  const began = performance.now();
  await play(document.querySelector('{LEGAL_CARDS}'));
  return performance.now() - began;
}}"""

KEEP_REVIEWING = """(games) => void (async () => {
  for (const game_id of games)
    for (let done; !done; ) {
      const { reply } = JSON.parse(await app("call", "get_review", JSON.stringify({ game_id })));
      [done, window.reviewed] = [reply.done, reply.progress];
    }
})()"""


class Installed(NamedTuple):
    """A site, and the browser's profile that holds it."""

    site: Path
    profile: Path
    url: str


def store_of(count: int, folder: Path) -> str:
    """Write a store of so many games. Returns a backup of a tenth of them, moved to other dates.

    Ten of the games are different. One game in ten has a review of every hand, and the newest none.
    """
    played = []
    for number in range(10):
        game = Game.new(seed=f"benchmark/{number}")
        while game.turn:
            game = game.act(CountingBot().choose(game.view(game.turn), 0))
        played.append(game)
    review = review_hand(played[0].hands[0], Seat.SOUTH)
    with closing(Store(open_sqlite(folder, "MEMORY"))) as store, store.transaction() as connection:
        for number in range(count):
            table = new_table(PHONE_PLAYER, "Ann", Setup(), now=number)
            table, game = play.start(table, {PHONE_PLAYER: "never"}), played[number % 10]
            assert table.match
            match = replace(table.match, game=game, ended_at=number + 1)
            add_table(connection, replace(table, match=match))
            for hand in range(len(game.hands) * (number % 10 == 0)):
                save_review(connection, match.id, replace(review, number=hand + 1))
        saved = list(saved_games(connection, Owner(PHONE_PLAYER, True, LIMITS, count)))[
            : count // 10
        ]
    moved = [
        game.model_dump(mode="json") | {"started_at": game.started_at + 0.5, "mistakes": []}
        for game in saved
        if isinstance(game, SavedGame)
    ]
    return sealed({"browser": "", "sections": {"games": moved}})


@contextmanager
def launched(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """A blank page in a newly started browser."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        args=["--no-proxy-server", f"--disable-features={','.join(UNWANTED_FEATURES)}"],
        viewport={"width": PHONE["width"], "height": PHONE["height"]},
        reduced_motion="reduce",
    ) as context:
        context.set_default_timeout(PATIENCE)
        setup = choices({"target": 2000}, "expert")
        context.add_init_script(f"if (location.host) {{ {setup} {REACH_WORKER} }}")
        # A phone's browser has finished starting by the time that it opens an app.
        context.pages[0].wait_for_timeout(2000)
        yield context.pages[0]


def renderer_megabytes() -> float:
    """The page's process, which holds its workers too, less the browser's own mapped files."""
    sizes = [0]
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                memory = process.memory_info()
                sizes.append(memory.rss - memory.shared)
    return max(sizes) / 1e6


def install(page: Page, host: StaticHost, store: bytes, backup: str) -> None:
    """Make the first visit, restore a backup, and leave a game under way."""
    put_store(page, host.url, store)
    host.sent.clear()
    began = perf_counter()
    page.goto(host.url)
    page.get_by_text(READY).wait_for()
    print(f"Whole download: {sum(size for _, size in host.sent) / 1e6:.2f} MB")
    print(f"First visit, over loopback: {perf_counter() - began:.1f} s")
    assert page.evaluate(IMAGE_IS_KEPT)
    began = perf_counter()
    added = call(page, "restore_backup", text=backup)["sections"][0]["added"]
    print(f"Restoring {added} more games: {perf_counter() - began:.0f} s")
    began = perf_counter()
    size = len(call(page, "export_backup")["text"])
    print(f"Backing up all of them: {perf_counter() - began:.1f} s, {size / 1e6:.1f} MB")
    page.get_by_role("button", name="New game").click()
    page.evaluate(TO_A_CARD)


def time_taps(page: Page, count: int) -> str:
    """How long so many taps take, and the memory that is in use after each."""
    times, sizes = [], []
    for _ in range(count):
        page.evaluate(TO_A_CARD)
        page.wait_for_timeout(150)
        times.append(page.evaluate(TAP))
        sizes.append(renderer_megabytes())
    page.evaluate(TO_A_CARD)
    return (
        f"median {median(times):.0f} ms, 90% {quantiles(times, n=10)[-1]:.0f} ms; "
        f"memory: median {median(sizes):.0f} MB, most {max(sizes):.0f} MB"
    )


def measure(playwright: Playwright, apps: list[Installed], launches: int) -> None:
    """Print the figures of some apps. Their launches take turns, since a machine's speed drifts."""
    starts: dict[Path, list[list[float]]] = {app.site: [] for app in apps}
    for number, app in product(range(1, launches + 1), apps):
        with launched(playwright, app.profile) as page:
            page.add_init_script(LAUNCH)
            page.goto(app.url)
            starts[app.site].append(page.evaluate("launch"))
            page.evaluate(f"() => {HURRY}")
            page.evaluate(TO_A_CARD)
            if number == launches:
                print(f" {app.site}")
                print_starts(starts[app.site])
                measure_play(page)


def print_starts(starts: list[list[float]]) -> None:
    """Print what `LAUNCH` has timed."""
    for name, times in zip(
        ("Home", "The table", "A card played"), zip(*starts, strict=True), strict=True
    ):
        least, middle, most = (pick(times) / 1000 for pick in (min, median, max))
        print(f"  {name}, from launch: median {middle:.2f} s, from {least:.2f} to {most:.2f} s")


def measure_play(page: Page) -> None:
    """Print the figures of a table that is open."""
    print(f"  A tap: {time_taps(page, TAPS)}")

    here, native = json.loads(page.evaluate("app('bench')")), bench()
    assert here["signature"] == native.signature
    ratio = here["expert_ms"] / native.expert_ms
    print(f"  Expert: {here['expert_ms']} ms, {ratio:.1f} times the native {native.expert_ms} ms")

    games = call(page, "list_games", limit=40)["games"]
    page.evaluate(KEEP_REVIEWING, [game["id"] for game in games if game["finished"]])
    page.wait_for_function("() => window.reviewed > 0")
    print(f"  A tap during a review: {time_taps(page, TAPS)}")


@contextmanager
def core_shared(rivals: int) -> Iterator[None]:
    """Keep other processes busy on this one's core."""
    with ExitStack() as stack:
        for _ in range(rivals):
            rival = stack.enter_context(
                subprocess.Popen([sys.executable, "-c", "while True: pass"])
            )
            stack.callback(rival.kill)
        yield


def main() -> None:
    """Print the figures that docs/figures.md quotes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--launches", type=int, default=3)
    parser.add_argument("--rivals", type=int, nargs="+", default=[0, 2], help="busy processes")
    parser.add_argument("--site", type=Path, action="append", help="a site that is already built")
    parser.add_argument("--data", type=Path, help="where the store and backup are, or will be kept")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sites, data = options.site or [Path(folder, "site")], options.data or Path(folder, "data")
        if not options.site:
            write_site(sites[0], None)
        if not (data / "backup.json").exists():
            backup = store_of(options.games, data)
            (data / "backup.json").write_text(backup, "utf-8")
        store, backup = (data / FILE_NAME).read_bytes(), (data / "backup.json").read_text("utf-8")
        print(f"The store: {len(store) / 1e6:.1f} MB")
        psutil.Process().cpu_affinity(psutil.Process().cpu_affinity()[-1:])
        with sync_playwright() as playwright:
            apps: list[Installed] = []
            for site in sites:
                profile = Path(folder, f"profile-{len(apps)}")
                with StaticHost(site) as host, launched(playwright, profile) as page:
                    install(page, host, store, backup)
                apps.append(Installed(site, profile, host.url))
            for rivals in options.rivals:
                print(f"One core, shared with {rivals} busy processes:")
                with core_shared(rivals):
                    measure(playwright, apps, options.launches)


if __name__ == "__main__":
    main()
