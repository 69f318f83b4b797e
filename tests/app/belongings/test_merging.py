"""Restoring and linking are one merge, after which each thing is there exactly once."""

import base64
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from spades.app.belongings.backup_file import sealed
from spades.app.pads.schema import pads
from tests.app.belongings.support import HAND, PAD, TODAY, backup, every_row, fill, finish, restore
from tests.app.club.support import give_results, link, new_event, play_board, play_rated
from tests.app.games import imported, is_finished
from tests.released.phone import check_belongings, phone_store
from tests.tabs import my_turn, play_until


def by_restoring(here, other):
    restore(here, backup(other))


either_way = pytest.mark.parametrize("merge", [link, by_restoring])


def counts(player):
    home = player.call("get_home")
    return player.call("list_games")["total"], len(home["pads"]), len(home["family_rules"])


def open_daily(player):
    player.host.advance(1)
    return player.sit_down("play_daily", day=TODAY, today=TODAY)


def daily_of(player):
    calendar = player.call("get_daily_calendar", today=TODAY)
    return calendar["streak"], [day["score"] for day in calendar["days"]]


@pytest.mark.parametrize("step", [1, -1])
def test_restoring_and_then_linking_leaves_each_thing_once(ann, ben, step):
    game_id = fill(ann)
    by_restoring(ben, ann)
    link(*[ann, ben][::step])
    assert counts(ben) == (1, 1, 1)
    assert ben.call("list_games")["games"][0]["id"] == game_id, "the original stands"


@either_way
def test_a_game_and_its_record_are_one_game(ann, ben, merge):
    ben.call("import_game", text=ann.call("export_game", game_id=finish(ann))["text"])
    for player in (ann, ben):
        imported(player)
        ann.host.advance(1)
    merge(ben, ann)
    assert sorted(game["kind"] for game in ben.call("list_games")["games"]) == ["import", "play"]


@either_way
@pytest.mark.parametrize("later_finishes", [False, True])
def test_the_daily_that_went_further_stands_and_of_two_finished_the_earlier(
    ann, ben, merge, later_finishes
):
    play_until([open_daily(ann)], is_finished)
    tab, earlier = open_daily(ben), daily_of(ann)
    if later_finishes:
        while not is_finished(
            tab.until(lambda table: my_turn(table) or table["game"]["hand"]["phase"] == "over")
        ):
            tab.step(action=tab.you["legal"][-1]) if my_turn(tab.table) else tab.step("ready")
        assert daily_of(ben) != earlier
    merge(ben, ann)
    assert daily_of(ben) == earlier == (1, earlier[1])
    assert sorted(game["kind"] for game in ben.call("list_games")["games"]) == ["daily", "practice"]
    assert ben.call("get_statistics")["totals"]["hands"] == 4
    assert restore(ben, backup(ben)) == {}


@either_way
def test_three_sets_of_rules_with_one_name_are_three(ann, visit, merge):
    texts = []
    for target in (200, 300, 400):
        other = visit()
        other.call("name_rules", name="Sunday", rules={"target": target})
        texts.append(backup(other))
        merge(ann, other)
    assert [restore(ann, text) for text in texts] == [{}] * 3
    named = {one["name"]: one["rules"]["target"] for one in ann.call("get_home")["family_rules"]}
    assert named == {"Sunday": 200, "Sunday (2)": 300, "Sunday (3)": 400}


@pytest.mark.parametrize("has_versions", [True, False])
def test_a_pad_with_bids_and_no_tricks_is_kept(ann, ben, has_versions):
    ann.call("add_pad", **PAD, hands=[HAND | {"tricks": None}])
    ben.call("add_pad", **PAD, hands=[HAND | {"bids": [4, 4, 2, 2]}])
    if not has_versions:
        with ann.host.app.store.transaction() as connection:
            connection.execute(pads.update().values(versions=""))
    assert [restore(ben, backup(ann)) for _ in range(2)] == [{"Score pads": 1}, {}]


