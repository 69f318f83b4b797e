"""The analysis board, and a daily page that is left open."""

from datetime import datetime

from playwright.sync_api import expect

from spades import parse_hand
from tests.browser.driver import button
from tests.browser.games import go, link


def test_a_hand_is_entered_stepped_on_and_opened_again_by_its_link(visit, look):
    page = visit()
    link(page, "Analyse a hand").click()
    cards = page.get_by_label("South: ")
    cards.fill("a94.k8.a73.q1065")
    expect(page.get_by_text("South has 12 cards, and needs 13")).to_be_visible()
    button(page, "2 of clubs").click()
    expect(cards).to_have_value("A94.K8.A73.QT652")
    page.get_by_label("Bids, from").fill("3 nil 4 3")
    page.get_by_label("Cards played").fill("DA D2 D4 D5 D3 D6")
    look(page, "board-entry", busy=True)
    button(page, "Analyse").click()

    expect(page.get_by_role("heading", name="North to play")).to_be_visible()
    button(page, "8 of diamonds").click()
    expect(page.get_by_role("heading", name="East to play")).to_be_visible()
    look(page, "board-other")
    for _ in range(3):
        button(page, "Step back").click()
    expect(page.get_by_role("heading", name="South to play")).to_be_visible()

    page.reload()
    expect(page.locator("details")).to_have_count(len(parse_hand(".K8.73.QT652")))
    expect(page.locator("details[open]")).to_contain_text("Best")
    look(page, "board", busy=True)
    button(page, "Link").click()
    expect(page.get_by_role("textbox")).to_have_value(page.url)


def test_a_daily_page_left_open_overnight_offers_the_new_day(visit):
    page = visit()
    page.clock.set_fixed_time(datetime(2026, 3, 1, 23, 59))
    go(page, "/daily")
    expect(page.get_by_role("heading", name="1 March 2026")).to_be_visible()
    expect(button(page, "Play")).to_be_visible()
    page.clock.set_fixed_time(datetime(2026, 3, 2, 8))
    button(page, "Play").click()
    expect(page.get_by_text("A new day has begun")).to_be_visible()
    expect(page.get_by_role("heading", name="2 March 2026")).to_be_visible()
