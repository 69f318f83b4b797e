"""Real Chromium against the real server."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.tables import play
from spades.app.tables.queries import load_table, update_table
from tests.browser import driver
from tests.browser.driver import HURRY, LINGER, PATIENCE, PHONE, PLAIN_HOST
from tests.live_server import LiveServer
from tests.tabs import QUICK_BOTS

expect.set_options(timeout=PATIENCE)

SHORT_PHONE = {"width": 375, "height": 667}
SIZES = (driver.DESKTOP, driver.PHONE_ON_ITS_SIDE, driver.SMALL_PHONE, SHORT_PHONE, driver.PHONE)
NOT_TOO_WIDE = "() => document.documentElement.scrollWidth <= innerWidth"
UNWANTED_FEATURES = (
    # Each context would render its own unseen toolbar, which costs more than most tests do.
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # Two pages would look for each other by multicast, which leaves loopback.
    "WebRtcHideLocalIpsWithMdns",
    # This list replaces Playwright's, so it repeats what matters here.
    *("HttpsUpgrades", "MediaRouter", "OptimizationHints", "PaintHolding", "Translate"),
)

# Playwright's own clock would also replace the timers, which `driver` adjusts.
SHIFT_THE_DATE = """(seconds) => {
  const realNow = Date.now;
  const now = () => realNow() + Math.round(seconds * 1000);
  window.Date = class extends Date {
    static now = now;
    constructor(...given) {
      super(...(given.length ? given : [now()]));
    }
  };
}"""


def pytest_collection_modifyitems(items):
    # Playwright keeps an event loop running to the end, which would break a later `asyncio.run`.
    items.sort(key=lambda item: Path(__file__).parent in item.path.parents)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    chromium = shutil.which("chromium") or playwright.chromium.executable_path
    if not Path(chromium).exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("No Chromium: get one with `uv run playwright install chromium`")
    arguments = [
        f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
        "--no-proxy-server",
        # Optimising Python's WebAssembly takes a third of a start, so only hot loops earn it.
        "--js-flags=--wasm-tiering-budget=1000000000",
        "--allow-loopback-in-peer-connection",
        f"--disable-features={','.join(UNWANTED_FEATURES)}",
    ]
    return {**browser_type_launch_args, "executable_path": chromium, "args": arguments}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test. Each browser context is a new player, so tests do not meet."""
    with LiveServer(tmp_path_factory.mktemp("data"), grace_seconds=1) as live:
        yield live


@pytest.fixture
def new_context(new_context):
    """Every page has the date that the tests and their servers have."""

    def at_the_fixed_date(**options):
        context = new_context(**options)
        context.add_init_script(f"({SHIFT_THE_DATE})({os.environ['SPADES_TEST_TIME_SHIFT']})")
        return context

    return at_the_fixed_date


@pytest.fixture
def visit(new_context, server):
    """Opens the page as a new player, who plays every card, fast and against beginners.

    The test fails on any script error, breach of the security policy or request to another host.
    """
    faults = []

    def visit(path="/", *, origin=server.url, rules=None, hurry=True, settings=None, **options):
        stored = {
            "settings": {
                "speed": "fast",
                "sound": False,
                "autoPlayForced": False,
                **(settings or {}),
            },
            "setup": {
                "rules": rules or {},
                "partner_level": "beginner",
                "opponent_level": "beginner",
            },
        }
        # None leaves a setting at its default.
        stored["settings"] = {k: v for k, v in stored["settings"].items() if v is not None}
        storage = [{"name": f"spades.v1.{k}", "value": json.dumps(v)} for k, v in stored.items()]
        context = new_context(
            **{"viewport": PHONE, "reduced_motion": "reduce", **options},
            storage_state={"origins": [{"origin": origin, "localStorage": storage}]},
        )
        context.set_default_timeout(PATIENCE)
        context.add_init_script(f"{LINGER}\n{HURRY}" if hurry else LINGER)

        def check_host(request):
            if urlsplit(request.url).netloc != urlsplit(origin).netloc:
                faults.append(request.url)

        page = context.new_page()
        page.on("request", check_host)
        page.on("websocket", check_host)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.goto(f"{origin}/#{path}")
        return page

    yield visit
    assert faults == []


@pytest.fixture
def sit_at(visit, server):
    """Opens a table at a position of a game, as South."""

    def sit_at(game, **options):
        page = visit(**options)
        expect(page.get_by_role("main")).to_be_visible()
        wanted = {"shared": True, **QUICK_BOTS}
        code = page.request.post(f"{server.url}/api/tables", data=wanted).json()["code"]
        engine = open_sqlite(server.data)
        with Store(engine).transaction() as connection:
            table = load_table(connection, code)
            offers = {table.people[0].player: "behind"}
            ready = replace(table, shared=False, setup=replace(table.setup, rules=game.rules))
            update_table(connection, table, play.start(ready, offers, game.seed, game.actions))
        engine.dispose()
        page.goto(f"{server.url}/#/t/{code}")
        return page

    return sit_at


@pytest.fixture
def look():
    """Checks a screen with axe, and that it fits each size. Every fault is reported at the end.

    With SPADES_SCREENSHOTS set to a folder, it saves the screen there in all sizes.
    """
    faults = []

    def look(page, name, *, busy=False):
        at_table, covered = page.locator("main.table").count(), page.locator("dialog").count()
        folder = os.environ.get("SPADES_SCREENSHOTS")
        for size in SIZES if busy or folder else (driver.SMALL_PHONE, driver.PHONE):
            page.set_viewport_size(size)
            if folder:
                path = Path(folder, f"{name}-{size['width']}.png")
                page.screenshot(path=path, full_page=not (at_table or covered))
            try:
                if at_table and not covered:
                    driver.assert_fits(page)
                assert driver.until(page, NOT_TOO_WIDE, patience=2000), "too wide"
                if size is driver.PHONE:
                    driver.assert_accessible(page)
            except AssertionError as fault:
                faults.append(f"{name} at {size}: {fault}")

    yield look
    assert not faults, "\n".join(faults)