def test_a_corrected_pad_stands_and_one_changed_in_two_places_is_kept_both_ways(ann, ben):
    def change(player, tricks):
        (listed,) = player.call("get_home")["pads"]
        revision = player.call("get_pad", pad_id=listed["id"])["revision"]
        hands = [HAND | {"tricks": tricks}]
        player.call("change_pad", pad_id=listed["id"], revision=revision, **PAD, hands=hands)

    ann.call("add_pad", **PAD, hands=[HAND])
    by_restoring(ben, ann)
    change(ben, [3, 4, 3, 3])
    assert restore(ben, backup(ann)) == {}
    assert restore(ann, backup(ben)) == {"Score pads": 1}
    change(ann, [3, 3, 4, 3])
    change(ben, [3, 3, 3, 4])
    link(ann, ben)
    assert counts(ann) == (0, 2, 0)


@pytest.mark.parametrize("owner_watches", [False, True])
def test_a_seat_in_a_lobby_is_kept(ann, ben, owner_watches):
    code = ben.new_table(shared=True, name="Ben")
    if owner_watches:
        ann.join(code, "Ann", None)
    link(ann, ben)
    table = ann.open(code).table
    assert [(x["id"], x["seat"], x["host"]) for x in table["people"]] == [(table["me"], "S", True)]


def test_a_server_restores_whatever_it_exports_but_no_other_file_past_a_limit(start_host, visit):
    host = start_host(pads=1, family_rules=1, imported_games=1)
    ann, ben = visit(host), visit(host)
    fill(ann)
    fill(ben)
    link(ann, ben)
    ann.call("name_rules", name="Sunday", rules={"target": 400})
    text, newcomer = backup(ann), visit(host)
    forged = sealed(json.loads(text)["content"] | {"browser": "{}"})
    assert "at most 1 games" in newcomer.refusal("restore_backup", text=forged)["message"]
    restore(newcomer, text)
    assert counts(newcomer) == counts(ann) == (2, 2, 1)


def test_reviews_are_left_out_of_a_backup_that_would_be_too_large_to_restore(start_host, visit):
    ann = visit(start_host(backup_bytes=1500))
    assert ann.call("get_review", game_id=finish(ann))["done"]
    assert len(json.dumps({"text": backup(ann)})) <= 1500
    assert json.loads(backup(ann))["left_out"] == [
        {"what": "Reviews", "why": "too-large", "count": 1}
    ]


def test_restored_boards_stay_out_of_statistics(ann, ben):
    play_board(ann.sit_down("play_event", code=new_event(ann, boards=1)))
    by_restoring(ben, ann)
    assert [game["kind"] for game in ben.call("list_games")["games"]] == ["board"]
    assert ben.call("get_statistics") == ann.call("get_statistics")


def test_a_backup_says_that_it_leaves_out_a_rated_game_under_way(phone):
    player = phone()
    play_rated(player)
    assert json.loads(backup(player))["left_out"] == [
        {"what": "Games", "why": "under-way", "count": 1}
    ]


@pytest.mark.parametrize("step", [1, -1])
def test_the_rated_record_with_more_games_stands(ann, ben, step):
    give_results(ann, ["lost", "won"])
    give_results(ben, ["won"])
    before, code = ann.call("get_rating"), ann.call("make_device_link", label="A")["code"]
    shown = ben.call("check_device_code", code=code, label="B")
    assert (shown["rated_games"], shown["rated_games_here"]) == (2, 1)
    link(*[ann, ben][::step])
    assert ben.call("get_rating") == before


def test_a_rated_game_under_way_goes_only_with_the_record_that_stands(ann, ben, visit):
    give_results(ann, ["lost"])
    play_rated(ben)
    for owner, joiner in ((ann, ben), (ben, ann)):
        code = owner.call("make_device_link", label="A")["code"]
        assert joiner.outcome("use_device_code", code=code, label="B") == "illegal"
    assert link(ben, visit())


