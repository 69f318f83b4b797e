"""The table's looks and moments, and its smallest screen."""

from playwright.sync_api import expect

from tests.browser.driver import (
    asked,
    assert_fits,
    assert_touchable,
    button,
    open_settings,
    play_until,
    until,
)

TINY_PHONE = {"width": 320, "height": 460}
FEEL = """
  window.vibrations = [];
  navigator.vibrate = (pattern) => vibrations.push(pattern);
"""


def test_books_pile_up_a_set_is_felt_and_the_floor_is_named(visit):
    # Without nil, a bid of 13 is set for 200 whatever the others do.
    page = visit(rules={"floor": -200, "ten_for_200": True, "nil": 0}, has_touch=True)
    page.add_init_script(FEEL)
    button(page, "Settings").click()
    open_settings(page, "The table")
    page.get_by_role("radio", name="Wine").check()
    button(page, "Close").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-cloth", "wine")
    button(page, "New game").click()
    expect(page.locator('[data-seat="N"]')).to_contain_text("Sprout")

    play_until(page, "summary", bid=13)
    expect(page.locator("[data-books] > *")).to_have_count(13)
    expect(page.get_by_role("dialog")).to_contain_text("A score fell to the losing floor of −200")
    assert until(page, "() => vibrations.length >= 2"), "The set, and the lost game"
    felt = page.evaluate("vibrations.length")
    button(page, "Check the deals").click()
    expect(page.get_by_role("dialog")).to_contain_text("Every deal matches")
    button(page, "Close").click()
    expect(button(page, "Play again")).to_be_visible()
    assert page.evaluate("vibrations.length") == felt


def test_on_the_smallest_phone_no_bid_or_control_is_covered(visit):
    ann = visit("/friends", viewport=TINY_PHONE)
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Make a table").click()
    west = visit(f"/t/{ann.locator('.code').inner_text()}")
    west.get_by_label("Your name").fill("Bartholomew")
    west.get_by_role("button", name="Sit West").click()
    expect(ann.get_by_label("Seat of Bartholomew")).to_be_visible()
    button(ann, "Start the game").click()
    assert asked(ann) == "bid"
    button(west, "Say something").click()
    west.locator("dialog .row button").first.click()
    expect(ann.locator(".said.left > *")).to_be_visible()
    assert_fits(ann)
    assert_touchable(ann)
    name = ann.locator('[data-seat="W"] .who b')
    assert name.evaluate(
        "(name) => name.offsetHeight < 2 * parseFloat(getComputedStyle(name).fontSize)"
    )
