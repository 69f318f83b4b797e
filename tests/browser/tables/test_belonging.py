"""Slips at a shared table that must cost nobody their place."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import CARDS, asked, button
from tests.browser.tables.test_friends import ONE_HAND, host_a_table, join, play_together


@pytest.fixture
def two(visit, server):
    """Ann, the host, and Bo, in the lobby of a game that one hand will settle."""
    ann, code = host_a_table(visit, server.url, rules=ONE_HAND)
    bo = join(visit, server.url, code, "Bo", "Sit West")
    bo.on("dialog", lambda question: question.accept())
    return ann, bo, code


def test_a_host_and_a_player_both_get_their_places_back(two):
    ann, bo, _ = two
    address = ann.url
    ann.goto("about:blank")
    expect(bo.get_by_text("You are host until Ann is back.")).to_be_visible()
    expect(button(bo, "Remove Ann")).to_have_count(0)
    ann.goto(address)
    expect(bo.get_by_text("Ann is the host now.")).to_be_visible()

    button(ann, "Start the game").click()
    expect(bo.locator(CARDS)).to_have_count(13)
    button(bo, "People").click()
    bo.route("**/api/tables/*", lambda request: request.abort(), times=1)
    button(bo, "Leave").click()
    expect(bo.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    button(bo, "Leave").click()
    expect(button(bo, "New game")).to_be_visible()
    bo.goto(address)
    button(bo, "Take my seat back").click()
    expect(bo.locator(CARDS)).to_have_count(13)


def test_a_finished_game_stays_as_played_and_waits_for_its_reviewer(two, visit, server):
    ann, bo, code = two
    button(ann, "Start the game").click()
    play_together([ann, bo], until=lambda: asked(ann, patience=0) == "summary")
    verdict = bo.locator(".victory h2").inner_text()

    button(ann, "Seats and rules").click()
    ann.get_by_label("Seat of Bo").select_option(label="North")
    expect(bo.get_by_role("dialog")).to_contain_text("You sit North in the next game")
    expect(bo.locator(".victory h2")).to_have_text(verdict)
    cy = join(visit, server.url, code, "Cy", "Just watch")
    expect(cy.get_by_text("Waiting for Ann to start")).to_be_visible()

    bo.get_by_role("link", name="Review the game").click()
    ann.reload()
    button(ann, "Play again").click()
    expect(ann.get_by_role("dialog")).to_contain_text("Waiting for Bo (away)")
    button(ann, "Start now").click()
    expect(ann.locator(CARDS)).to_have_count(13)
    button(bo, "Check the deals").click()
    expect(bo.get_by_role("dialog")).to_contain_text("Hand 1 matches the cards you held")
