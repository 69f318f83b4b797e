"""Shared tables, over plain HTTP as on a home network."""

import json
import re
from itertools import cycle, islice

import pytest
from playwright.sync_api import expect

from spades.rules.house_rules import Rules
from tests.browser.driver import (
    CARDS,
    PLAIN_HOST,
    SMALL_PHONE,
    answer,
    asked,
    assert_accessible,
    assert_fits,
    button,
    held,
    play_until,
)
from tests.browser.positions import on_last_trick
from tests.live_server import LiveServer
from tests.support import ONLY_IN_CI

ONE_HAND = {"hand_limit": 1, "nil": 0}


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    with LiveServer(data, "--public-url", f"http://{PLAIN_HOST}", grace_seconds=1) as live:
        yield f"http://{PLAIN_HOST}:{live.port}"


def host_a_table(visit, origin, **options):
    host = visit("/friends", origin=origin, **options)
    host.get_by_label("Your name").fill("Ann")
    button(host, "Make a table").click()
    return host, host.locator(".code").inner_text()


def join(visit, origin, code, name, choice):
    page = visit(f"/t/{code}", origin=origin, viewport=SMALL_PHONE)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name=choice).click()
    expect(page.get_by_label("Your name")).to_have_count(0)
    return page


def play_together(pages, until):
    """The first page bids 13, so that under `ONE_HAND` no tie plays on."""
    for page in islice(cycle(pages), 5_000):
        if until():
            return
        if (ask := asked(page, patience=50)) not in (None, "summary"):
            answer(page, ask, bid=13 if page is pages[0] else 3)
    pytest.fail("The table stopped")


@ONLY_IN_CI
def test_four_people_play_a_game_while_one_drops_and_returns(visit, origin):
    ann, code = host_a_table(visit, origin, rules=ONE_HAND)
    assert ann.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    expect(ann.get_by_label("Link to this table")).to_have_value(f"http://{PLAIN_HOST}/t/{code}")
    button(ann, "Copy link").click()
    expect(button(ann, "Copied")).to_be_visible()
    bo = join(visit, origin, code, "Bo", "Sit West")
    cy = join(visit, origin, code, "<i>Cy</i>", "Sit North")
    di = join(visit, origin, code, "Di", "Sit East")
    everyone = [ann, bo, cy, di]
    button(ann, "Start the game").click()
    expect(ann.locator('[data-seat="N"]')).to_contain_text("<i>Cy</i>")
    for page in everyone:
        expect(page.locator(CARDS)).to_have_count(13)
    assert len({card for page in everyone for card in held(page)}) == 52
    assert_fits(ann)

    play_together(everyone, until=lambda: len(held(di)) == 11)
    before, address = held(di), di.url
    di.goto("about:blank")
    expect(ann.locator('[data-seat="E"]')).to_contain_text("Away")
    stand_in = button(bo, "Let a bot play for them")
    play_together([ann, bo, cy], until=stand_in.is_visible)
    assert_fits(bo)
    stand_in.click()
    play_together([ann, bo, cy], until=lambda: len(held(ann)) == 8)
    di.goto(address)
    expect(ann.locator('[data-seat="E"]')).not_to_contain_text("Away")
    expect(di.locator(CARDS).first).to_be_visible()
    assert set(held(di)) < set(before)

    play_together(everyone, until=lambda: asked(ann, patience=0) == "summary")
    button(bo, "Check the deals").click()
    expect(bo.get_by_role("dialog")).to_contain_text("Every deal matches")
    expect(bo.get_by_role("dialog")).to_contain_text("Hand 1 matches the cards you held")
    assert_accessible(bo)
    button(bo, "Close").click()

    for page in everyone:
        button(page, "Play again").click()
    for page in everyone:
        expect(page.locator(CARDS)).to_have_count(13)
        expect(page.locator(".scores .score")).to_have_text(["0", "0"])


