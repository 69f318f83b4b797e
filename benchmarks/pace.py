"""How long a hand takes by touch on a phone's screen, and whether its play can still be followed.

The player has the default settings, bids 3, and taps the first legal card as soon as it may. It
takes a Claim, and neither skips a pause nor chooses a card early.

    uv run python -m benchmarks.pace [--hands 20] [--speed fast] [--url http://127.0.0.1:8000]
"""

import argparse
import json
import shutil
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from tests.browser.driver import ASKS, LEGAL_BIDS, LEGAL_CARDS, PHONE, gone, until
from tests.live_server import LiveServer

MOST_TAPS = 12
MOST_SECONDS = {"normal": 30, "fast": 15}
GLIMPSE = 250
"""Milliseconds: about one fixation of the eye."""

NEXT_TAP = f"""() => {{
  const find = (selector) => document.querySelector(selector);
  const buttons = [...document.querySelectorAll("button")];
  const bid = find('{LEGAL_BIDS}[value="3"]') ?? find('{LEGAL_BIDS}');
  const [what, target] = Object.entries({{
    summary: find("{ASKS["summary"]}") && find("dialog footer .primary"),
    look: find(".blind .primary"),
    key: bid && !bid.checked && bid,
    bid: bid && find(".decision [type=submit]"),
    claim: buttons.find((button) => button.textContent.trim() === "Claim"),
    card: find('{LEGAL_CARDS}[aria-pressed]') ?? find('{LEGAL_CARDS}'),
  }}).find(([, target]) => target) ?? [];
  if (!target) return null;
  const {{ x, y, width, height }} = target.getBoundingClientRect();
  return [what, x + width / 2, y + height / 2, target.dataset.card, target.ariaPressed];
}}"""

WATCH_FRAMES = """{
  const [cards, winners] = [new Map(), new Map()];
  window.watched = () => [cards, winners].map((seen) => [...seen.values()]);
  let last = 0;
  const add = (seen, card, time) => seen.set(card, (seen.get(card) ?? 0) + time);
  const watch = (now) => {
    for (const card of document.querySelectorAll(".trick .play")) {
      const time = card.getAnimations().length ? 0 : now - last;
      add(cards, card, time);
      if (card.matches(".won")) add(winners, card, time);
    }
    last = now;
    requestAnimationFrame(watch);
  };
  requestAnimationFrame(watch);
}"""
"""Adds up, frame by frame, how long each card lies still, and each winner is lit."""


class Hand(NamedTuple):
    """What one hand took."""

    taps: int
    seconds: float
    claimed: bool


def play_hand(page: Page) -> Hand:
    """Play to the summary, and close it."""
    taps, claimed, bid_at = 0, False, 0.0
    while True:
        what, x, y, card, lifted = until(page, NEXT_TAP)
        if what == "summary":
            hand = Hand(taps, time.monotonic() - bid_at, claimed)
            page.locator("dialog footer .primary").tap()
            gone(page, "dialog")
            return hand
        bid_at = time.monotonic() if what == "bid" else bid_at
        page.touchscreen.tap(x, y)
        taps, claimed = taps + (what == "card"), claimed or what == "claim"
        if what == "card":
            # Where a card takes two taps, the first only lifts it.
            gone(page, f'[data-card="{card}"]' + ("" if lifted else ":not([aria-pressed])"))
        elif what != "key":
            gone(page, {"look": ".blind", "bid": LEGAL_BIDS, "claim": LEGAL_CARDS}[what])


def main() -> None:
    """Play the hands, and print the figures beside their targets."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20)
    parser.add_argument("--speed", choices=MOST_SECONDS, default="normal")
    parser.add_argument("--url", help="a server that is running already, such as another release")
    wanted = parser.parse_args()
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = wanted.url or stack.enter_context(LiveServer(data)).url
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True)
        settings = json.dumps(json.dumps({"speed": wanted.speed}))
        page.add_init_script(f"localStorage['spades.v1.settings'] ??= {settings}; {WATCH_FRAMES}")
        page.goto(url)
        page.get_by_role("button", name="New game").tap()
        hands = [play_hand(page) for _ in range(wanted.hands)]
        cards, winners = page.evaluate("watched()")

    taps, seconds = [hand.taps for hand in hands], [hand.seconds for hand in hands]
    claims = sum(hand.claimed for hand in hands)
    print(f"{len(hands)} hands at {wanted.speed} speed, {claims} of them claimed")
    print(f"Taps on cards: mean {mean(taps):.1f}, most {max(taps)} (target: {MOST_TAPS} at most)")
    print(
        f"From the bid to the summary: mean {mean(seconds):.1f} s, longest {max(seconds):.1f} s"
        f" (target: under {MOST_SECONDS[wanted.speed]} s)"
    )
    for what, times in {"cards lay still": cards, "winners lay lit": winners}.items():
        brief = sum(seen < GLIMPSE for seen in times)
        print(
            f"{len(times)} {what} for a median of {median(times):.0f} ms,"
            f" at least {min(times):.0f} ms, and {brief} of them for under {GLIMPSE} ms"
        )


if __name__ == "__main__":
    main()
