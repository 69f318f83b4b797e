import sys

import psutil
import pytest

from tests.live_server import LiveServer
from tests.server.clients import stored_table
from tests.tabs import in_phase, my_turn, play_until

FOUR_NAMES = {"names": ["Ann", "Ben", "Cy", "Di"], "rules": {}}


def mid_trick(table):
    return my_turn(table) and bool(table["game"]["hand"]["trick"] or table["game"]["sheet"])


def test_after_a_kill_everything_is_where_it_was(tmp_path, visit, seat_two):
    with LiveServer(tmp_path) as server:
        ann, ben = visit(server), visit(server)
        playing, pausing = ann.play_alone(), ann.play_alone(rules={"preset": "1v1"})
        play_until([playing], mid_trick)
        play_until([pausing], in_phase("over"))
        ben.offer_blind_nil("always")
        host, guest = seat_two(ann, ben)
        hands = [{"bids": [3, 3, 3, 3], "tricks": [4, 3, 3, 3]}]
        pad = ann.post("/api/pads", json=FOUR_NAMES | {"hands": hands}).json()
        ann.post("/api/family-rules", json={"name": "Ours", "rules": {"board": 4}})
        home = ann.get("/api/home").json()

        server.restart()

        assert ann.get("/api/home").json() == home
        assert ann.get(f"/api/pads/{pad['id']}").json() == pad
        for browser, tab in ((ann, playing), (ann, pausing), (ann, host), (ben, guest)):
            again = browser.open(tab.code)
            assert (again.table["state"], again.game) == (tab.table["state"], tab.game)
        resumed = ann.open(playing.code)
        play_until([resumed], in_phase("over"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_a_failed_write_refuses_the_action_and_play_goes_on_once_there_is_room(tmp_path, visit):
    with LiveServer(tmp_path) as server:
        ann, process = visit(server), psutil.Process(server.process.pid)
        tab = ann.play_alone()
        lobby = ann.open(ann.new_table(shared=True))
        before, room = stored_table(server, tab.code), process.rlimit(psutil.RLIMIT_FSIZE)

        process.rlimit(psutil.RLIMIT_FSIZE, (0, room[1]))
        refusal = tab.refusal("act", state=tab.table["state"], action=3)
        assert refusal["kind"] == "storage"
        assert "check that its disk has room" in refusal["message"]
        assert lobby.refusal("start", state=0)["kind"] == "storage"
        assert ann.post("/api/tables", json={}).status_code == 507
        assert ann.open(tab.code).game == tab.game
        assert stored_table(server, tab.code) == before

        process.rlimit(psutil.RLIMIT_FSIZE, room)
        lobby.step("start")
        play_until([tab], in_phase("over"))


def test_two_servers_on_one_folder_cannot_fork_a_game(server, ann):
    with LiveServer(server.data) as second_server:
        here = ann.play_alone()
        there = ann.open(here.code, second_server)
        here.step(action=2)
        here.until(my_turn)
        assert there.refusal("act", state=there.table["state"], action=5)["kind"] == "stale"
        assert there.game == here.game
        play_until([there], in_phase("over"))
        assert ann.open(here.code).game == there.game
        assert there.game["sheet"][0]["seats"][2]["bid"] == 2
