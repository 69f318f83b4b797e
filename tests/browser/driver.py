"""Plays the page as a person does: by looking, and clicking."""

from typing import Any

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page, ViewportSize

PATIENCE = 60_000
PHONE: ViewportSize = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 320, "height": 568}
PHONE_ON_ITS_SIDE = {"width": 844, "height": 390}
DESKTOP = {"width": 1440, "height": 900}

PLAIN_HOST = "spades.test"
"""A name for loopback that the browser does not trust, as it does not trust a home network."""

LINGER = """{
  const later = setTimeout;
  addEventListener("hashchange", (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    later(() => dispatchEvent(new Event("hashchange")), 200);
  });
  window.setTimeout = (work, wait) => later(work, wait >= 3500 && wait <= 8000 ? wait * 15 : wait);
}"""
"""Keeps a screen a moment after it is left, as a busy machine does now and then.

A test that mistakes it for the next screen then fails every time, not at random. It also keeps
refusals, phrases and news for longer than any such machine takes to look.
"""

HURRY = """{
  const [now, later, start] = [Date.now, setTimeout, Date.now()];
  Date.now = () => start + (now() - start) * 40;
  window.setTimeout = (work, wait = 0) => later(work, wait <= 1200 ? wait / 40 : wait);
}"""
"""Shortens the pauses that the page leaves for people to follow the play."""

CARDS = "[data-card]"
LEGAL_CARDS = '.hand:not(.guarded) [data-card][aria-disabled="false"]:not(.forced)'
"""Those that a tap would play now, and that will not play themselves."""
LEGAL_BIDS = 'input[name="bid"][aria-disabled="false"]'
MIDDLE_OF_CARD = """(selector) => {
  const card = document.querySelector(selector);
  const { x, y, width, height } = card.getBoundingClientRect();
  return [card.dataset.card, x + width / 2, y + height / 2];
}"""
ASKS = {
    "summary": "dialog .sums",
    "blind": ".decision .blind",
    "bid": LEGAL_BIDS,
    "draw": '.decision .draw [aria-disabled="false"]',
    "pass": f'[data-phase="pass"] {LEGAL_CARDS}',
    "play": LEGAL_CARDS,
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def until(page: Page, condition: str, argument: object = None, patience: int = PATIENCE) -> Any:
    """The first truthy value of a JavaScript function, or None. It polls faster than a locator."""
    script = f"""async (argument) => {{
      for (const end = performance.now() + {patience}; ; ) {{
        const found = ({condition})(argument);
        if (found || performance.now() >= end) return found || null;
        await new Promise((resume) => requestAnimationFrame(resume));
      }}
    }}"""
    return page.evaluate(script, argument)


def asked(page, patience=PATIENCE):
    """What the table wants of this player next: a key of ASKS, or None if nothing comes."""
    first_shown = "(asks) => asks.find(([, selector]) => document.querySelector(selector))?.[0]"
    return until(page, first_shown, [list(ask) for ask in ASKS.items()], patience)


def held(page):
    return page.locator(CARDS).evaluate_all("cards => cards.map((card) => card.dataset.card)")


def open_settings(page, group):
    page.locator("summary", has_text=group).click()


def answer(page, ask, bid=3):
    """Make a plain choice by mouse, and wait until the table has taken it."""
    if ask == "blind":
        button(page, "See my cards").click()
        gone(page, ASKS["blind"])
    elif ask == "bid":
        wanted = page.locator(f'{LEGAL_BIDS}[value="{bid}"]')
        (wanted if wanted.count() else page.locator(LEGAL_BIDS).first).check()
        page.locator(".decision [type=submit]").click()
        gone(page, LEGAL_BIDS)
    elif ask == "draw":
        count = len(held(page))
        button(page, "Keep it" if count % 2 else "Discard, take next").click()
        assert until(page, f"() => document.querySelectorAll('{CARDS}').length > {count}")
    elif ask == "pass":
        for card in held(page)[:2]:
            page.locator(f'[data-card="{card}"]').click()
        button(page, "Pass 2 cards").click()
        gone(page, ASKS["pass"])
    else:
        assert ask == "play"
        card, x, y = page.evaluate(MIDDLE_OF_CARD, LEGAL_CARDS)
        page.mouse.click(x, y)
        gone(page, f'[data-card="{card}"]')


def gone(page: Page, selector: str) -> None:
    assert until(page, "(selector) => !document.querySelector(selector)", selector), selector


def play_until(page, wanted, bid=3):
    """Answer everything until the table asks for `wanted`. Returns what was asked on the way."""
    asks = []
    while (ask := asked(page)) != wanted:
        answer(page, ask, bid)
        asks.append(ask)
    return asks


def assert_accessible(page):
    # Not `Axe.run`, which loads axe anew and copies out its whole report each time.
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {Axe().axe_script} }}")
    violations = page.evaluate("""async () => {
      const { violations } = await axe.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }""")
    assert not violations, violations


def assert_touchable(page):
    """Every control on top is 44 px each way. Cards are as wide as their row allows."""
    small = page.evaluate("""async () => {
      for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
      const top = document.querySelector("dialog") ?? document;
      return [...top.querySelectorAll("a, button:not([data-card]), input, select, summary")]
        .filter((control) => control.checkVisibility())
        .map((control) => control.closest("label") ?? control)
        .filter((control) => {
          const { width, height } = control.getBoundingClientRect();
          return Math.round(Math.min(width, height)) < 44;
        })
        .map((control) => control.outerHTML);
    }""")
    assert not small, small


def assert_fits(page):
    """Nothing scrolls, and every card, seat and control of the table is in view, uncovered."""
    outside = page.evaluate("""async () => {
      for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
      const { scrollWidth, scrollHeight } = document.documentElement;
      // A long note scrolls inside its own box.
      const parts = document.querySelectorAll(
        "main :is(button, input, li, .plate, .said > *, .note):not(.note *)");
      const strays = [...parts].filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      });
      for (const control of document.querySelectorAll(".note :is(button, input)")) {
        const own = control.getBoundingClientRect();
        const box = control.closest(".note").getBoundingClientRect();
        if (own.width && (own.left < box.left || own.right > box.right)) strays.push(control);
      }
      const overlap = (one, other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        return a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;
      };
      for (const [covers, kept] of [
        [".decision", ".tally"],
        [".trouble, .said > *", "main :is(button, input)"],
        [".plate.left", ".plate.right"],
        [".said.left > *", ".plate.right"],
      ]) {
        for (const cover of document.querySelectorAll(covers))
          strays.push(...[...document.querySelectorAll(kept)].filter((it) => overlap(cover, it)));
      }
      const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
      return [...(scrolls ? ["the page"] : []), ...strays.map((part) => part.outerHTML)];
    }""")
    assert not outside, outside
