"""Reviewing a finished game."""

import re

from playwright.sync_api import expect

from tests.browser.driver import CARDS, asked, button, held, play_until
from tests.browser.games import careless_game, go, keep, link, reckless_game


def test_a_review_leads_from_the_costliest_choice_to_a_second_try_and_back(visit, look):
    page = visit()
    go(page, f"/games/{keep(page, reckless_game())}")
    expect(link(page, "Hand 2")).to_contain_text("mistake")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.get_by_role("img", name="The chance of winning")).to_be_visible()
    expect(page.get_by_role("table", name="Luck and skill").get_by_role("cell")).to_have_count(4)
    moments = page.get_by_role("button", name=re.compile("Mistake|Blunder"))
    costs = [int(re.search(r"−(\d+)%", text)[1]) for text in moments.all_inner_texts()]
    assert costs
    assert costs == sorted(costs, reverse=True)
    look(page, "review", busy=True)

    moments.first.click()
    coach = page.get_by_role("region", name="The coach")
    expect(coach).to_contain_text(f"−{costs[0]}% Best was")
    expect(coach.get_by_role("img", name="Winning chance through the game")).to_be_visible()
    look(page, "mistake", busy=True)
    button(page, "Step back").click()
    cards = held(page)
    button(page, "Step forward").click()

    button(page, "Try again from here").click()
    expect(page.get_by_text("A second try")).to_be_visible()
    if asked(page) != "blind":
        assert held(page) == cards
    play_until(page, "summary")
    expect(page.get_by_role("dialog")).to_contain_text("The first time, your side scored")
    link(page, "Back to the review").click()
    expect(coach).to_contain_text(f"−{costs[0]}%")
    link(page, "The whole game").click()
    link(page, "Hand 1").click()
    page.get_by_role("slider").press("End")
    link(page, "Next hand").click()
    expect(coach).to_contain_text("Hand 2 is dealt")


def test_a_hand_is_stepped_through_by_keyboard_and_a_bot_says_why(visit, look):
    page = visit()
    go(page, f"/games/{keep(page, careless_game(hands=1))}/hands/1")
    coach = page.get_by_role("region", name="The coach")
    expect(coach).to_contain_text("The cards were worth")
    open_hands = page.get_by_role("img", name=re.compile(" holds "))
    expect(open_hands).to_have_count(0)
    button(page, "Show all hands").press("Enter")
    expect(open_hands).to_have_count(3)

    for _ in range(4 + 4):
        page.keyboard.press("ArrowRight")
    expect(coach).to_contain_text("Acorn played the")
    expect(page.get_by_role("group", name="This trick").get_by_role("img")).to_have_count(4)
    expect(page.locator(CARDS)).to_have_count(12)
    button(page, "Why did you play that?").press("Enter")
    expect(coach).to_contain_text(re.compile("(Best|Close call|Mistake|Blunder).*“.+”", re.S))
    look(page, "why", busy=True)

    button(page, "Every choice").click()
    look(page, "choices")
    page.get_by_role("button", name="The bid").click()
    expect(coach).to_contain_text("You bid")
    button(page, "Score and luck").click()
    look(page, "luck")
    page.keyboard.press("Escape")

    page.get_by_role("slider").press("End")
    expect(page.locator(CARDS)).to_have_count(0)
    link(coach, "The whole game").click()
    expect(page.get_by_role("heading", name="What mattered most")).to_be_visible()


def test_a_hand_for_two_is_reviewed_from_its_draw_in_the_other_seat(visit, look):
    page = visit()
    game = careless_game(hands=1, table="two-player")
    go(page, f"/games/{keep(page, game)}/hands/1?seat=N")
    coach = page.get_by_role("region", name="The coach")
    button(page, "Step forward").click()
    expect(coach).to_contain_text(re.compile("You (kept|discarded) the card"))
    button(page, "Step forward").click()
    expect(coach).to_contain_text(re.compile(r"Sprout (kept|discarded) the \w+ of"))
    expect(page.locator(CARDS)).to_have_count(1)
    look(page, "draw")


def test_a_missing_game_says_so_and_leads_back(visit):
    page = visit("/games/none/hands/1")
    expect(page.get_by_role("alert")).to_contain_text("game")
    link(page, "Back").click()
    expect(link(page, "Back")).to_have_attribute("href", "#/history")
    expect(page.get_by_role("alert")).to_be_visible()
    link(page, "Back").click()
    expect(page.get_by_text("No games yet")).to_be_visible()
