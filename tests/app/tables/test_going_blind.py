from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from spades.app.tables import play, seating
from spades.app.tables.queries import add_table
from spades.app.tables.table import Setup, new_table
from spades.bots.counting import advise
from spades.rules.actions import Choice
from spades.rules.game import Game
from spades.rules.house_rules import CLASSIC
from spades.rules.seats import Seat
from tests.tabs import QUICK_BOTS

BLIND_SIX = replace(CLASSIC, blind_bid=6, blind_nil="never")
ANY_TIME = replace(CLASSIC, blind_nil="any-time")


def behind(rules):
    """A first hand in which North and South bid 13, and are set."""
    game = Game.new(rules, "behind")
    while len(game.hands) == 1:
        bid = {"S": 7, "N": 6}.get(game.turn, 1)
        game = game.act(bid if bid in game.legal_actions else game.legal_actions[0])
    assert game.hand.progress.deficit(Seat.SOUTH) >= 100
    return game.actions


@pytest.fixture
def sit(host):
    """Opens a tab for each person at the second hand, where North bids before South."""

    def sit(rules, offer="behind", setup=None, **people):
        first = next(iter(people.values()))
        table = new_table(first.id, "", Setup(rules, **QUICK_BOTS | (setup or {})), 0, shared=True)
        for seat, person in people.items():
            table = seating.join(table, person.id, seat, Seat(seat), 4)
        offers = {person.id: offer for person in people.values()}
        table = play.start(table, offers, "behind", behind(rules))
        code = host.run(host.app.store.write(add_table, table)).code
        tabs = [person.open(code) for person in people.values()]
        for tab in tabs:
            tab.catch_up()
        return tabs

    return sit


@pytest.fixture
def bots_want(monkeypatch):
    """Makes the bots of North and South take a blind action whenever they can."""

    def bots_want(call):
        def choose(view, *_):
            if Choice.LOOK in view.legal_actions:
                return call if view.seat in "NS" and call in view.legal_actions else Choice.LOOK
            return advise(view).action

        bot = SimpleNamespace(choose=choose)
        monkeypatch.setattr("spades.app.tables.live.bots.make_bot", lambda *_, **__: bot)

    bots_want(Choice.LOOK)
    return bots_want


def hand(tab):
    return tab.catch_up()["game"]["hand"]


def bid_of(tab, seat):
    return next(one["bid"] for one in hand(tab)["seats"] if one["seat"] == seat)


class TestTheBlindBid:
    def test_two_people_must_both_agree(self, sit, ann, ben):
        north, south = sit(BLIND_SIX, N=ann, S=ben)
        assert [call["name"] for call in south.you["blind_calls"]] == ["blind six"]
        north.step(action="blind-bid")
        assert (bid_of(south, "N"), hand(south)["turn"]) == (None, "S")
        assert (north.you["legal"], south.you["legal"]) == ([], ["look", "blind-bid"])
        assert north.you["cards"] == south.you["cards"] == []
        assert north.refusal("act", state=north.table["state"], action="blind-bid")
        south.step(action="blind-bid")
        side = hand(north)["sides"][0]
        assert (side["contract"], side["blind"], len(north.you["cards"])) == (6, True, 13)

    def test_a_no_turns_up_both_hands(self, sit, ann, ben):
        north, south = sit(BLIND_SIX, N=ann, S=ben)
        north.step(action="blind-bid")
        south.catch_up()
        south.step(action="look")
        assert (hand(north)["phase"], hand(north)["turn"]) == ("bid", "N")
        assert len(north.you["cards"]) == len(south.you["cards"]) == 13

    def test_a_partners_peek_closes_it_and_leaves_blind_nil(self, sit, ann, ben):
        north, south = sit(replace(ANY_TIME, blind_bid=6), N=ann, S=ben)
        south.send("look", hand_number=2)
        assert north.catch_up()["game"]["you"]["legal"] == ["look", "blind"]
        refusal = north.refusal("act", state=north.table["state"], action="blind-bid")
        assert "partner has looked" in refusal["message"]

    def test_a_peek_while_asked_is_a_no(self, sit, ann, ben):
        north, south = sit(replace(ANY_TIME, blind_bid=6), N=ann, S=ben)
        north.step(action="blind-bid")
        south.send("look", hand_number=2)
        assert (hand(north)["asking"], north.you["legal"]) == (None, ["look", "blind"])

    def test_a_bot_partner_goes_along(self, sit, ann):
        (north,) = sit(BLIND_SIX, N=ann)
        north.step(action="blind-bid")
        assert bid_of(north, "N") == bid_of(north, "S") == "blind-bid"

    @pytest.mark.parametrize(("wish", "keen"), [(Choice.BLIND_BID, True), (Choice.LOOK, False)])
    def test_a_bot_that_bids_first_leaves_it_to_the_person(self, sit, bots_want, ann, wish, keen):
        ann.call("change_profile", partner_asks=False)
        bots_want(wish)
        (south,) = sit(BLIND_SIX, S=ann)
        assert (hand(south)["asking"]["keen"], south.you["cards"]) == (keen, [])
        south.step(action="blind-bid")
        assert bid_of(south, "N") == "blind-bid"

    def test_a_bot_cannot_call_it_for_someone_who_has_looked(self, sit, bots_want, ann):
        bots_want(Choice.BLIND_BID)
        (south,) = sit(BLIND_SIX, "never", S=ann)
        assert (hand(south)["phase"], hand(south)["turn"]) == ("bid", "S")

    def test_a_stand_in_says_no(self, sit, ann, ben):
        north, south = sit(BLIND_SIX, N=ann, S=ben)
        north.step(action="blind-bid")
        south.close()
        north.send("stand-in", person=south.table["me"])
        assert (hand(north)["phase"], hand(north)["turn"]) == ("bid", "N")

    def test_a_partner_who_leaves_has_said_no(self, sit, ann, ben):
        north, south = sit(BLIND_SIX, N=ann, S=ben)
        north.step(action="blind-bid")
        south.send("leave")
        assert (hand(north)["phase"], hand(north)["turn"]) == ("bid", "N")


