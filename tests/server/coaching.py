"""What the tests of the coach's routes share."""

from dataclasses import replace

from spades import CLASSIC, Game, write_record
from spades.bots.counting import advise
from tests.coach.positions import played_game

ONE_HAND = replace(CLASSIC, hand_limit=1)


def fetch(browser, path, **query):
    return browser.get(f"/api{path}", params=query).raise_for_status().json()


def post(browser, path, **body):
    return browser.post(f"/api{path}", json=body)


def ask(browser, tab, what):
    return post(browser, f"/tables/{tab.code}/{what}", state=tab.table["state"])


def open_new(browser, path, **body):
    return browser.open(post(browser, path, **body).raise_for_status().json()["code"])


def is_finished(table):
    return table["coach"]["finished"]


def imported(browser, seed="kept", rules=ONE_HAND, **tags):
    text = write_record(played_game(rules, seed), tags)
    return post(browser, "/games", text=text).raise_for_status().json()["id"]


def game_until(rules, seed, holds):
    game = Game.new(rules, seed)
    while not holds(game):
        game = game.act(advise(game.view(game.turn)).action)
    return game
