"""Everything for one person, in Chromium, with the static host stopped."""

import json
import re
from functools import partial
from itertools import cycle
from pathlib import Path

from playwright.sync_api import expect

from spades import PRESETS, read_record
from spades.bots import Level
from spades.coach.puzzles import load_puzzles
from tests.browser.driver import answer, asked, assert_accessible, button, held, play_until
from tests.live_server import LiveServer
from tests.offline.conftest import IPHONE, PATIENCE
from tests.offline.scripts import AUTOPLAY, READY, call, put_store
from tests.offline.test_starting import check_device
from tests.released.phone import browser_storage, check_belongings, phone_store
from tests.static_host import SUB_PATH

SCREENS = (
    *("/statistics", "/puzzles", "/learn", "/guide", "/pads", "/new", "/about"),
    *("/analyse", "/club", "/challenge"),
)
ON_A_SERVER = ("/devices", "/find", "/events", "/new-event", "/events/ABC/boards/1")
RECORD = Path(__file__).parents[1] / "released/v1/classic.txt"
TO_SECOND_TRICK = """(code) => new Promise((resolve) => {
  const channel = (window.channel = (window.channel ?? 0) - 1);
  onsnapshot = ({ code: shown, state, game: { you, hand } }) => {
    if (shown !== code || !you.legal.length) return;
    if (hand.last_trick) return resolve(app("leave", channel).then(() => state));
    const action = you.legal.includes(3) ? 3 : you.legal[0];
    app("send", channel, JSON.stringify({ type: "act", state, action }));
  };
  app("follow", channel, code);
})"""
"""Plays a table without its screen, up to a turn after the first trick."""
STOP = "clearInterval(playing)"


def link(page, name):
    return page.get_by_role("link", name=name)


def go(page, path):
    page.evaluate("(path) => { location.hash = path }", path)


def play_out(page, ending):
    page.evaluate(AUTOPLAY)
    expect(ending).to_be_visible()
    page.evaluate(STOP)


def test_a_game_is_reloaded_finished_reviewed_backed_up_and_sent_as_a_challenge(
    host, install, tmp_path
):
    page = install(rules={"target": 100, "hand_limit": 1}, partner="expert", opponents="advanced")
    other = install(user_agent=IPHONE)
    host.stop()
    assert_accessible(page)
    button(page, "New game").click()
    play_until(page, "play")
    first_deal = held(page)
    answer(page, "play")
    while asked(page) and not page.evaluate("latest.game.hand.trick?.plays.length"):
        answer(page, "play")
    before = page.evaluate("latest")
    page.reload()
    page.wait_for_function("() => window.latest")
    assert page.evaluate("latest") == before
    button(page, "Hint").click()
    expect(page.get_by_role("region", name="The coach")).to_be_visible()
    play_out(page, link(page, "Review the game"))
    table = page.url

    link(page, "Review the game").click()
    expect(page.get_by_role("table", name="Luck and skill")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)

    page.goto(table)
    link(page, "Challenge a friend").click()
    page.get_by_label("Your name").fill("<i>Ann</i>")
    button(page, "Make the link").click()
    challenge = page.get_by_label("The challenge’s link").input_value()
    assert_accessible(page)
    other.goto(challenge + ").")
    expect(other.get_by_role("heading", name="<i>Ann</i> challenges you")).to_be_visible()
    assert_accessible(other)
    button(other, "Play the same cards").click()
    assert asked(other) == "bid" and held(other) == first_deal
    play_out(other, link(other, "Compare results"))
    link(other, "Review the game").click()
    expect(other.get_by_role("table", name="Luck and skill")).to_be_visible()
    other.go_back()
    link(other, "Compare results").click()
    expect(other.get_by_role("heading", name="A tie")).to_be_visible()
    assert_accessible(other)

    go(page, "/backup")
    with page.expect_download() as saving:
        button(page, "Save a backup").click()
    saving.value.save_as(file := tmp_path / "backup.json")
    (cut := tmp_path / "cut.json").write_bytes(file.read_bytes()[:-99])
    (wide := tmp_path / "utf-16.json").write_text(file.read_text("utf-8"), "utf-16")
    go(other, "/backup")
    expect(button(other, "Choose a file")).to_be_visible()
    for chosen, outcome in (cut, "damaged"), (wide, "Restored."), (file, "Nothing in it was new"):
        other.locator("input[type=file]").set_input_files(chosen)
        expect(other.get_by_text(outcome)).to_be_visible()
    assert_accessible(other)
    other.reload()
    go(other, "/history")
    expect(link(other, re.compile("^(Won|Lost)"))).to_have_count(2)