class TestABotsBlindNil:
    @pytest.mark.parametrize("answer", ["blind", "look"])
    def test_the_person_decides_even_after_a_restart(self, sit, bots_want, ann, answer):
        bots_want(Choice.BLIND)
        (south,) = sit(ANY_TIME, S=ann)
        ann.host.restart()
        south = ann.open(south.code)
        assert (hand(south)["asking"]["seat"], south.you["legal"]) == ("N", ["look", "blind"])
        south.step(action=answer)
        assert (bid_of(south, "N") == "blind") == (answer == "blind")
        assert (hand(south)["turn"], south.you["blind_offer"]) == ("S", True)

    def test_a_setting_lets_it_go_unasked(self, sit, bots_want, ann):
        bots_want(Choice.BLIND)
        assert ann.call("change_profile", partner_asks=False)["partner_asks"] is False
        assert bid_of(*sit(ANY_TIME, S=ann), "N") == "blind"

    def test_only_an_action_answers_it(self, sit, bots_want, ann):
        bots_want(Choice.BLIND)
        (south,) = sit(ANY_TIME, "never", S=ann)
        south.send("look", hand_number=2)
        assert hand(south)["asking"]
        south.step(action="look")
        assert (hand(south)["phase"], hand(south)["turn"]) == ("bid", "S")

    def test_a_person_needs_nobodys_leave(self, sit, ann, ben):
        north, _ = sit(ANY_TIME, N=ann, S=ben)
        north.step(action="blind")
        assert bid_of(north, "N") == "blind"

    def test_with_fixed_bots_the_same_answers_give_the_same_game(self, sit, bots_want, ann, ben):
        bots_want(Choice.BLIND)
        ben.call("change_profile", partner_asks=False)
        asked, unasked = (sit(ANY_TIME, "never", {"fixed_bots": True}, S=p)[0] for p in (ann, ben))
        asked.step(action="blind")
        assert hand(asked) == hand(unasked)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_people_tap_nobody_goes_blind_after_seeing_cards(sit, ann, ben, seed):
    random = Random(seed)
    rules = replace(ANY_TIME if seed % 2 else BLIND_SIX, blind_bid=7)
    tabs = sit(rules, **random.choice([{"N": ann, "S": ben}, {"N": ann}, {"S": ann, "W": ben}]))
    while hand(tabs[0])["phase"] in ("blind", "bid"):
        tab = random.choice(tabs)
        legal = tab.catch_up()["game"]["you"]["legal"]
        if tab.you["blind_offer"] and random.random() < 0.1:
            tab.send("look", hand_number=2)
        elif legal:
            tab.step(action=random.choice(legal))
    for tab in tabs:
        seat = tab.you["seat"]
        if (call := bid_of(tab, seat)) in ("blind", "blind-bid"):
            first_sight = next(s["game"] for s in tab.snapshots if s["game"]["you"]["cards"])
            bids_by_then = [
                one["bid"] for one in first_sight["hand"]["seats"] if seat in one["side"]
            ]
            assert call in bids_by_then
