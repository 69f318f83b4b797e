"""The cookout game's talk, on a phone and by keyboard."""

from dataclasses import replace

from playwright.sync_api import expect

from spades.rules.actions import Choice
from spades.rules.game import Game
from spades.rules.presets import PRESETS
from tests.browser.driver import (
    CARDS,
    SMALL_PHONE,
    asked,
    assert_accessible,
    assert_fits,
    assert_touchable,
    button,
)
from tests.browser.positions import for_north_south, on_last_trick

COOKOUT = replace(PRESETS["cookout"], first_hand_bids_itself=False)


def far_behind():
    """The second hand, after North and South went down for 200."""
    game = Game.replay(COOKOUT, "behind", ["3+0", "2+0", 13, 4])
    while len(game.hands) == 1:
        game = game.act(game.legal_actions[0])
    return game


def without_trumps():
    games = (Game.new(COOKOUT, str(seed)) for seed in range(10_000))
    return next(game for game in games if Choice.THROW_IN in game.legal_actions)


def test_an_estimate_is_typed_and_appears_by_the_speaker(sit_at):
    page = sit_at(Game.new(COOKOUT, "talk"))
    assert asked(page) == "bid"
    page.keyboard.type("3+")
    expect(button(page, "3 and a possible")).to_be_enabled()
    assert_fits(page)
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("You said “3 and a possible”")
    expect(page.get_by_role("log")).to_contain_text("said “We’ll go")


def test_on_a_narrow_phone_the_highest_bids_are_one_key_away(sit_at):
    page = sit_at(Game.new(COOKOUT, "talk"), viewport=SMALL_PHONE)
    assert asked(page) == "bid"
    assert_touchable(page)
    button(page, "More").click()
    page.get_by_role("radio", name="13").check()
    expect(button(page, "13 sure")).to_be_enabled()
    page.keyboard.type("12")
    expect(page.get_by_role("radio", name="12")).to_be_focused()
    page.keyboard.type("2")
    expect(page.get_by_role("radio", name="2", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("You said “2 sure”")


def test_a_boston_has_its_moment_and_leaves_no_warning_behind(sit_at):
    rules = replace(COOKOUT, two_sets=True)
    game = on_last_trick(rules, "426", ["3+1", "2+0", 8, 4], for_north_south)
    page = sit_at(game, settings={"cookoutWords": True})
    expect(page.get_by_role("dialog")).to_contain_text("Boston: every book wins the game")
    expect(page.locator("[role=log]")).to_contain_text("Boston! You and Sprout took every book")
    expect(page.get_by_text("One more set loses")).to_have_count(0)
    expect(page.get_by_text("0 bags")).to_have_count(0)


def test_a_bot_partner_leaves_blind_six_to_the_person(sit_at):
    page = sit_at(far_behind())
    agree = page.locator(".blind button:enabled:not(.primary)")
    expect(agree).to_be_visible()
    expect(page.locator(CARDS)).to_have_count(0)
    agree.click()
    expect(page.get_by_role("log")).to_contain_text("Blind six!")
    expect(page.locator(CARDS)).to_have_count(13)


def test_a_hand_thrown_in_is_shown(sit_at):
    page = sit_at(without_trumps())
    button(page, "Throw in").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(13)