@pytest.mark.parametrize("seed", range(4))
def test_after_any_order_of_playing_exporting_restoring_and_linking(visit, seed):
    rng, people, files = Random(seed), [visit() for _ in range(3)], []
    has = {player.id: set() for player in people}

    def things_of(player):
        home, games = player.call("get_home"), player.call("list_games")["games"]
        return sorted(
            [("game", game["started_at"]) for game in games]
            + [("pad", pad["names"][0]) for pad in home["pads"]]
            + [("rules", one["rules"]["target"]) for one in home["family_rules"]]
        )

    for step in range(30):
        player, other = rng.sample(people, 2)
        own = has[player.id]
        match rng.choice(["play", "pad", "score", "rules", "export", "restore", "restore", "link"]):
            case "play":
                finish(player)
                own.add(("game", player.host.clock.now()))
            case "pad":
                player.call("add_pad", **PAD | {"names": [str(step), "B", "C", "D"]})
                own.add(("pad", str(step)))
            case "score":
                # Only one copy of a pad is ever changed, so none is kept both ways.
                pad = player.call("add_pad", **PAD | {"names": [str(step), "B", "C", "D"]})
                own.add(("pad", str(step)))
                files.append((backup(player), set(own)))
                entries = PAD | {"names": pad["names"], "hands": [HAND]}
                player.call("change_pad", pad_id=pad["id"], revision=0, **entries)
            case "rules" if not any(kind == "rules" for kind, _ in own):
                player.call("name_rules", name="Sunday", rules={"target": 100 + 10 * step})
                own.add(("rules", 100 + 10 * step))
            case "export":
                files.append((backup(player), set(own)))
            case "restore" if files:
                text, things = rng.choice(files)
                restore(player, text)
                own |= things
                rows = every_row(player.host)
                assert (restore(player, text), every_row(player.host)) == ({}, rows)
            case "link":
                own |= has[other.id]
                link(player, other)
                people[people.index(other)] = newcomer = visit()
                has[newcomer.id] = set()
        assert things_of(player) == sorted(own)


class TestAPhonesStore:
    def outcome(self, player, content):
        return player.refusal("restore_store", data=base64.b64encode(content).decode())["message"]

    def test_is_restored_whole_and_once(self, phone):
        player, data = phone(), base64.b64encode(phone_store()).decode()
        player.call("restore_store", data=data)
        check_belongings(player.call)
        assert not any(one["added"] for one in player.call("restore_store", data=data)["sections"])

    def test_is_restored_on_a_server(self, ann):
        ann.call("restore_store", data=base64.b64encode(phone_store()).decode())
        assert counts(ann) == (4, 1, 1)

    @pytest.mark.parametrize(
        ("statement", "cause"),
        [
            ("CREATE VIEW endless AS SELECT 1", "damaged"),
            ("CREATE TRIGGER t AFTER UPDATE ON tables BEGIN SELECT 1; END", "damaged"),
            ("ALTER TABLE games ADD wide AS (zeroblob(999999))", "damaged"),
            ("DROP TABLE history", "damaged"),
            ("UPDATE dailies SET day = 7", "damaged"),
            ("UPDATE games SET actions = 'SA SA'", "Nothing was restored"),
            ("UPDATE alembic_version SET version_num = '9999'", "newer version"),
        ],
    )
    def test_is_not_trusted(self, host, ann, tmp_path, statement, cause):
        (path := tmp_path / "changed.db").write_bytes(phone_store())
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)
        rows = every_row(host)
        assert cause in self.outcome(ann, path.read_bytes())
        assert every_row(host) == rows

    @pytest.mark.parametrize("length", [0, 16, 5000, 40_000])
    def test_that_is_cut_short_is_refused(self, ann, length):
        assert "cut short" in self.outcome(ann, phone_store()[:length])
