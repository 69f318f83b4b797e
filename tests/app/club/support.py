"""What the club's tests share."""

from dataclasses import replace

from spades.app.club.finding.switch import switch_finder
from spades.app.club.ratings.queries import rerate
from spades.app.club.schema import rated_games
from spades.app.tables.schema import games
from tests.tabs import QUICK_BOTS, in_phase, play_until

DAY = 24 * 3600


def link(old, new):
    """Make `new` another device of `old`'s player."""
    code = old.call("make_device_link", label="Laptop")["code"]
    return new.call("use_device_code", code=code, label="Phone")


def open_finder(host):
    host.run(host.app.store.write(switch_finder, on=True))


def give_results(player, outcomes, against=1500):
    """Results put straight into the store, with a partner and opponents all of one rating."""
    with player.host.app.store.transaction() as connection:
        for number, outcome in enumerate(outcomes):
            row = {"player": player.id, "game_id": f"{player.device}/{number}", "ended_at": number}
            row |= {"outcome": outcome, "others": [[against, 0]] * 3, "mu": 0, "sigma": 0}
            connection.execute(rated_games.insert(), row)
        rerate(connection, player.id)


def play_rated(player):
    return player.sit_down("play_rated", **QUICK_BOTS)


def shorten(player, code, hands):
    """Make a rated game that is under way end after so many hands."""
    room = player.host.run(player.host.app.rooms.find(code, player.caller))
    match = room.table.match
    game = match.game.replay(
        replace(match.game.rules, hand_limit=hands), match.game.seed, match.game.actions
    )
    with player.host.app.store.transaction() as connection:
        connection.execute(
            games.update().where(games.c.id == match.id), {"rules": game.rules.changes()}
        )
    room.table = replace(room.table, match=replace(match, game=game))


def new_event(maker, **choices):
    usual = {"title": "Friday", "boards": 2, "level": "beginner"}
    closes_at = maker.host.clock.now() + DAY
    return maker.call("create_event", **usual | {"closes_at": closes_at} | choices)["code"]


def play_board(*tabs, **how):
    """Deal the next board if one is due, and play it."""
    for tab in tabs:
        tab.catch_up()
    if in_phase("over")(tabs[0].table):
        for tab in tabs:
            tab.answer("ready")
        for tab in tabs:
            tab.catch_up()
    play_until(tabs, in_phase("over"), **how)
