"""A table belongs to the people who made it."""

import pytest
from sqlalchemy import update

from spades.app.base.limits import Limits
from spades.app.pads.schema import pads
from spades.app.tables.live.room import CATCH_UP_SECONDS
from tests.tabs import QUICK_BOTS, is_over, my_turn, play_until

GRACE = Limits().grace_seconds
ONE_HAND = {"hand_limit": 1}


def host_of(tab):
    return next(person["name"] for person in tab.catch_up()["people"] if person["host"])


@pytest.fixture
def finished(ann, ben, seat_two):
    tabs = seat_two(ann, ben, rules=ONE_HAND)
    play_until(tabs)
    return tabs


class TestAnAbsentHost:
    def test_lends_nothing_to_a_watcher(self, ann, ben):
        watcher = ben.join(ann.new_table(shared=True, name="Ann"), "Ben", None)
        ann.host.advance(GRACE)
        assert host_of(watcher) == "Ann"

    def test_lends_the_role_down_the_table_and_gets_it_back(self, ann, ben, visit, seat_two):
        host, guest = seat_two(ann, ben, start=False)
        third = visit().join(host.code, "Cy", "N")
        for tab, stand_in in ((host, "Ben"), (guest, "Cy")):
            tab.close()
            ann.host.advance(GRACE)
            assert host_of(third) == stand_in
        ann.host.restart()
        assert host_of(ann.open(host.code)) == "Ann"

    @pytest.mark.parametrize("start", [False, True])
    def test_keeps_their_seat_against_a_stand_in(self, ann, ben, seat_two, start):
        host, guest = seat_two(ann, ben, start=start)
        host.close()
        ann.host.advance(GRACE)
        assert host_of(guest) == "Ben"
        assert "Ann’s table" in guest.refusal("remove", person=1)["message"]
        assert "Ann’s table" in guest.refusal("move", person=1, seat=None)["message"]
        guest.refusal("move", person=2, seat="S")
        assert guest.person("Ann")["seat"] == "S"

    def test_is_host_again_when_the_stand_in_leaves(self, ann, ben, visit, seat_two):
        host, guest = seat_two(ann, ben)
        watcher = visit().join(host.code, "Cy", None)
        host.close()
        ann.host.advance(GRACE)
        guest.send("leave")
        assert host_of(watcher) == "Ann"


class TestAFinishedGame:
    def test_stays_as_it_was_played(self, finished):
        host, guest = finished
        games = [tab.catch_up()["game"] for tab in finished]
        host.send("move", person=2, seat="S")
        host.send("configure", rules={"preset": "1v1"}, turn_seconds=None, **QUICK_BOTS)
        assert [tab.catch_up()["game"] for tab in finished] == games
        assert [seat["name"] for seat in guest.game["played_by"]] == [None, None, "Ann", "Ben"]

    def test_is_not_a_newcomers(self, finished, visit):
        late = visit().join(finished[0].code, "Cy", "N")
        assert (late.you, late.table["coach"]) == (None, None)

    def test_waits_for_someone_who_is_reviewing_it(self, finished, ben):
        host, guest = finished
        guest.close()
        host.answer("ready")
        ben.host.advance(10 * GRACE)
        assert is_over(host.catch_up())
        ben.open(host.code).step("ready")
        assert host.catch_up()["game"]["number"] == 2

    def test_can_be_checked_from_history_once_the_host_has_gone_on(self, finished, ann, ben):
        host, guest = finished
        old, game_id = guest.game, guest.table["coach"]["game_id"]
        guest.close()
        host.step("start")
        deals = ben.call("get_deals", game_id=game_id)
        assert (deals["proof"], deals["seed_hash"]) == (old["proof"], old["seed_hash"])
        assert (deals["code"], deals["number"]) == (host.code, 1)
        under_way = host.table["coach"]["game_id"]
        assert ann.refusal("get_deals", game_id=under_way)["kind"] == "forbidden"

    def test_is_on_home_for_a_day_while_a_friend_is_there(self, finished, ann, ben):
        assert [table["finished"] for table in ann.call("get_home")["tables"]] == [True]
        ann.host.advance(24 * 3600 + 1)
        assert ann.call("get_home")["tables"] == []
        finished[1].answer("ready")
        assert len(ann.call("get_home")["tables"]) == 1
        finished[1].send("leave")
        assert ann.call("get_home")["tables"] == []


