"""History and statistics."""

import re

from playwright.sync_api import expect

from spades.rules.records import read_record
from tests.browser.driver import button
from tests.browser.games import careless_game, go, keep, link, record_of


def choose_file(page, saved):
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": saved})


def test_a_game_is_imported_once_exported_and_deleted(visit, look):
    page, game = visit(), careless_game()
    record = record_of(game)
    link(page, "History").click()
    games = page.get_by_role("list", name="Your games").get_by_role("listitem")

    button(page, "Import").click()
    page.get_by_label("Paste a game record").fill(record.replace("Trick: S", "Trick: W", 1))
    button(page, "Import text").click()
    line = record[: record.index("Trick: S")].count("\n") + 1
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"line {line}", re.I))
    expect(games).to_have_count(0)
    look(page, "import")
    page.get_by_label("Paste a game record").fill(record)
    button(page, "Import text").click()
    expect(games).to_have_count(1)

    button(page, "Import").click()
    choose_file(page, f'[Event "Café"]\n{record}'.encode("cp1252"))
    expect(page.get_by_role("alert")).to_have_text("This is not UTF-8 text; save it as UTF-8")
    choose_file(page, record.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(page.get_by_text("You have that game already")).to_be_visible()
    expect(games).to_have_count(1)
    look(page, "history", busy=True)

    with page.expect_download() as download:
        page.get_by_role("button", name="Export:").click()
    assert read_record(download.value.path().read_text(encoding="utf-8")).game == game

    page.get_by_role("button", name="Delete:").click()
    look(page, "delete")
    button(page, "Delete").click()
    expect(games).to_have_count(0)
    page.reload()
    expect(page.get_by_text("No games yet")).to_be_visible()


def test_statistics_add_up_the_games_and_chart_the_reviewed_ones(visit, look):
    page = visit("/statistics")
    expect(page.get_by_text("Finish a game")).to_be_visible()
    games = [careless_game(seed, hands) for seed, hands in enumerate([1, 6, 6, 6])]
    first, *_ = [keep(page, game) for game in games]
    go(page, f"/games/{first}")
    expect(link(page, "Hand 1")).to_contain_text("mistake")
    page.get_by_role("link", name="Back", exact=True).click()
    link(page, "Statistics").click()
    expect(page.get_by_role("heading", name="Wins by opponents")).to_be_visible()

    wins = sum("S" in game.winner for game in games)
    expect(page.get_by_role("listitem").filter(has_text="Beginner")).to_contain_text(f"{wins} of 4")
    expect(page.locator("dd").nth(2)).to_have_text(str(sum(len(game.hands) for game in games)))
    expect(page.get_by_text("where chance predicts 3.25")).to_be_visible()
    for chart in ("tricks taken less", "number of aces", "number of spades", "game by game"):
        expect(page.get_by_role("img", name=chart)).to_be_visible()
    look(page, "statistics", busy=True)
