import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select, update

from spades.app.backup.file import sealed
from spades.app.backup.sections import LEFT_OUT, SECTIONS
from spades.app.store import schema
from spades.app.store.sqlite import FILE_NAME, open_sqlite
from spades.app.store.store import Store
from spades.bots.levels import Level
from spades.coach.puzzles import load_puzzles
from tests.app.club import link
from tests.app.harness import Host, Player
from tests.tabs import in_phase, my_turn, play_until

RELEASED_STORE = Path(__file__).parents[1] / "released/v1/store.sql"
SHORT = {"target": 100, "hand_limit": 1}
TODAY = "2027-01-15"
PAD = {"names": ["A", "B", "C", "D"], "rules": {}}
HAND = {"bids": [3, 3, 3, 3], "tricks": [4, 3, 3, 3]}


@pytest.fixture
def phone(tmp_path):
    """Makes the one player of a new device."""
    hosts = []

    def phone():
        folder = tmp_path / f"phone-{len(hosts)}"
        hosts.append(Host(lambda: Store(open_sqlite(folder, "MEMORY"))))
        hosts[-1].app.is_personal = True
        return Player(hosts[-1])

    yield phone
    for host in hosts:
        host.close()


@pytest.fixture(autouse=True)
def quick_daily(monkeypatch):
    monkeypatch.setattr("spades.coach.daily.PARTNER", Level.BEGINNER)
    monkeypatch.setattr("spades.app.operations.daily._settle_par", lambda *_: None)


def backup(player):
    return player.call("export_backup")["text"]


def restore(player, text):
    sections = player.call("restore_backup", text=text)["sections"]
    return {section["title"]: section["added"] for section in sections if section["added"]}


def content(player):
    """All that a backup holds, but for the ids, which may differ."""
    sections = json.loads(backup(player))["content"]["sections"]
    return sections | {"games": [game | {"id": None} for game in sections["games"]]}


def every_row(host):
    with host.app.store.transaction("read") as connection:
        return [
            sorted(map(repr, connection.execute(select(one))))
            for one in schema.metadata.sorted_tables
        ]


def finish(player, **choices):
    player.host.advance(1)
    tab = player.play_alone(rules=SHORT, **choices)
    play_until([tab])
    return tab.table["coach"]["game_id"]


def fill(player):
    player.call("change_profile", name="Ann", blind_nil="never")
    player.call("name_rules", name="Sunday", rules={"target": 300})
    player.call("add_pad", **PAD, hands=[HAND])
    puzzle = next(iter(load_puzzles().values()))
    player.call("try_puzzle", puzzle_id=puzzle.id, action=puzzle.best)
    return finish(player)


def test_every_table_is_in_a_backup_or_is_left_out_on_purpose():
    carried = [table.name for section in SECTIONS for table in section.tables]
    assert sorted(carried + [table.name for table in LEFT_OUT]) == sorted(schema.metadata.tables)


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
        player.host.thinker.free.clear()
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
    assert restore(ben, backup(ann)) == {"Games": 1, "Named rules": 1, "Puzzles": 1}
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


def test_a_file_is_read_as_editors_and_mail_save_it(ann, visit):
    ann.call("add_pad", **PAD | {"names": ["Zoë", "B", "C", "D"]})
    text = backup(ann)
    tidied = json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False)
    for saved in "\ufeff" + tidied.replace("\n", "\r\n"), f"My games\n\n{text}\nFrom my phone":
        assert restore(visit(), saved) == {"Score pads": 1}


def test_a_damaged_game_does_not_keep_the_rest_from_being_saved(host, ann, ben):
    damaged, _ = finish(ann), finish(ann)
    with host.app.store.transaction() as connection:
        connection.execute(update(schema.games).where(schema.games.c.id == damaged), {"levels": 7})
    assert restore(ben, backup(ann)) == {"Games": 1}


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
        # This one is whole, and fails only at the last of its writes.
        text: "at most 1 score pads",
    }.items():
        assert cause in ben.refusal("restore_backup", text=faulty)["message"]
    assert every_row(host) == rows
