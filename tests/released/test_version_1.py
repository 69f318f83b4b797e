"""What version 1 of each format stored must open in every later release. Never edit `v1/`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from spades import read_record
from spades.app.base.store.sqlite import FILE_NAME
from spades.server.cookies import COOKIE
from tests.live_server import LiveServer
from tests.server.clients import Browser

FIXTURES = Path(__file__).with_name("v1")
TOKEN = "pK_4Nji-ooAwL-2VZU71wK3TX-ZqoA41JbBbeRl2yTY"
FINISHED_GAME = "3e25d41ed85e4f2a8b10d15b735a78c0"


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("classic.txt", {"NS": 52, "EW": 212}),
        ("pass-and-jokers.txt", {"NS": -335, "EW": -311}),
        ("1v1.txt", {"N": 127, "S": 61}),
    ],
)
def test_a_record_replays_to_its_end(name, scores):
    game = read_record(fixture(name)).game
    assert (game.scores, game.turn) == (scores, None)


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    """The browser whose games the stored database holds."""
    folder = tmp_path_factory.mktemp("data")
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(fixture("store.sql"))
    with LiveServer(folder) as server, closing(Browser(server)) as browser:
        browser.token, browser.cookies = TOKEN, {COOKIE: TOKEN}
        yield browser
        assert server.log == ""


def test_the_name_family_rules_and_score_pad_are_kept(player):
    home = player.get("/api/home").json()
    [family], pad = home["family_rules"], player.get("/api/pads/1").json()
    assert home["profile"]["name"] == "Host"
    assert (family["name"], family["rules"]["options"]["nil"]) == ("Sunday", 50)
    assert [side["total"] for side in pad["sheet"][0]["sides"]] == [-59, 80]


def test_every_open_table_is_where_it_was(player):
    tables = {
        table["code"]: player.open(table["code"])
        for table in player.get("/api/home").json()["tables"]
    }
    assert tables.pop("UJGBNY").game is None
    held = {code: len(tab.you["cards"]) for code, tab in tables.items()}
    assert held == {"WEJM5B": 13, "5MEEJ7": 3, "D6T4JG": 12, "W3AY8C": 17}


def test_a_finished_game_keeps_its_record_and_its_review(player):
    exported = player.get(f"/api/games/{FINISHED_GAME}/record").text
    review = player.get(f"/api/games/{FINISHED_GAME}/review").json()
    assert read_record(exported).game == read_record(fixture("classic.txt")).game
    assert (review["done"], len(review["review"]["hands"])) == (True, 3)
    assert player.get("/api/games").json()["total"] == 6


def test_a_begun_daily_is_remembered(player):
    calendar = player.get("/api/daily", params={"today": "2026-12-25"}).json()
    assert [mark["day"] for mark in calendar["days"]] == ["2026-12-25"]
