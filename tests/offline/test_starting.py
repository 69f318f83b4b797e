"""A start that fails mends itself or says why, and the player always gets their games back."""

import base64
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from spades.bots.bench import bench
from spades.offline import fetching
from spades.offline import site as building
from spades.rules.errors import SpadesError
from tests.browser.driver import LEGAL_CARDS, answer, assert_accessible, button, held
from tests.offline.conftest import IPHONE
from tests.offline.test_keeping import start_playing, stored_hand

SPOIL_IMAGE = """async (part) => {
  const cache = await caches.open((await caches.keys())[0]);
  const key = (await cache.keys()).find(({ url }) => url.includes("/image?"));
  const kept = await cache.match(key);
  const [label, bytes] = [JSON.parse(kept.headers.get("Label")), await kept.bytes()];
  if (part === "memory") bytes[bytes.length >> 1] ^= 1;
  else label.functions -= 1;
  await cache.put(key, new Response(bytes, { headers: { Label: JSON.stringify(label) } }));
}"""
FREEZE_START = "Worker.prototype.postMessage = () => (window.frozen = true)"
WITH_STORE = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  window.address = `spades ${new URL(".", location.href)}`;
  window.store = (await done(indexedDB.open(address))).target.result;
  window.blocks = () => store.transaction("blocks", "readwrite").objectStore("blocks");
  window.first = (await done(blocks().get(0))).target.result;
  window.putFirst = (block) => done(blocks().put(block, 0)).then(() => {});
}"""
HOLD_WRITES = """() => {
  const held = blocks();
  const again = () => window.released || (held.get(0).onsuccess = () => again());
  again();
}"""
HOLD_OPENING = """() => {
  window.released = true;
  // It waits for `store` to close, and every later `open()` waits behind it.
  const upgrade = indexedDB.open(address, 2);
  upgrade.onupgradeneeded = () => upgrade.transaction.abort();
  upgrade.onerror = (event) => event.preventDefault();
}"""
AS_INSTALLED = """{
  const match = matchMedia;
  window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => void (window.shared = files[0].name);
}"""
"""An iPhone's Home Screen, where a file takes so long to make that its tap has expired."""


def check_device(page):
    """The report, which must show that Python works as it does on a computer."""
    button(page, "Start the check").click()
    report = page.get_by_label("The report").input_value()
    assert "FAILS" not in report and bench().signature in report, report
    return report


def save_games(page, path):
    with page.expect_download() as saving:
        button(page, "Save my games").click()
    saving.value.save_as(path)
    return path


def kill_a_start(context, address):
    page = context.new_page()
    page.add_init_script(FREEZE_START)
    page.goto(address)
    page.wait_for_function("() => window.frozen")
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    page.close()


def test_a_broken_image_is_thrown_away_and_made_again(host, install):
    page = install(needs_image=False)
    host.stop()
    cards, warnings = start_playing(page), []
    page.on("console", lambda line: line.type == "warning" and warnings.append(line.text))
    for part, cause in ("table", "of another runtime"), ("memory", "is damaged"):
        page.evaluate(SPOIL_IMAGE, part)
        assert stored_hand(page) == cards
        assert stored_hand(page) == cards
        assert cause in warnings.pop() and not warnings


def test_after_two_killed_starts_the_page_says_so_and_an_iphone_takes_the_games(
    host, install, tmp_path
):
    page, iphone = install(), install(user_agent=IPHONE)
    host.stop()
    cards, table, context = start_playing(page), page.url, page.context
    # Whoever only leaves during a start has not crashed.
    page.add_init_script(FREEZE_START)
    for _ in range(2):
        page.reload()
        page.wait_for_function("() => window.frozen")
    page.goto("about:blank")
    for _ in range(2):
        kill_a_start(context, table)

    page = context.new_page()
    page.goto(table)
    expect(page.get_by_role("alert")).to_contain_text("ended it twice")
    assert_accessible(page)
    file = save_games(page, tmp_path / "games.db")
    page.get_by_role("link", name="Check this device").click()
    assert "The long way, with the JavaScript trampoline" in check_device(page)
    page.go_back()
    with page.expect_event("load"):
        button(page, "Try again").click()
    page.wait_for_function("() => window.latest")
    expect(page.locator(LEGAL_CARDS).first).to_be_visible()
    assert held(page) == cards

    iphone.add_init_script(AS_INSTALLED)
    iphone.reload()
    iphone.get_by_role("link", name="Bring my games").click()
    expect(button(iphone, "Choose a file")).to_be_visible()
    iphone.locator("input[type=file]").set_input_files(file)
    expect(iphone.get_by_text("Restored.")).to_be_visible()
    button(iphone, "Save a backup").click()
    button(iphone, "Save it").click()
    expect(
        iphone.get_by_text(iphone.wait_for_function("() => shared").json_value())
    ).to_be_visible()
    iphone.evaluate("location.hash = '/check'")
    assert "From its image, with the JavaScript trampoline" in check_device(iphone)
    iphone.evaluate("location.hash = '/'")
    iphone.get_by_role("link", name="Continue").click()
    expect(iphone.locator(LEGAL_CARDS).first).to_be_visible()
    assert held(iphone) == cards


def test_a_store_that_hangs_or_is_damaged_is_named_and_comes_back(host, install, tmp_path):
    page = install()
    cards, rival = start_playing(page), page.context.new_page()
    rival.goto(f"{host.url}icon-192.png")
    rival.evaluate(WITH_STORE)

    rival.evaluate("putFirst(new Uint8Array(16384).fill(7))")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not read its store")
    assert save_games(page, tmp_path / "games.db").read_bytes().startswith(b"\7" * 16384)
    rival.evaluate("putFirst(first)")
    assert stored_hand(page) == cards

    out_of_reach = page.get_by_role("heading", name="Your games are out of reach")
    rival.evaluate(HOLD_WRITES)
    page.locator(LEGAL_CARDS).first.press("Enter")
    expect(out_of_reach).to_be_visible()
    assert_accessible(page)
    rival.evaluate(HOLD_OPENING)
    with page.expect_event("load"):
        button(page, "Reload").click()
    expect(out_of_reach).to_be_visible()
    rival.evaluate("store.close()")
    assert stored_hand(page) == cards
    answer(page, "play")


def test_what_lockdown_mode_removes_is_named(host, new_phone):
    page = new_phone().new_page()
    page.add_init_script(
        "delete window.WebAssembly; delete window.AudioContext; delete Navigator.prototype.locks"
    )
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("Missing: WebAssembly, Web Locks")
    page.get_by_role("link", name="Check this device").click()
    button(page, "Start the check").click()
    assert "Missing: AudioContext" in page.get_by_label("The report").input_value()
    assert_accessible(page)


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"getPyEMTrampolinePtr", b"renamed"), (b"var ", base64.b64encode(b"\0asm\1") + b" ")],
)
def test_no_site_is_built_on_a_pyodide_whose_gc_code_has_changed(old, new, tmp_path, monkeypatch):
    for path in fetching.pyodide().iterdir():
        (tmp_path / path.name).write_bytes(path.read_bytes().replace(old, new))
    monkeypatch.setattr(fetching, "pyodide", lambda: tmp_path)
    with pytest.raises(SpadesError, match="GC"):
        building._pyodide_files()
