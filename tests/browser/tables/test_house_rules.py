"""Presets, and a family's own rules."""

import pytest
from playwright.sync_api import expect

from spades.rules.presets import PRESETS
from spades.rules.wording import PRESET_WORDING
from tests.browser.driver import (
    SMALL_PHONE,
    answer,
    asked,
    assert_accessible,
    assert_fits,
    assert_touchable,
    button,
    held,
    play_until,
)
from tests.support import ONLY_IN_CI


def deal(page):
    page.get_by_role("button", name="Deal ").click()


UNLIKE_TABLES = ("classic", "1v1", "cookout")


@pytest.mark.parametrize(
    "preset",
    [pytest.param(one, marks=() if one in UNLIKE_TABLES else ONLY_IN_CI) for one in PRESETS],
)
def test_a_hand_of_each_preset_is_played_and_scored(visit, preset):
    rules, title = PRESETS[preset], PRESET_WORDING[preset].title
    page = visit("/new", viewport=SMALL_PHONE)
    page.get_by_text(title, exact=True).click()
    deal(page)
    asked(page)
    assert_fits(page)
    assert_touchable(page)
    expect(page.get_by_text("No bids this hand")).to_have_count(int(rules.first_hand_bids_itself))
    asks = play_until(page, "summary")
    # The last card plays itself.
    assert asks.count("play") == rules.hand_size - 1
    assert asks.count("bid") == int(not rules.first_hand_bids_itself)
    assert asks.count("draw") == (13 if preset == "1v1" else 0)
    expect(page.locator("dialog .sum")).to_have_count(len(rules.sides))
    button(page, "Close").click()
    button(page, "Rules in force").click()
    expect(page.get_by_role("dialog", name=title)).to_be_visible()


def test_a_forbidden_bid_is_disabled_and_says_why(visit):
    page = visit("/new", rules={"bidding": "mirror"})
    deal(page)
    nil = page.get_by_role("radio", name="Nil", exact=True)
    expect(nil).to_be_disabled()
    nil.click(force=True)
    expect(page.locator(".decision")).to_contain_text("In Mirror you bid your spade count")
    expect(button(page, "Bid nil")).to_be_disabled()


def test_rules_with_no_nil_have_no_key_for_it(visit):
    page = visit("/new", rules={"nil": 0})
    deal(page)
    expect(page.get_by_role("radio").first).to_have_accessible_name("1")


def test_a_nil_passes_two_cards_and_gets_two_back(visit):
    # In Suicide the partner of a nil cannot bid nil too, which would call the pass off.
    page = visit("/new", rules={"card_pass": "any-nil", "bidding": "suicide"})
    deal(page)
    play_until(page, "pass", bid=0)
    answer(page, "pass")
    assert asked(page) == "play"
    assert len(held(page)) == 13
    expect(page.locator("[data-card] .mark")).to_have_text(["New", "New"])
    button(page, "Last trick").click()
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(4)


def test_the_draw_is_accessible(visit):
    page = visit("/new", rules={"table": "two-player"})
    expect(page.get_by_label("Partner", exact=True)).to_have_count(0)
    deal(page)
    answer(page, asked(page))
    expect(page.locator(".decision")).to_contain_text("discarded the")
    assert_accessible(page)


def test_family_rules_are_checked_named_and_remembered_with_the_levels(visit):
    page = visit("/new")
    page.get_by_role("combobox", name="Opponents").select_option("casual")
    assert_accessible(page)
    button(page, "Customise").click()
    for group in ("Bidding", "Nil", "Ending the game"):
        page.locator("summary").get_by_text(group, exact=True).click()
    page.get_by_label("Play to", exact=True).last.fill("")
    expect(page.get_by_role("alert")).to_contain_text("Play to: enter a number from")
    button(page, "500").click()
    page.get_by_label("Bidding", exact=True).select_option(label="Mirror: your spade count")
    page.get_by_label("Nil", exact=True).fill("0")
    expect(page.get_by_role("alert")).to_contain_text("Bidding: Mirror can force a nil")
    expect(button(page, "Use these rules")).to_be_disabled()
    assert_accessible(page)

    page.get_by_label("Nil", exact=True).fill("50")
    page.get_by_label("Name these rules").fill("<b>Sunday</b>")
    button(page, "Use these rules").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    expect(page.get_by_role("radio", name="<b>Sunday</b>")).to_be_checked()
    deal(page)
    expect(page.locator('[data-seat="N"]')).to_contain_text("Beginner bot")
    expect(page.locator('[data-seat="E"]')).to_contain_text("Casual bot")
    button(page, "Rules in force").click()
    expect(page.get_by_role("dialog", name="<b>Sunday</b>")).to_contain_text("50 points")
