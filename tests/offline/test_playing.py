"""Everything for one person, in Chromium, with the static host stopped."""

import json
import re

from playwright.sync_api import expect

from spades.bots.bench import bench
from tests.browser.driver import answer, asked, assert_accessible, button, held, play_until
from tests.live_server import LiveServer
from tests.offline.scripts import AUTOPLAY, READY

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
    page = install(rules={"target": 100, "hand_limit": 2}, partner="expert", opponents="advanced")
    other = install()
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
    other.goto(challenge + ").")
    expect(other.get_by_role("heading", name="<i>Ann</i> challenges you")).to_be_visible()
    assert_accessible(other)
    button(other, "Play the same cards").click()
    assert asked(other) == "bid" and held(other) == first_deal
    play_out(other, link(other, "Compare results"))
    link(other, "Compare results").click()
    expect(other.get_by_role("heading", name="Level")).to_be_visible()
    assert_accessible(other)

    go(page, "/backup")
    with page.expect_download() as saving:
        button(page, "Save a backup").click()
    saving.value.save_as(file := tmp_path / "backup.json")
    (cut := tmp_path / "cut.json").write_bytes(file.read_bytes()[:-99])
    go(other, "/backup")
    expect(button(other, "Choose a file")).to_be_visible()
    for chosen, outcome in (cut, "damaged"), (file, "Restored."), (file, "Nothing in it was new"):
        other.locator("input[type=file]").set_input_files(chosen)
        expect(other.get_by_text(outcome)).to_be_visible()
    assert_accessible(other)
    other.reload()
    go(other, "/history")
    expect(link(other, re.compile("^(Won|Lost)"))).to_have_count(2)


def test_the_daily_lessons_puzzles_and_the_pad_work_and_the_bots_match_the_native_ones(
    host, install
):
    page = install()
    host.stop()
    link(page, "Daily deal").click()
    button(page, "Play").click()
    play_out(page, link(page, "See your result"))
    link(page, "See your result").click()
    expect(page.get_by_role("table", name="Hand by hand")).to_be_visible()

    for path in "/statistics", "/puzzles", "/learn", "/guide", "/pads", "/new", "/about":
        go(page, path)
        page.reload()
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        expect(page.get_by_role("progressbar")).to_have_count(0)
        expect(page.get_by_role("alert")).to_have_count(0)
    go(page, "/friends")
    expect(page.get_by_text("needs a server")).to_be_visible()
    go(page, "/")
    expect(link(page, "Daily deal")).to_contain_text("streak 1")

    button(page, READY).click()
    button(page, "Measure their speed").click()
    expect(page.locator("dialog code")).to_have_text(bench().signature)
    assert_accessible(page)


def test_a_server_serves_the_site_beside_its_own_page(site, browser, tmp_path):
    with LiveServer(tmp_path, f"--site={site}") as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/offline")
        expect(page.get_by_text(READY)).to_be_visible(timeout=180_000)
        manifest = context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == [] and json.loads(manifest["data"])["icons"]
        page.goto(server.url)
        expect(button(page, "New game")).to_be_visible()
        expect(page.get_by_text(READY)).to_have_count(0)