def test_the_daily_and_every_screen_open_and_the_bots_match_the_native_ones(host, install):
    page = install()
    host.stop()
    link(page, "Daily deal").click()
    button(page, "Play").click()
    play_out(page, link(page, "See your result"))
    link(page, "See your result").click()
    expect(page.get_by_role("table", name="Hand by hand")).to_be_visible()
    expect(page.get_by_text("on this server")).to_have_count(0)

    for path in SCREENS:
        go(page, "/nowhere")
        expect(page.get_by_text("Nothing here")).to_be_visible()
        go(page, path)
        expect(page.get_by_text("Nothing here")).to_have_count(0)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        expect(page.get_by_role("progressbar")).to_have_count(0)
        expect(page.get_by_role("alert")).to_have_count(0)
    go(page, "/friends")
    expect(page.get_by_text("needs a server")).to_be_visible()
    assert_accessible(page)
    for path in ON_A_SERVER:
        go(page, path)
        expect(page.get_by_role("heading", name="This needs a server")).to_be_visible()
    go(page, "/")
    expect(link(page, "Daily deal")).to_contain_text("streak 1")

    page.reload()
    button(page, "Settings").click()
    link(page, "Check this device").click()
    assert "From its image, with the WebAssembly trampoline" in check_device(page)
    assert_accessible(page)


def test_a_released_store_opens_and_all_that_one_person_can_do_runs_on_it(host, new_phone):
    """The site ships only some of Python, so each feature's code is run once."""
    page = new_phone().new_page()
    put_store(page, host.url, phone_store())
    page.evaluate("(kept) => void Object.assign(localStorage, kept)", browser_storage())
    page.goto(host.url)
    expect(page.get_by_text(READY)).to_be_visible()
    host.stop()
    expect(page.locator("html")).to_have_attribute("data-cloth", "wine")
    for key, text in browser_storage().items():
        converted = page.evaluate("(key) => localStorage[key]", f"{key} {SUB_PATH}")
        assert json.loads(converted or text).items() >= json.loads(text).items()
    check_belongings(partial(call, page))

    for preset, level in zip(PRESETS.values(), cycle(Level)):
        levels = {"partner_level": level, "opponent_level": level}
        table = call(page, "create_table", rules=preset.changes(), **levels)
        state = page.evaluate(TO_SECOND_TRICK, table["code"])
    assert call(page, "get_hint", **table, state=state)
    call(page, "undo", **table, state=state)
    lesson = call(page, "list_lessons")["lessons"][0]
    page.evaluate(TO_SECOND_TRICK, call(page, "start_lesson", lesson_id=lesson["id"])["code"])
    page.evaluate(TO_SECOND_TRICK, call(page, "play_rated", opponent_level="casual")["code"])

    puzzle = next(iter(load_puzzles().values()))
    assert call(page, "try_puzzle", puzzle_id=puzzle.id, action=puzzle.best)["correct"]
    assert call(page, "analyse_board", hands={"S": "A94.K8.A73.QT652"}, dealer="E")["options"]
    assert call(page, "name_rules", name="Monday", rules={"nil": 50})["name"] == "Monday"
    hand = {"bids": [3, 3, 3, 3], "tricks": [4, 3, 3, 3]}
    assert call(page, "add_pad", names=list("ABCD"), rules={}, hands=[hand])["sheet"]
    game_id = call(page, "import_game", text=RECORD.read_text("utf-8"))["id"]
    exported = call(page, "export_game", game_id=game_id)["text"]
    assert read_record(exported).game == read_record(RECORD.read_text("utf-8")).game


def test_a_server_serves_the_site_beside_its_own_page_with_settings_apart(site, browser, tmp_path):
    with LiveServer(tmp_path, f"--site={site}") as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/offline")
        expect(page.get_by_text(READY)).to_be_visible(timeout=PATIENCE)
        manifest = context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == [] and json.loads(manifest["data"])["icons"]
        button(page, "Settings").click()
        page.get_by_label("Sounds").uncheck()
        page.goto(server.url)
        button(page, "Settings").click()
        expect(page.get_by_label("Sounds")).to_be_checked()
        expect(page.get_by_text(READY)).to_have_count(0)
