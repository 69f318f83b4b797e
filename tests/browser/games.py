"""Finished games for the page to show, made without playing them in the browser."""

from itertools import count
from random import Random

from spades.coach.claims import can_claim
from spades.coach.played_hands import states_of
from spades.rules.game import Game
from spades.rules.house_rules import Rules
from spades.rules.records import write_record
from spades.rules.seats import Seat
from tests.support import act, random_action, random_game

BOTS = dict.fromkeys(("North", "East", "West"), "Beginner bot")


def careless_game(seed=1, hands=2, **options):
    """A short game, played at random."""
    return random_game(Rules(hand_limit=hands, **options), Random(seed))


def reckless_game():
    """Two hands. South opens by bidding 13, which any coach calls a mistake."""
    game, rng = act(Game.new(Rules(hand_limit=2), "reckless"), "13"), Random(1)
    while game.turn:
        game = game.act(random_action(game.view(game.turn), rng))
    return game


def record_of(game):
    return write_record(game, BOTS)


def game_with_a_claim():
    """A game, and a step of its first hand at which South can claim."""
    for seed in count():
        game = careless_game(seed, hands=1)
        for step, state in enumerate(states_of(game.hands[0])):
            if can_claim(state.view(Seat.SOUTH)):
                return game, step
    raise AssertionError


def post(page, path, body=None):
    """Ask the server as this page's player."""
    page.get_by_role("main").wait_for()
    script = """async ([path, body]) => {
      const request = { method: "POST", headers: { "Content-Type": "application/json" } };
      return (await fetch(`/api${path}`, { ...request, body: JSON.stringify(body) })).json();
    }"""
    return page.evaluate(script, [path, body or {}])


def keep(page, game):
    """Put a game in the player's history, and return its id."""
    return post(page, "/games", {"text": record_of(game)})["id"]


def go(page, path):
    page.evaluate("(path) => (location.hash = path)", path)


def link(page, name):
    return page.get_by_role("link", name=name)
