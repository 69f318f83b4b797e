"""Playing alone, at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import (
    CARDS,
    LEGAL_CARDS,
    answer,
    asked,
    assert_accessible,
    assert_fits,
    assert_touchable,
    button,
    gone,
    held,
    play_until,
)


def new_game(visit, **options):
    page = visit(**options)
    button(page, "New game").click()
    return page


def test_home_chooses_the_target(visit):
    page = visit()
    page.get_by_role("radio", name="200").check()
    button(page, "New game").click()
    expect(page.get_by_text("Game to 200")).to_be_visible()


def test_a_game_resumes_mid_trick_after_the_server_is_killed(visit, server):
    page = new_game(visit)
    play_until(page, "play")
    while not page.locator(".trick .play").count():
        answer(page, "play")
        if asked(page) == "summary":
            pytest.fail("South led to every trick")
    table = page.get_by_role("main").aria_snapshot().partition("- log")[0]

    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    server.kill()
    try:
        expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
        assert_fits(page)
        for _ in range(2):
            page.wait_for_event("requestfailed", lambda request: request.url.endswith("/healthz"))
        assert sockets == []
    finally:
        server.start()
    expect(page.get_by_role("alert")).to_have_count(0)

    page.goto(server.url)
    page.get_by_role("link", name="Continue").click()
    assert asked(page) == "play"
    assert page.get_by_role("main").aria_snapshot().partition("- log")[0] == table
    answer(page, "play")


def play_by_keyboard(page):
    while asked(page) == "play":
        card = page.evaluate("document.activeElement.dataset.card")
        assert card, "The focus is not on a card"
        page.keyboard.press("Enter")
        gone(page, f'[data-card="{card}"]')


def test_a_whole_game_is_played_by_keyboard_alone_and_is_spoken(visit):
    page = visit(rules={"hand_limit": 2, "nil": 0, "ten_for_200": True})
    expect(button(page, "New game")).to_be_visible()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert asked(page) == "bid"
    for key in ("3", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("img", name=re.compile("^You, bid 4"))).to_be_visible()

    assert asked(page) == "play"
    first = held(page).index(page.locator(":focus").get_attribute("data-card"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(CARDS).nth((first + 1) % 13)).to_be_focused()
    page.keyboard.press("ArrowLeft")
    play_by_keyboard(page)
    expect(page.get_by_role("log", include_hidden=True)).to_contain_text("You played the")
    page.keyboard.press("Escape")
    expect(button(page, "Show the score")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Next hand")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("p.round")).to_contain_text("Hand 2")
    expect(page.locator(".decision :focus")).to_have_count(1)

    page.keyboard.type("13\n")
    gone(page, ".decision")
    play_by_keyboard(page)
    expect(page.get_by_role("dialog", name="Game over")).to_contain_text(", in 2 hands")
    assert_accessible(page)
    expect(button(page, "Play again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".scores .score")).to_have_text(["0", "0"])
    expect(page.locator(CARDS)).to_have_count(13)


def test_with_two_taps_a_touch_lifts_a_card_and_only_a_second_touch_or_a_drag_plays_it(visit):
    page = new_game(visit, has_touch=True, is_mobile=True, settings={"oneTap": False})
    play_until(page, "play")
    card = page.locator(LEGAL_CARDS).first
    card.tap()
    expect(card).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("button", name="Play the")).to_be_visible()
    assert len(held(page)) == 13
    card.tap()
    expect(page.locator(CARDS)).to_have_count(12)

    def drag(distance):
        asked(page)
        box = card.bounding_box()
        page.mouse.move(box["x"] + 15, box["y"] + 20)
        page.mouse.down()
        page.mouse.move(box["x"] + 15, box["y"] + 20 - distance, steps=3)
        page.mouse.up()

    sent = page.evaluate_handle("""() => {
      const [acts, send] = [[], WebSocket.prototype.send];
      WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === "act") acts.push(text);
        send.call(this, text);
      };
      return acts;
    }""")
    drag(25)
    assert sent.json_value() == []
    drag(200)
    expect(page.locator(CARDS)).to_have_count(11)


def test_a_card_that_cannot_be_played_says_why(visit):
    page = new_game(visit)
    play_until(page, "play")
    barred = page.locator('[data-card][aria-disabled="true"]')
    while not barred.count():
        answer(page, asked(page))
        asked(page)
    cards = held(page)
    barred.first.click(force=True)
    expect(page.get_by_role("alert")).to_have_text(re.compile("must follow|cannot lead a spade"))
    assert held(page) == cards


def test_blind_nil_keeps_the_cards_face_down_even_across_a_reload(visit):
    page = visit()
    button(page, "Settings").click()
    driver.open_settings(page, "Playing")
    assert_accessible(page)
    with page.expect_response("**/api/profile"):
        page.get_by_role("radio", name="Always").check()
    button(page, "Close").click()
    button(page, "New game").click()
    assert asked(page) == "blind"
    page.reload()
    assert asked(page) == "blind"
    assert held(page) == []
    assert_accessible(page)
    button(page, "Bid blind nil").click()
    expect(page.locator('[data-seat="S"]')).to_contain_text("Blind nil")
    expect(page.locator(CARDS)).to_have_count(13)
    play_until(page, "summary")
    expect(page.locator('[data-seat="S"]')).to_contain_text(re.compile("made|failed"))


def test_the_table_fits_every_screen_and_its_sheets_are_accessible(visit):
    page = new_game(visit, rules={"table": "three-player"}, settings={"fourColour": True})
    for ask in ("bid", "play"):
        assert asked(page) == ask
        assert len(held(page)) == 17
        for size in (driver.DESKTOP, driver.PHONE_ON_ITS_SIDE, driver.PHONE, driver.SMALL_PHONE):
            page.set_viewport_size(size)
            assert_fits(page)
            assert_touchable(page)
        assert_accessible(page)
        answer(page, ask)
    play_until(page, "play")
    for name, shown in {
        "Last trick": "took trick 1",
        "Rules in force": "17 cards each",
        "Score sheet": "No hand has been scored",
        "Menu": "Four-colour deck",
    }.items():
        button(page, name).click()
        expect(page.get_by_role("dialog")).to_contain_text(shown)
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(page.locator(LEGAL_CARDS).first).to_be_focused()


def test_on_a_small_phone_on_its_side_the_coach_is_legible_beside_the_cards(visit):
    page = new_game(visit, viewport={"width": 568, "height": 320})
    button(page, "Bid helper").click()
    expect(page.locator(".note").get_by_text("Short", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.locator(CARDS).last).to_be_in_viewport(ratio=0.9)


def test_the_first_visit_downloads_under_300_kb(visit):
    page = new_game(visit)
    asked(page)
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < 300_000


@pytest.mark.parametrize(
    ("path", "heading"),
    [("/", "Spades"), ("/about", "About"), ("/nowhere", "Nothing here"), ("/t/Z", "No seat here")],
)
def test_the_plain_screens_are_accessible(visit, path, heading):
    page = visit(path)
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    assert_accessible(page)
