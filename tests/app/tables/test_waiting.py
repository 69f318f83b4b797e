"""A table with no timer waits, and nobody is left at a dead end."""

import pytest

from spades.app.base.limits import Limits
from tests.tabs import QUICK_BOTS, my_turn, play_until

WEEK = 7 * 24 * 3600


def is_marked(player):
    return player.call("get_home")["tables"][0]["your_turn"]


class TestATableWithNoTimer:
    def test_waits_for_a_week_and_home_says_for_whom(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben)
        state = host.table["state"]
        host.close()
        ann.host.advance(WEEK)
        assert guest.catch_up()["state"] == state
        assert not guest.person("Ann")["bot_playing"]
        ann.host.restart()
        assert (is_marked(ann), is_marked(ben)) == (True, False)
        ann.open(host.code).step(action=3)
        assert (is_marked(ann), is_marked(ben)) == (False, True)

    def test_lets_someone_seated_call_in_a_bot_until_they_return(self, ann, ben, visit, seat_two):
        host, guest = seat_two(ann, ben)
        watcher = visit().join(host.code, "Cy", None)
        host.close()
        assert watcher.refusal("stand-in", person=1)["kind"] == "forbidden"
        guest.send("stand-in", person=1)
        guest.until(my_turn)
        ann.host.restart()
        guest = ben.open(host.code)
        assert guest.person("Ann")["bot_playing"]
        back = ann.open(host.code)
        guest.step(action=3)
        assert len(back.until(my_turn)["game"]["you"]["cards"]) == 13
        assert not back.person("Ann")["bot_playing"]

    def test_takes_no_turn_from_someone_who_is_there_until_it_is_long_overdue(
        self, ann, ben, seat_two
    ):
        host, guest = seat_two(ann, ben)
        assert "Ann is here" in guest.refusal("stand-in", person=1)["message"]
        ann.host.advance(Limits().grace_seconds)
        assert host.refusal("stand-in", person=2)["kind"] == "illegal"
        guest.send("stand-in", person=1)
        guest.until(my_turn)
        host.send("resume")
        guest.step(action=3)
        assert my_turn(host.catch_up())

    def test_is_not_one_with_a_timer(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben, turn_seconds=60)
        host.close()
        assert guest.refusal("stand-in", person=1)["kind"] == "illegal"


class TestAHostWithoutTheirCookie:
    @pytest.fixture
    def asking(self, ann, ben, visit, seat_two):
        host, guest = seat_two(ann, ben, start=False)
        third = visit().join(host.code, "Cy", "N")
        host.step("start")
        back = visit().open(host.code)
        assert "at the table now" in back.refusal("ask-seat", person=1)["message"]
        host.close()
        ann.host.advance(Limits().grace_seconds)
        back.send("ask-seat", person=1)
        guest.send("answer-seat", person=1, agree=True)
        return host, back, third

    def test_regains_the_seat_and_the_role_once_all_agree(self, asking):
        host, back, third = asking
        assert back.refusal("answer-seat", person=1, agree=True)["kind"] == "forbidden"
        assert back.catch_up()["seat_request"] == {"person": 1, "awaited": [3], "yours": True}
        assert not any(one["game"]["you"] for one in back.snapshots)
        third.send("answer-seat", person=1, agree=True)
        assert (back.catch_up()["me"], back.you) == (1, host.you)
        assert back.person("Ann")["host"]
        back.step(action=3)

    def test_is_refused_by_one_no(self, asking):
        _, back, third = asking
        third.send("answer-seat", person=1, agree=False)
        assert (back.catch_up()["seat_request"], back.you) == (None, None)

    def test_is_an_impostor_if_the_host_comes_back(self, asking, ann):
        host, back, third = asking
        ann.open(host.code)
        assert third.refusal("answer-seat", person=1, agree=True)["kind"] == "stale"
        assert back.catch_up()["game"]["you"] is None

    def test_cannot_be_another_seat_or_go_unvouched_for(self, ann, ben, visit, seat_two):
        host, guest = seat_two(ann, ben)
        host.close()
        assert "another seat’s cards" in guest.refusal("ask-seat", person=1)["message"]
        guest.send("leave")
        assert "vouch" in visit().open(host.code).refusal("ask-seat", person=1)["message"]


class TestSomeoneWhoHasLeft:
    def test_can_be_blocked(self, ann, ben, seat_two):
        host, guest = seat_two(ann, ben)
        guest.send("leave")
        assert ann.call("list_departed", code=host.code) == [{"id": 2, "name": "Ben"}]
        ann.call("block_player", code=host.code, person=2)
        assert guest.refusal("join", name="Ben", seat=None)["kind"] == "forbidden"

    @pytest.mark.parametrize("leaves_first", [False, True])
    def test_and_deleted_their_data_is_named_nowhere(self, ann, ben, seat_two, leaves_first):
        host, guest = seat_two(ann, ben, rules={"hand_limit": 1})
        play_until([host, guest])
        if leaves_first:
            guest.send("leave")
        ben.call("delete_player")
        assert "Ben" not in str(host.catch_up())
        assert ann.call("list_departed", code=host.code) == []


def test_friends_see_an_emblem_and_each_bot_has_its_own_level(ann, ben, seat_two):
    host, guest = seat_two(ann, ben, start=False)
    guest.send("wear", emblem="crown")
    assert guest.refusal("wear", emblem="<b>")["kind"] == "invalid"
    levels = {"N": "casual", "E": "advanced", "W": "expert"}
    host.send("configure", rules={}, turn_seconds=None, seat_levels=levels, **QUICK_BOTS)
    host.step("start")
    assert host.person("Ben")["emblem"] == "crown"
    assert [chair["bot"] for chair in host.table["chairs"]] == ["casual", "advanced", None, None]
