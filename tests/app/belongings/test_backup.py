import json
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import update

from spades.app.base.store.schema import metadata
from spades.app.base.store.sqlite import FILE_NAME
from spades.app.belongings.backup_file import sealed
from spades.app.belongings.features import BELONGINGS
from spades.app.belongings.schema import large_backups
from spades.app.tables.schema import games
from tests.app.belongings.support import (
    HAND,
    PAD,
    SHORT,
    TODAY,
    backup,
    content,
    every_row,
    fill,
    finish,
    restore,
)
from tests.app.club.support import link
from tests.tabs import in_phase, my_turn, play_until

RELEASED_STORE = Path(__file__).parents[2] / "released/v1/store.sql"


def test_every_stored_table_has_a_feature_that_answers_for_it():
    carried = [table.name for feature in BELONGINGS for table in feature.tables]
    assert sorted([*carried, large_backups.name]) == sorted(metadata.tables)


def test_everything_goes_from_a_phone_to_a_server_and_back(phone, ann):
    first, second = phone(), phone()
    game_id = fill(first)
    review = first.call("get_review", game_id=game_id)
    assert review["done"]

    everything = {"Profile": 1, "Games": 1, "Named rules": 1, "Score pads": 1, "Puzzles": 1}
    assert restore(ann, backup(first)) == everything
    assert restore(second, backup(ann)) == everything
    for player in (ann, second):
        assert content(player) == content(first)
        for operation in ("list_games", "get_statistics"):
            assert player.call(operation) == first.call(operation)
        player.host.app.scheduler.review = None
        assert player.call("get_review", game_id=game_id) == review
    assert restore(first, backup(second)) == {}


def test_restoring_twice_adds_nothing(host, ann, ben):
    fill(ann)
    text, before = backup(ann), content(ann)
    assert restore(ben, text)
    rows = every_row(host)
    assert restore(ben, text) == restore(ann, text) == {}
    assert every_row(host) == rows
    assert content(ann) == before == content(ben)


def test_a_merge_keeps_both_sides(ann, ben):
    fill(ann)
    ben.call("change_profile", name="Ben")
    ben.call("name_rules", name="SUNDAY", rules={"target": 200})
    ben.call("add_pad", **PAD, hands=[HAND, HAND])
    finish(ben)
    assert restore(ben, backup(ann)) == {
        "Games": 1,
        "Named rules": 1,
        "Score pads": 1,
        "Puzzles": 1,
    }
    home = ben.call("get_home")
    assert home["profile"]["name"] == "Ben"
    assert [rules["name"] for rules in home["family_rules"]] == ["SUNDAY", "Sunday (2)"]
    assert ben.call("list_games")["total"] == 2


def test_a_game_under_way_goes_on_elsewhere_and_comes_back_further_on(phone):
    first, second = phone(), phone()
    tab = first.play_alone(rules=SHORT)
    play_until([tab], lambda table: my_turn(table) and in_phase("play")(table))
    early = backup(first)
    assert restore(second, early)["Games"] == 1
    there = second.open(second.call("get_home")["tables"][0]["code"])
    assert there.game["you"] == tab.you
    play_until([there])

    assert restore(second, early) == {}
    assert restore(first, backup(second)) == {"Games": 1}
    assert first.call("get_home")["tables"] == []
    assert first.call("list_games") == second.call("list_games")


def test_a_server_gives_away_no_unplayed_card_and_nobodys_id(host, ann, ben, seat_two):
    tabs = seat_two(ann, ben, rules=SHORT)
    alone = ann.play_alone()
    seeds = [host.stored_table(tab.code).match.game.seed for tab in (tabs[0], alone)]
    assert not any(seed in backup(ann) for seed in seeds)
    play_until(list(tabs))
    text = backup(ann)
    assert seeds[0] in text and seeds[1] not in text
    assert ann.id not in text and ben.id not in text


def test_a_game_in_which_two_merged_devices_sat_is_restored(phone, ann, ben, seat_two):
    play_until(seat_two(ann, ben, rules=SHORT))
    link(ann, ben)
    device = phone()
    assert restore(device, backup(ben))["Games"] == 1
    assert [game["seat"] for game in device.call("list_games")["games"]] == ["S"]