def test_the_host_runs_the_table_and_a_spectator_sees_no_hand(visit, origin):
    ann, code = host_a_table(visit, origin, hurry=False)
    bo = visit("/friends", origin=origin)
    bo.get_by_label("Table code").fill("nonsense")
    button(bo, "Join").click()
    expect(bo.get_by_role("alert")).to_be_visible()
    assert_accessible(bo)
    bo.get_by_label("Table code").fill(f" {code.lower()} ")
    button(bo, "Join").click()
    expect(button(bo, "Just watch")).to_be_visible()
    bo.get_by_label("Your name").fill("Bo")
    assert_accessible(bo)
    bo.get_by_role("button", name="Sit West").click()

    ann.get_by_label("Seat of Bo").select_option(label="Watching")
    expect(bo.get_by_role("region", name="People")).to_contain_text("Watching")
    assert_accessible(ann)
    button(ann, "Change").click()
    ann.get_by_role("radio", name="60 s").check()
    assert_accessible(ann)
    button(ann, "Save").click()
    expect(bo.get_by_text("60 seconds a turn")).to_be_visible()

    button(ann, "Start the game").click()
    expect(bo.get_by_text("You are watching")).to_be_visible()
    expect(bo.get_by_role("timer")).to_be_visible()
    assert held(bo) == []
    assert_accessible(bo)
    button(ann, "Say something").click()
    phrase = ann.locator("dialog .row button").first
    words = phrase.inner_text()
    phrase.click()
    expect(bo.get_by_text(words)).to_be_visible()

    ann.on("dialog", lambda question: question.accept())
    button(ann, "People").click()
    expect(button(ann, "Remove Bo")).to_be_visible()
    assert_accessible(ann)
    button(ann, "Remove Bo").click()
    expect(bo.get_by_role("heading", name="No seat here")).to_be_visible()


def test_the_check_catches_a_server_that_reveals_another_seed(sit_at):
    page = sit_at(on_last_trick(Rules(**ONE_HAND), "forged", [13, 3, 3, 3]))
    play_until(page, "summary")

    def forge(frame):
        message = json.loads(frame)
        if message["type"] == "snapshot":
            message["game"]["proof"]["seed"] += "0"
        return json.dumps(message)

    def intercept(socket):
        socket.connect_to_server().on_message(lambda frame: socket.send(forge(frame)))

    page.route_web_socket(re.compile("/socket"), intercept)
    page.reload()
    button(page, "Check the deals").click()
    expect(page.get_by_role("dialog")).to_contain_text("The seed does not match")
    expect(page.get_by_role("dialog")).to_contain_text("Hand 1 does not match")


def test_a_host_without_their_cookie_is_let_back_in_by_the_table(visit, origin, look):
    long_name = "W" * 20
    ann, code = host_a_table(visit, origin)
    bo = join(visit, origin, code, long_name, "Sit West")
    bo.evaluate("location.hash = '/friends'")
    expect(bo.get_by_label("Your name")).to_have_value(long_name)
    bo.go_back()
    look(ann, "long-name-lobby")
    button(ann, "Start the game").click()
    expect(ann.locator(CARDS)).to_have_count(13)
    cards = held(ann)
    ann.close()

    back = visit(f"/t/{code}", origin=origin)
    button(back, "I am Ann, on a new device").click()
    expect(back.get_by_text("to agree that you are Ann")).to_be_visible()
    look(back, "asking-for-a-seat")
    look(bo, "asked-for-a-seat")
    assert held(back) == []
    button(bo, "Yes, let them sit").click()
    expect(back.locator(CARDS)).to_have_count(13)
    assert held(back) == cards

    for page in (bo, back):
        page.on("dialog", lambda question: question.accept())
    button(bo, "Menu").click()
    button(bo, "Leave this table").click()
    button(back, "People").click()
    expect(back.get_by_role("dialog")).to_contain_text("has left")
    look(back, "has-left")
    button(back, f"Block {long_name}").click()
    expect(back.get_by_role("dialog")).to_contain_text("is blocked")
