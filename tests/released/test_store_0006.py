"""A store at revision 0006, with a row in every table, must open whole. Never edit its file."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from spades.app.base.store.sqlite import FILE_NAME, open_sqlite
from spades.app.base.store.store import Store
from spades.server.cookies import device_id
from tests.app.club.support import play_board
from tests.app.harness import Host, Player

STORE = Path(__file__).with_name("store-0006.sql")
EVENT, RECOVERY_CODE = "4354TVQ3", "RK8U-SPUB-KDPG-4QY7-3CCM"


@pytest.fixture
def visit(tmp_path):
    """Makes the browser whose cookie is one letter repeated: Ann, Ben, Cy, Di, or Ann's phone."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(STORE.read_text(encoding="utf-8"))
    with closing(Host(lambda: Store(open_sqlite(tmp_path)))) as host:

        def visit(letter):
            player = Player(host)
            player.device = device_id(letter * 43)
            return player

        yield visit


def test_a_second_device_and_the_recovery_code_reach_the_same_things(visit):
    home, cleared = visit("a").call("get_home"), visit("x")
    assert (home["profile"]["name"], len(home["pads"]), home["damaged"]) == ("Ann", 1, [])
    assert home["family_rules"][0]["rules"]["options"]["nil"] == 50
    cleared.call("use_device_code", code=RECOVERY_CODE, label="New")
    assert visit("p").call("get_home") == cleared.call("get_home") == home


def test_every_game_replays_and_the_daily_result_is_kept(visit):
    ann = visit("a")
    games = ann.call("list_games")["games"]
    assert [ann.outcome("get_game", game_id=game["id"]) for game in games] == ["done"] * 6
    (day,) = ann.call("get_daily_calendar", today="2027-01-15")["days"]
    assert (day["score"], day["par"]) == (242, 240)
    assert "risky-nils" in [one["habit"] for one in ann.call("get_statistics")["habits"]]


def test_a_rating_and_a_rated_game_under_way_are_kept(visit):
    results = visit("a").call("get_rating")["latest"]
    assert [(one["outcome"], one["rating"]) for one in results] == [("lost", 1266), ("left", 1154)]
    ben = visit("b")
    assert len(ben.open(ben.call("get_rating")["under_way"]).you["cards"]) == 13


def test_an_event_keeps_its_standings_and_goes_on(visit):
    (standings,) = visit("a").call("get_event", code=EVENT)["standings"]
    places = [(one["people"], one["percent"]) for one in standings["placings"]]
    assert places == [(["Ann"], 62.5), ([], 50), (["Ben"], 12.5)]
    ben = visit("b")
    play_board(ben.sit_down("play_event", code=EVENT))
    assert ben.call("get_event", code=EVENT)["status"] == "finished"


def test_who_may_meet_whom_is_kept(visit):
    assert [table["people"] for table in visit("b").call("find_games")["tables"]] == [["Ann"]]
    assert [one["name"] for one in visit("a").call("list_blocked")] == ["Di"]
    assert visit("d").call("find_games")["status"] == "barred"
    assert visit("c").call("keep_searching")["status"] == "searching"
