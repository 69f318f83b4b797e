"""Games and positions that several tests share."""

from dataclasses import replace

from spades import CLASSIC, Game, write_record
from spades.bots.counting import advise
from tests.coach.positions import played_game

ONE_HAND = replace(CLASSIC, hand_limit=1)


def at(tab):
    """The arguments that name the position on show."""
    return {"code": tab.code, "state": tab.table["state"]}


def is_finished(table):
    return table["coach"]["finished"]


def imported(player, seed="kept", rules=ONE_HAND, **tags):
    text = write_record(played_game(rules, seed), tags)
    return player.call("import_game", text=text)["id"]


def game_until(rules, seed, holds):
    game = Game.new(rules, seed)
    while not holds(game):
        game = game.act(advise(game.view(game.turn)).action)
    return game
