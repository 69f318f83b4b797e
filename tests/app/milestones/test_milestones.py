"""Milestones, and the record against each level."""

from dataclasses import replace
from datetime import date, timedelta

from sqlalchemy import insert

from spades import CLASSIC, Game, Seat, write_record
from spades.app.daily.schema import dailies
from spades.app.history.reviews import save_review
from spades.app.milestones import feats
from spades.coach.findings import HandReview
from spades.rules.cards import Suit
from tests.app.games import ONE_HAND

DEALT_TO = "SWNE"


def deck(trumps, dealer):
    """One seat has every spade, and each of the others a whole suit."""
    order = [ONE_HAND.seat_after(dealer, step) for step in (1, 2, 3, 4)]
    suits = iter([Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS])
    held = [Suit.SPADES if seat == trumps else next(suits) for seat in order]
    return [
        card
        for row in zip(*(CLASSIC.pack.in_suit(CLASSIC.pack.cards, s) for s in held), strict=True)
        for card in row
    ]


def keep(player, *hands, level="Casual", **tags):
    """Import a game. Each hand is the seat that takes every trick, and the bids from South."""
    rules = replace(CLASSIC, hand_limit=len(hands))
    decks = [deck(trumps, rules.dealer_of(n)) for n, (trumps, _) in enumerate(hands, 1)]
    game = Game.from_deals(rules, decks, ())
    while game.turn:
        bid = hands[len(game.hands) - 1][1][DEALT_TO.index(game.turn)]
        game = game.act(bid if bid in game.legal_actions else game.legal_actions[0])
    names = dict.fromkeys(("North", "East", "West"), f"{level} bot")
    player.host.advance(1)
    return player.call("import_game", text=write_record(game, names | tags))["id"]


def reached(player):
    while not (found := player.call("get_milestones"))["done"]:
        pass
    return {one["id"]: one["game_id"] for one in found["milestones"] if one["reached"]}


def test_each_names_the_first_game_to_reach_it_and_goes_with_that_game(visit, monkeypatch):
    ann, replays, replay = visit(), [], feats.replay
    monkeypatch.setattr(feats, "GAMES_AT_ONCE", 2)
    monkeypatch.setattr(feats, "replay", lambda *texts: replays.append(1) or replay(*texts))
    keep(ann, ("W", [1, 13, 1, 1]), ("W", [1, 12, 1, 1]))
    assert reached(ann) == {}
    first = keep(ann, ("N", [0, 1, 13, 1]))
    back = keep(ann, ("W", [4, 12, 4, 1]), ("S", [13, 13, 0, 1]), level="Expert")
    keep(ann, ("N", [1, 1, 12, 1]), level="Advanced", Helped="yes")
    firsts = dict.fromkeys(["nil", "boston", "casual"], first)
    assert reached(ann) == firsts | dict.fromkeys(["comeback", "expert"], back)
    ann.call("delete_game", game_id=first)
    assert reached(ann) == dict.fromkeys(["boston", "comeback", "expert"], back)
    assert len(replays) == 4


def test_a_game_is_flawless_once_every_hand_is_reviewed_without_a_mistake(visit):
    ann = visit()
    game_id = keep(ann, ("W", [1, 13, 1, 1]), ("W", [1, 12, 1, 1]))
    for number in (1, 2):
        assert "flawless" not in reached(ann)
        with ann.host.app.store.transaction() as connection:
            save_review(connection, game_id, HandReview(number, Seat.SOUTH, (), ()))
    assert reached(ann) == {"flawless": game_id}


def test_a_week_of_dailies_is_seven_in_a_row_on_their_days(visit):
    ann = visit()
    for day in range(11):
        assert "week" not in reached(ann)
        row = {"player": ann.id, "day": date(2027, 1, 1) + timedelta(day), "on_time": day != 3}
        with ann.host.app.store.transaction() as connection:
            connection.execute(insert(dailies), row | {"points": [1], "score": 1})
    assert "week" in reached(ann)


def test_home_suggests_the_next_level_after_four_wins_in_five(visit):
    ann = visit()
    keep(ann, ("W", [1, 12, 1, 1]))
    keep(ann, ("N", [1, 1, 5, 1]), Helped="yes")
    for bid in (9, 10, 11, 12):
        assert ann.call("get_home")["records"][0]["suggestion"] is None
        keep(ann, ("N", [1, 1, bid, 1]))
    record = {"level": "casual", "wins": 5, "losses": 1, "suggestion": "intermediate"}
    assert ann.call("get_home")["records"] == [record]
