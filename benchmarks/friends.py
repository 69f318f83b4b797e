"""A table hosted by a phone, in Chromium on loopback: `python -m benchmarks.friends`.

It times a first visit from the link to a seat, and a guest's card to the other screens. Then it
kills the host or a guest 30 times, and fails if anything that was shown is lost.
"""

import argparse
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, Page, expect, sync_playwright

from spades.cli.main import main as spades
from tests.browser.conftest import UNWANTED_FEATURES
from tests.browser.driver import HURRY, LEGAL_CARDS
from tests.offline.friends import PLAY_TO, TAP, keep_to_loopback, make_table, survive_kills
from tests.offline.meeting import loopback_options, meeting_point
from tests.offline.scripts import REACH_WORKER, STEP, WATCH, choices
from tests.static_host import StaticHost

PATIENCE = 180_000
CARDS_TIMED = 30

SIT = """const watch = new MutationObserver(() => {
  const [field, chair] = ["input:required", "button.chair"].map((x) => document.querySelector(x));
  if (document.querySelector(".chair.mine")) watch.disconnect(), window.seated = performance.now();
  if (!field || !chair || field.value) return;
  field.value = "NAME";
  field.dispatchEvent(new Event("input"));
  chair.click();
});
watch.observe(document, { subtree: true, childList: true });"""
"""Gives a name and takes a seat as soon as the page lets it."""

NOTE_CARDS = """() => {
  [window.arrived, window.appeared] = [[], []];
  window.onsnapshot = () => arrived.push(performance.timeOrigin + performance.now());
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.some((node) => node.matches?.(".play") || node.querySelector?.(".play")))
      requestAnimationFrame(() => appeared.push(performance.timeOrigin + performance.now()));
  }).observe(document, { subtree: true, childList: true });
}"""
PLAY_CARD = f"""() => {{
  const card = document.querySelector('{LEGAL_CARDS}');
  if (!card) return void ({STEP})();
  card.click();
  return performance.timeOrigin + performance.now();
}}"""


def new_page(browser: Browser, *scripts: str) -> Page:
    """A page of a browser with nothing stored."""
    context = browser.new_context(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE)
    keep_to_loopback(context)
    context.add_init_script(f"if (location.host) {{ {WATCH} {''.join(scripts)} }}")
    return context.new_page()


def time_cards(pages: list[Page]) -> dict[str, list[float]]:
    """Milliseconds from a tap on a guest's card until every other page has it, and draws it."""
    times: dict[str, list[float]] = {"arrived": [], "appeared": []}
    for page in pages:
        page.evaluate(NOTE_CARDS)
    while len(times["appeared"]) < CARDS_TIMED:
        for page in pages:
            # People take a moment, and in it every screen comes to rest.
            page.wait_for_timeout(1500 if page.evaluate("latest.game.you.legal.length") else 20)
            state = page.evaluate("latest.state")
            if not (tapped := page.evaluate(PLAY_CARD)):
                continue
            page.wait_for_function("(state) => latest.state > state", arg=state, polling=200)
            others = [other for other in pages if other is not page]
            for stage in times if page is not pages[0] else ():
                first = f"(tapped) => {stage}.find((time) => time > tapped)"
                seen = [x.wait_for_function(first, arg=tapped, polling=200) for x in others]
                times[stage].append(max(one.json_value() for one in seen) - tapped)
    return times


def measure(browser: Browser, host: StaticHost, kills: int) -> None:
    """Print the figures."""
    ann = new_page(browser, REACH_WORKER, choices({"target": 1000, "hand_limit": 2 + kills // 8}))
    ann.goto(host.url)
    pages, link = [ann], make_table(ann)
    for name in ("Ben", "Cy", "Di"):
        host.sent.clear()
        pages.append(page := new_page(browser, TAP, choices(), SIT.replace("NAME", name)))
        page.goto(link)
        seconds = page.wait_for_function("() => window.seated", polling=500).json_value() / 1000
        files, texts = sum(size for _, size in host.sent), len("".join(page.evaluate("heard")))
        print(f"From link to seat: {seconds:.2f} s, {files / 1e3:.0f} KB of files", end="")
        print(f" and {texts / 1e3:.0f} KB from the host", flush=True)

    ann.get_by_role("button", name="Start the game").click()
    for page in pages:
        page.wait_for_function("() => latest.game")
    for stage, times in time_cards(pages).items():
        print(f"A card has {stage} on all other pages: median {median(times):.0f} ms,", end="")
        print(f" longest {max(times):.0f} ms, of {len(times)}", flush=True)
    if not kills:
        return

    for page in pages:
        page.context.add_init_script(HURRY)
        page.evaluate(f"() => {{ {HURRY} }}")
    rng = Random(1)
    told: list[float] = []
    victims = [0 if rng.random() < 0.4 else rng.randint(1, 3) for _ in range(kills)]

    def time_the_news(victim: int) -> None:
        if len(told) < 6:
            began, witness = perf_counter(), pages[1 if victim == 0 else 0]
            witness.evaluate(PLAY_TO, 0)
            news = "Waiting for Ann’s phone" if victim == 0 else "Away"
            expect(witness.get_by_text(news).first).to_be_visible(timeout=PATIENCE)
            told.append(perf_counter() - began)

    returns = survive_kills(pages, victims, rng, time_the_news)
    print(f"{kills} kills, {victims.count(0)} of the host: nothing was lost")
    print(f"Told who is missing: within {max(told):.1f} s, of the first {len(told)}")
    print(f"From reopening to all present: median {median(returns):.1f} s,", end="")
    print(f" longest {max(returns):.1f} s")


def main() -> None:
    """Build a site unless one is given, and measure it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a site whose meeting point is on loopback")
    parser.add_argument("--kills", type=int, default=30)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        site = options.site or folder / "site"
        if not options.site and spades(["site", str(site), *loopback_options()]):
            raise SystemExit(1)
        stack.enter_context(meeting_point(site, folder))
        host = stack.enter_context(StaticHost(site))
        flags = [
            "--no-proxy-server",
            "--allow-loopback-in-peer-connection",
            f"--disable-features={','.join(UNWANTED_FEATURES)}",
        ]
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        measure(browser, host, options.kills)


if __name__ == "__main__":
    main()
