"""`spades club`, on the store of a server that keeps running."""

from contextlib import closing

import pytest

from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.cli.main import main
from tests.app.harness import Host, Player


@pytest.fixture
def host(tmp_path):
    with closing(Host(lambda: Store(open_sqlite(tmp_path)))) as host:
        yield host


@pytest.fixture
def club(tmp_path, capsys):
    return lambda *words: (main(["club", *words, "--data", str(tmp_path)]), *capsys.readouterr())


def named(host, name):
    player = Player(host)
    player.call("change_profile", name=name)
    return player


def test_the_host_turns_on_find_a_game_and_bars_a_player_by_name(host, club):
    ann = named(host, "Ann Lee")
    named(host, "Ann Leeson")
    assert club("find-a-game", "ON")[0] == 0
    assert ann.call("find_games")["status"] == "on"
    assert club("bar", " ann  LEE ") == (0, "Ann Lee is barred.\n", "")
    assert ann.call("find_games")["status"] == "barred"
    assert club("players", "lee")[1].count("(barred)") == 1
    club("bar", "Ann Lee", "--lift")
    assert ann.call("find_games")["status"] == "on"


def test_players_who_share_a_name_are_told_apart_by_id(host, club):
    one, other = named(host, "Rude"), named(host, "Rude")
    assert "2 players" in club("rename", "Rude", "Polite")[2]
    assert one.id[:12] in club("players")[1]
    assert "1 to 24" in club("rename", one.id[:12], " ")[2]
    assert club("rename", one.id[:12], "Polite")[0] == 0
    assert [p.call("get_home")["profile"]["name"] for p in (one, other)] == ["Polite", "Rude"]


def test_a_folder_with_no_store_is_not_given_one(club, tmp_path):
    assert "holds no spades.db" in club("players")[2]
    assert not list(tmp_path.iterdir())
