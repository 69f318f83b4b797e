"""The offline app in Chromium, with 1,000 stored games: `python -m benchmarks.phone`.

It is measured on one core, and again with two busy processes sharing that core, which stands in
for a cheap phone. Every launch starts the browser afresh, with the static host stopped.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from spades import Game, Seat
from spades.app.backup.file import sealed
from spades.bots import CountingBot
from spades.bots.bench import bench
from spades.offline.site import write_site
from tests.browser.conftest import UNWANTED_FEATURES
from tests.browser.driver import HURRY, LEGAL_CARDS, PHONE
from tests.offline.scripts import READY, STEP, choices
from tests.static_host import StaticHost

PATIENCE = 1_800_000
RIVALS = 2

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
  while (!document.querySelector('{LEGAL_CARDS}')) {{
    ({STEP})();
    await new Promise((resume) => setTimeout(resume, 20));
  }}
  await new Promise((resume) => setTimeout(resume, 500));
}}"""

TAP = f"""async () => {{
  {UNTIL}
  const began = performance.now();
  await play(document.querySelector('{LEGAL_CARDS}'));
  return performance.now() - began;
}}"""


def backup_of(count: int) -> str:
    """A backup of that many whole games, of which ten are different."""
    played = []
    for number in range(10):
        game = Game.new(seed=f"benchmark/{number}")
        while game.turn:
            game = game.act(CountingBot().choose(game.view(game.turn), 0))
        played.append({"seed": game.seed, "actions": " ".join(map(str, game.actions))})
    alike = {
        "kind": "play",
        "rules": {},
        "deals": None,
        "table": None,
        "reviews": "",
        "mistakes": [],
        "helped": False,
        "against_people": False,
        "levels": dict.fromkeys(Seat, "casual"),
        "sitters": [{"name": "Ann", "seat": "S", "you": True}],
    }
    games = [
        alike | played[n % 10] | {"id": uuid.uuid4().hex, "started_at": n, "ended_at": n + 1}
        for n in range(count)
    ]
    return sealed({"browser": "", "sections": {"games": games}})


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
        context.add_init_script(f"if (location.host) {{ {choices({'target': 1000}, 'expert')} }}")
        # A phone's browser has finished starting by the time that it opens an app.
        context.pages[0].wait_for_timeout(3000)
        yield context.pages[0]


def renderer_megabytes() -> float:
    """The memory that belongs to the page's process alone, which holds its workers too."""
    sizes = [0]
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                sizes.append(process.memory_full_info().uss)
    return max(sizes) / 1e6


def install(page: Page, host: StaticHost, games: int) -> None:
    """Make the first visit, restore the games, and leave one under way."""
    began = perf_counter()
    page.goto(host.url)
    page.get_by_text(READY).wait_for()
    print(f"Whole download: {sum(size for _, size in host.sent) / 1e6:.2f} MB")
    print(f"First visit, over loopback: {perf_counter() - began:.1f} s")
    text = backup_of(games).encode()
    page.goto(f"{host.url}#/backup")
    began = perf_counter()
    page.locator("input[type=file]").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": text}
    )
    page.get_by_text("Restored.").wait_for()
    print(f"Restoring {games:,} games ({len(text) / 1e6:.1f} MB): {perf_counter() - began:.0f} s")
    page.goto(f"{host.url}#/")
    page.get_by_role("button", name="New game").click()
    page.evaluate(TO_A_CARD)


def measure(playwright: Playwright, profile: Path, url: str, launches: int, reviewed: int) -> None:
    """Print the figures of an installed app. `reviewed` is a place in its history."""
    starts = []
    for _ in range(launches):
        with launched(playwright, profile) as page:
            page.add_init_script(LAUNCH)
            page.goto(url)
            starts.append(page.evaluate("launch"))
            page.evaluate(TO_A_CARD)
    for name, times in zip(
        ("Home", "The table", "A card played"), zip(*starts, strict=True), strict=True
    ):
        middle, most = median(times) / 1000, max(times) / 1000
        print(f"  {name}, from launch: median {middle:.2f} s, most {most:.2f} s")

    with launched(playwright, profile) as page:
        page.add_init_script(HURRY)
        page.goto(url)
        page.get_by_role("link", name="Continue").click()
        taps = []
        for _ in range(31):
            page.evaluate(TO_A_CARD)
            taps.append(page.evaluate(TAP))
        page.evaluate(TO_A_CARD)
        # The first tap waits for the start.
        taps = taps[1:]
        print(f"  A tap: median {median(taps):.0f} ms, 90% {quantiles(taps, n=10)[-1]:.0f} ms")
        print(f"  Memory at the table: {renderer_megabytes():.0f} MB")

        page.goto(f"{url}#/")
        page.get_by_role("button", name=READY).click()
        page.get_by_role("button", name="Measure their speed").click()
        signature = page.locator("dialog code").inner_text()
        found = re.search(r"([\d.]+) ms", page.get_by_role("dialog").inner_text())
        native = bench()
        assert found and signature == native.signature
        ratio = float(found[1]) / native.expert_ms
        print(f"  Expert: {found[1]} ms, {ratio:.1f} times the native {native.expert_ms} ms")

        page.goto(f"{url}#/history")
        page.get_by_role("link", name=re.compile("^(Won|Lost)")).nth(reviewed).click()
        page.get_by_role("heading", name="What mattered most").wait_for()
        most, began = 0.0, perf_counter()
        while page.get_by_role("progressbar").count():
            most = max(most, renderer_megabytes())
            page.wait_for_timeout(500)
        print(f"  A game's review: {perf_counter() - began:.0f} s, in at most {most:.0f} MB")


@contextmanager
def core_shared() -> Iterator[None]:
    """Keep other processes busy on this one's core."""
    with ExitStack() as stack:
        for _ in range(RIVALS):
            rival = stack.enter_context(
                subprocess.Popen([sys.executable, "-c", "while True: pass"])
            )
            stack.callback(rival.kill)
        yield


def main() -> None:
    """Print the figures that docs/figures.md quotes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--launches", type=int, default=5)
    parser.add_argument("--site", type=Path, help="a site that is already built")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site, profile = options.site or Path(folder, "site"), Path(folder, "profile")
        if not options.site:
            write_site(site)
        psutil.Process().cpu_affinity(psutil.Process().cpu_affinity()[-1:])
        with sync_playwright() as playwright:
            with StaticHost(site) as host, launched(playwright, profile) as page:
                install(page, host, options.games)
            print("One core:")
            measure(playwright, profile, host.url, options.launches, reviewed=0)
            print(f"One core, shared with {RIVALS} busy processes:")
            with core_shared():
                measure(playwright, profile, host.url, options.launches, reviewed=10)


if __name__ == "__main__":
    main()
