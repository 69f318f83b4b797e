"""Nothing is lost: kills, a second tab, full or forbidden storage, a dropped download, updates."""

import json
import random
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from spades.app.base.store.migrations import REVISIONS
from spades.offline import archives
from spades.offline.site import write_site
from tests.browser.driver import (
    LEGAL_CARDS,
    answer,
    asked,
    assert_accessible,
    button,
    held,
    play_until,
)
from tests.offline.scripts import AUTOPLAY, READY

KILLS = 20
LONGEST_GAME = {"target": 2000}
QUOTA = 30_000_000
OVERFILL = """(bytes) => new Promise((resolve) => {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("ballast");
  opening.onsuccess = () => {
    const writing = opening.result.transaction("ballast", "readwrite");
    writing.objectStore("ballast").put(new Blob([new Uint8Array(bytes)]), 0);
    writing.onabort = writing.oncomplete = () => resolve(writing.error?.name);
  };
})"""
"""Chromium trusts its last reading of the free space, until a write would go past it."""
SPOIL_PYODIDE = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const key = (await cache.keys()).find(({ url }) => url.includes(".wasm"));
  await cache.put(key, new Response("", { headers: { "Content-Type": "application/wasm" } }));
}"""
REPORT = """() => {
  onsnapshot = ({ state, game }) => console.debug(JSON.stringify([state, game]));
  onsnapshot(latest);
}"""
BUILD = "document.querySelector('meta[name=spades-build]').content"
NEXT_MIGRATION = f"""
from alembic import op
from sqlalchemy import Column, Text

revision, down_revision = "9999", "{REVISIONS[-1]}"

def upgrade():
    with op.batch_alter_table("players", recreate="always") as players:
        players.add_column(Column("motto", Text))
    row = "'device', 'Migrated', '{{}}'"
    op.execute("INSERT INTO family_rules (player, name, rules) VALUES (" + row + ")")
