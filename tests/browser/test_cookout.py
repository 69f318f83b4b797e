"""The cookout game's talk, on a phone and by keyboard."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from spades.app.store.sqlite import open_sqlite
from spades.app.store.store import Store
from spades.app.store.tables import load_table, update_table
from spades.app.tables import play
from spades.rules.actions import Choice
from spades.rules.game import Game
from spades.rules.presets import PRESETS
from tests.browser.driver import CARDS, asked, assert_accessible, assert_fits, button
from tests.tabs import QUICK_BOTS

RULES = {"preset": "cookout", "first_hand_bids_itself": False}
COOKOUT = replace(PRESETS["cookout"], first_hand_bids_itself=False)


@pytest.fixture
def sit_at(visit, server):
    """Opens a table at a position of a game under `COOKOUT`, as South."""

    def sit_at(game, **options):
        page = visit(**options)
        expect(page.get_by_role("main")).to_be_visible()
        wanted = {"rules": RULES, "shared": True, **QUICK_BOTS}
        code = page.request.post(f"{server.url}/api/tables", data=wanted).json()["code"]
        engine = open_sqlite(server.data)
        with Store(engine).transaction() as connection:
            table = load_table(connection, code)
            offers = {table.people[0].player: "behind"}
            ready = replace(table, shared=False, setup=replace(table.setup, rules=game.rules))
            update_table(connection, table, play.start(ready, offers, game.seed, game.actions))
        engine.dispose()
        page.goto(f"{server.url}/#/t/{code}")
        return page

    return sit_at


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