class TestSeats:
    def test_a_game_with_nobody_seated_says_why_it_stands_still(self, ann):
        tab = ann.open(ann.new_table(shared=True, name="Ann"))
        tab.step("start")
        tab.send("move", person=1, seat=None)
        assert tab.catch_up()["paused"] == "Paused until somebody takes a seat"
        tab.send("join", name="Ann", seat=tab.table["free_seat"])
        assert (tab.catch_up()["paused"], tab.you["seat"]) == (None, "S")

    def test_someone_who_left_is_offered_their_seat_until_it_is_given_away(
        self, ann, ben, visit, seat_two
    ):
        host, guest = seat_two(ann, ben)
        guest.send("leave")
        assert guest.catch_up()["free_seat"] == "W"
        late = visit().join(host.code, "Cy", None)
        assert late.table["free_seat"] is None
        host.send("move", person=late.table["me"], seat="W")
        assert guest.catch_up()["free_seat"] is None


class TestTheTurnTimer:
    def test_runs_in_full_from_when_the_turn_is_seen(self, ann, ben, seat_two):
        host, _ = seat_two(ann, ben, turn_seconds=15)
        ann.host.advance(9)
        host.answer("seen")
        assert host.catch_up()["seconds_left"] == 15
        ann.host.advance(14)
        host.answer("seen")
        assert my_turn(host.catch_up())
        ann.host.advance(1)
        assert not my_turn(host.catch_up())

    def test_is_not_stretched_by_a_late_word_or_cut_by_anothers(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben, turn_seconds=15)
        guest.catch_up()
        guest.answer("seen")
        ann.host.advance(CATCH_UP_SECONDS + 10)
        host.answer("seen")
        assert host.catch_up()["seconds_left"] == 5


class TestConnections:
    def test_onlookers_cannot_shut_out_a_player(self, start_host, visit, seat_two):
        host = start_host(connections_per_table=4)
        ann, ben = visit(host), visit(host)
        tab, guest = seat_two(ann, ben)
        guest.close()
        onlookers = [visit(host).open(tab.code) for _ in range(4)]
        assert onlookers[-1].frames[0]["kind"] == "limit"
        assert ben.open(tab.code).you["seat"] == "W"

    def test_one_viewers_tabs_cannot_fill_a_table(self, ann, ben, visit):
        code = ann.new_table(shared=True)
        tabs = [ben.open(code) for _ in range(Limits().connections_per_table)]
        assert "too many tabs" in tabs[0].next("problem")["message"]
        assert visit().join(code, "Cy", "N").table["me"]


class TestNames:
    @pytest.mark.parametrize("name", ["Ann", " aNN", "A\u200bnn", "An\u200dn", "\uff21nn"])
    def test_two_people_cannot_share_one(self, ann, ben, name):
        tab = ben.open(ann.new_table(shared=True, name="Ann"))
        assert "Ann is here already" in tab.refusal("join", name=name, seat=None)["message"]

    @pytest.mark.parametrize(
        "name", ["\u200b", "\u3164", "\u2800 \u200d", "\u0301\ufe0f", "Ann\u202e", "\u2067Ann"]
    )
    def test_one_that_cannot_be_read_is_refused(self, ann, name):
        assert ann.refusal("change_profile", name=name)["message"].startswith("A name ")

    @pytest.mark.parametrize("name", ["José", "علی\u200cبیک", "सीता", "👩\u200d🍳", "♠\ufe0f"])
    def test_real_ones_are_kept_and_lose_only_what_pasting_adds(self, ann, name):
        assert ann.call("change_profile", name=f"\ufeff{name}\u200e ")["name"] == name

    def test_a_pad_stored_with_unreadable_ones_still_opens(self, ann):
        pad = ann.call("add_pad", names=list("ABCD"), rules={})
        entries = {"names": ["\u3164", "B\u202e", "C", "D"], "rules": {}, "hands": []}
        with ann.host.app.store.transaction() as connection:
            connection.execute(update(pads), {"entries": entries})
        assert ann.call("get_pad", pad_id=pad["id"])["names"] == ["Player", "B", "C", "D"]