"""


def start_playing(page):
    button(page, "New game").click()
    play_until(page, "play")
    return held(page)


def stored_hand(page):
    """The cards that the store holds, after a reload."""
    page.reload()
    page.wait_for_function("() => window.latest")
    assert asked(page) == "play"
    return held(page)


def test_killing_the_page_at_any_moment_loses_nothing_that_was_shown(host, install):
    page = install(rules=LONGEST_GAME)
    host.stop()
    start_playing(page)
    context, table, chance, shown = page.context, page.url, random.Random(15), {}

    def note(line):
        if line.type == "debug":
            state, game = json.loads(line.text)
            # Turning one's cards up, once far behind, changes the game within a state.
            shown.setdefault((state, game["you"]["blind_offer"]), []).append(game)

    for _ in range(KILLS):
        page.on("console", note)
        page.evaluate(REPORT)
        page.evaluate(AUTOPLAY)
        page.wait_for_event("console")
        page.wait_for_timeout(chance.uniform(0, 400))
        with page.expect_event("crash"), suppress(Error):
            page.goto("chrome://crash")
        page.close()

        page = context.new_page()
        page.add_init_script("onsnapshot = ({ state }) => (window.first ??= state)")
        page.goto(table)
        page.wait_for_function("() => window.latest")
        assert page.evaluate("first") >= max(state for state, _ in shown)
    assert len({state for state, _ in shown}) > KILLS
    assert all(games.count(games[0]) == len(games) for games in shown.values())


def test_a_second_tab_takes_over_and_the_first_can_write_nothing(host, install):
    first = install()
    host.stop()
    cards = start_playing(first)
    second = first.context.new_page()
    second.goto(first.url)
    expect(first.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert_accessible(first)
    assert asked(second) == "play" and held(second) == cards
    answer(second, "play")
    cards = held(second)

    button(first, "Play here").click()
    expect(second.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert stored_hand(first) == cards

    # A tab that was frozen during a takeover wakes without having heard of it.
    first.evaluate("""async () => {
      const [{ name }] = await indexedDB.databases();
      const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
      const { result: database } = (await done(indexedDB.open(name))).target;
      await done(database.transaction("facts", "readwrite").objectStore("facts").put("", "owner"));
    }""")
    first.locator(LEGAL_CARDS).first.press("Enter")
    expect(first.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert stored_hand(first) == cards


def test_full_storage_is_named_and_play_goes_on_once_there_is_room(host, new_phone):
    page = new_phone(needs_image=False).new_page()
    session, origin = page.context.new_cdp_session(page), f"http://127.0.0.1:{host.port}"
    # There is room for the site, but not for Python's image.
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": QUOTA})
    page.goto(host.url)
    expect(page.get_by_text(READY)).to_be_visible()
    cards = start_playing(page)

    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    assert page.evaluate(OVERFILL, QUOTA) == "QuotaExceededError"
    before = page.evaluate("latest.state")
    page.locator(LEGAL_CARDS).first.press("Enter")
    expect(page.get_by_text("storage is full")).to_be_visible()
    assert (held(page), page.evaluate("latest.state")) == (cards, before)
    assert_accessible(page)

    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    answer(page, "play")
    cards = held(page)
    assert stored_hand(page) == cards


def test_forbidden_storage_is_named(host, browser_type, browser_type_launch_args, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    with browser_type.launch_persistent_context(tmp_path, **browser_type_launch_args) as context:
        page = context.new_page()
        page.goto(host.url)
        expect(page.get_by_role("alert")).to_contain_text("does not let Spades save your games")


def test_the_first_visit_shows_its_progress_and_survives_a_bad_connection(host, new_phone):
    host.dropping = "libraries"
    page = new_phone(needs_image=False).new_page()
    page.goto(host.url)
    expect(page.get_by_text("The connection has dropped")).to_be_visible()
    assert 0 < int(page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 100
    assert_accessible(page)
    host.altering, host.dropping = "libraries", None
    expect(page.get_by_text("The site sent a wrong file")).to_be_visible()
    host.altering = None
    expect(page.get_by_text(READY)).to_be_visible()
    large = [name for name, size in host.sent if size > 500_000]
    assert large and len(large) == len(set(large))
    assert sum(dict(host.sent).values()) < 10_000_000

    # A browser that cannot compile it says so, and does not wait for ever.
    page.evaluate(SPOIL_PYODIDE)
    page.reload()
    expect(page.get_by_role("heading", name="Spades cannot start")).to_be_visible()
    assert_accessible(page)


@pytest.fixture
def next_site(tmp_path, monkeypatch):
    """The build after this one, which has one more migration."""
    copy_spades = archives._copy_spades

    def with_a_migration(subpackages, folder):
        copy_spades(subpackages, folder)
        (folder / "app/base/store/migrations/versions/9999_next.py").write_text(NEXT_MIGRATION)

    monkeypatch.setattr(archives, "_copy_spades", with_a_migration)
    write_site(tmp_path / "next", None)
    return tmp_path / "next"


def look_for_updates(page, until):
    for _ in range(240):
        if until():
            return
        page.evaluate("dispatchEvent(new Event('online'))")
        page.wait_for_timeout(500)
    pytest.fail("The update did not come")


def test_an_update_arrives_whole_waits_for_a_quiet_moment_and_migrates(host, install, next_site):
    page = install()
    old_build, cards = page.evaluate(BUILD), start_playing(page)
    has_waiting = "navigator.serviceWorker.ready.then(({ waiting }) => !!waiting)"

    host.folder, host.dropping = next_site, "python/spades-"
    page.reload()
    look_for_updates(page, until=host.dropped.is_set)
    host.stop()
    assert stored_hand(page) == cards
    assert (page.evaluate(BUILD), page.evaluate(has_waiting)) == (old_build, False)

    host.dropping, host.sent = None, []
    host.start()
    look_for_updates(page, until=lambda: page.evaluate(has_waiting))
    host.stop()
    assert not any("libraries" in name or "pyodide" in name for name, _ in host.sent)
    answer(page, "play")
    cards = held(page)
    assert page.evaluate(BUILD) == old_build

    page.evaluate("location.hash = '/'")
    expect(button(page, "Update")).to_be_visible()
    assert_accessible(page)
    with page.expect_event("load"):
        button(page, "Update").click()
    expect(page.get_by_text(READY)).to_be_visible()
    assert page.evaluate(BUILD) != old_build
    page.get_by_role("link", name="Continue").click()
    assert asked(page) == "play" and held(page) == cards
    page.evaluate("location.hash = '/new'")
    expect(page.get_by_text("Migrated")).to_be_attached()