def test_a_restored_daily_keeps_the_streak_and_stays_out_of_the_ranking(phone, ann, ben):
    device = phone()
    tab = device.sit_down("play_daily", day=TODAY, today=TODAY)
    tab.until(my_turn)
    assert restore(ben, backup(device)) == {"Games": 1, "Daily deals": 1}
    assert ben.sit_down("play_daily", day=TODAY, today=TODAY).you == tab.you

    done = {"day": TODAY, "on_time": True, "points": [900], "par": [60], "bots": None}
    assert restore(ann, sealed({"browser": "", "sections": {"dailies": [done]}}))
    assert ann.call("get_daily_calendar", today=TODAY)["streak"] == 1
    day = ann.call("get_daily", day=TODAY)
    assert (day["result"]["score"], day["ranking"]) == (900, [])


def test_only_a_device_takes_a_rating_from_a_file(phone, ann):
    result = {"game_id": "a" * 32, "ended_at": 5.0, "outcome": "won", "others": [[1500, 50]] * 3}
    text, device = sealed({"browser": "", "sections": {"ratings": [result]}}), phone()
    assert (restore(ann, text), restore(device, text)) == ({}, {"Rated results": 1})
    assert content(device)["ratings"] == [result]


def test_all_that_the_first_release_stored_can_be_backed_up(phone, tmp_path):
    (tmp_path / "phone-0").mkdir()
    with closing(sqlite3.connect(tmp_path / "phone-0" / FILE_NAME)) as database:
        database.executescript(RELEASED_STORE.read_text(encoding="utf-8"))
        most_games = "SELECT player FROM history GROUP BY player ORDER BY count(*) DESC"
        (player_id,) = database.execute(most_games).fetchone()
    old, new = phone(), phone()
    old.device = player_id
    assert restore(new, backup(old))["Games"] > 1
    assert new.call("get_statistics") == old.call("get_statistics")
    assert content(new)["dailies"] == content(old)["dailies"]


def test_a_file_is_read_as_editors_save_it(ann, visit):
    ann.call("add_pad", **PAD | {"names": ["Zoë", "B", "C", "D"]})
    text = backup(ann)
    tidied = json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False)
    assert restore(visit(), "\ufeff" + tidied.replace("\n", "\r\n")) == {"Score pads": 1}
    in_a_mail = visit().refusal("restore_backup", text=f"My games\n\n{text}\nFrom my phone")
    assert "other text around it" in in_a_mail["message"]


def test_a_damaged_game_does_not_keep_the_rest_from_being_saved(host, ann, ben):
    damaged, _ = finish(ann), finish(ann)
    with host.app.store.transaction() as connection:
        connection.execute(update(games).where(games.c.id == damaged), {"levels": 7})
    assert restore(ben, backup(ann)) == {"Games": 1}
    assert json.loads(backup(ann))["left_out"] == [{"what": "Games", "why": "damaged", "count": 1}]


def test_a_damaged_file_changes_nothing(start_host, visit):
    host = start_host(pads=1)
    ann, ben = visit(host), visit(host)
    fill(ann)
    ben.call("add_pad", **PAD | {"rules": {"target": 200}})
    text = backup(ann)

    def forged(section, **fields):
        changed = json.loads(text)["content"]
        changed["sections"][section] = [changed["sections"].get(section, [{}])[0] | fields]
        return sealed(changed)

    rows = every_row(host)
    for faulty, cause in {
        "": "not a Spades backup",
        "[" * 100_000: "not a Spades backup",
        text[:-40]: "damaged or cut short",
        text.replace("Sunday", "Monday"): "damaged or cut short",
        text.replace('"version":1', '"version":2'): "newer version",
        text.replace('"version":1', '"version":"x"'): "damaged or cut short",
        forged("medals"): "newer version",
        forged("games", actions="SA SA SA"): f"a game begun on {TODAY}",
        forged("games", sitters=[]): "games",
        forged("games", kind="lesson"): "games",
        forged("games", deals="SA XX"): "games",
        forged("games", ended_at=None): "games",
        forged("rules", rules={"target": -1}): "named rules",
        forged("pads", entries=PAD | {"hands": [HAND | {"tricks": [9, 9, 9, 9]}]}): "score pads",
        # This one is whole, but there is no room for its pad.
        text: "at most 1 score pads",
    }.items():
        assert cause in ben.refusal("restore_backup", text=faulty)["message"]
    assert every_row(host) == rows
