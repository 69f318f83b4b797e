"""A damaged row costs the one thing that it holds, and the player is told."""

import pytest
from sqlalchemy import text

from spades.app.club.sanctions import rename
from tests.app.club.support import give_results, link, new_event, open_finder, play_board

PAD = {"names": list("ABCD"), "rules": {}}


@pytest.fixture
def damage(host):
    """Runs a statement on the store, and restarts the app so that nothing is left in memory."""

    def damage(statement):
        with host.app.store.transaction() as connection:
            assert connection.execute(text(statement)).rowcount == 1
        host.restart()

    return damage


def listed(player):
    home = player.call("get_home")
    return [table["code"] for table in home["tables"]], home["damaged"]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE tables SET document = '{\"code' WHERE code = '%s'",
        "UPDATE games SET scores = '[1]' WHERE table_code = '%s'",
    ],
)
def test_home_names_a_damaged_table_and_lists_the_rest(ann, damage, statement):
    broken, whole = ann.new_table(), ann.new_table()
    damage(statement % broken)
    assert listed(ann) == ([whole], [{"kind": "table", "id": broken}])
    ann.call("leave_table", code=broken)
    assert listed(ann) == ([whole], [])


@pytest.mark.parametrize("change", ["actions = 'SA SA'", "rules = '[]'", "levels = '7'"])
def test_a_damaged_game_says_so_when_it_is_opened_and_can_be_left(ann, damage, change, caplog):
    broken, whole = ann.new_table(), ann.new_table()
    damage(f"UPDATE games SET {change} WHERE table_code = '{broken}'")
    (problem,) = ann.open(broken).frames
    assert problem["message"] == "This game was damaged in storage, so it cannot be opened"
    assert "is damaged" in caplog.text
    assert ann.open(whole).you
    ann.call("leave_table", code=broken)
    assert listed(ann) == ([whole], [])


def test_a_damaged_pad_is_named_and_can_be_deleted(ann, damage):
    broken, whole = (ann.call("add_pad", **PAD)["id"] for _ in range(2))
    damage(f"UPDATE pads SET entries = '{{}}' WHERE id = {broken}")
    assert [pad["id"] for pad in ann.call("get_home")["pads"]] == [whole]
    assert listed(ann) == ([], [{"kind": "pad", "id": str(broken)}])
    assert "was damaged" in ann.refusal("get_pad", pad_id=broken)["message"]
    ann.call("delete_pad", pad_id=broken)
    assert listed(ann) == ([], [])


@pytest.mark.parametrize("value", ["'{\"names\": ['", "CAST(x'7bff' AS TEXT)"])
def test_in_sqlite_even_what_is_not_json_or_utf8_spoils_only_its_row(
    ann, damage, value, postgres_url
):
    if postgres_url:
        pytest.skip("PostgreSQL cannot hold either")
    pad = ann.call("add_pad", **PAD)["id"]
    damage(f"UPDATE pads SET entries = {value}")
    assert listed(ann) == ([], [{"kind": "pad", "id": str(pad)}])


def test_damaged_named_rules_are_named_and_can_be_forgotten(ann, damage):
    rules_id = ann.call("name_rules", name="Ours", rules={})["id"]
    damage("""UPDATE family_rules SET rules = '{"target": "x"}'""")
    assert listed(ann) == ([], [{"kind": "rules", "id": str(rules_id)}])
    ann.call("forget_rules", rules_id=rules_id)
    assert listed(ann) == ([], [])


def test_history_keeps_a_line_for_a_damaged_game_by_which_it_is_deleted(ann, damage):
    ann.new_table()
    damage("UPDATE games SET scores = '7'")
    damage("UPDATE history SET tally = '7'")
    (game,) = ann.call("list_games")["games"]
    assert game["rules_name"] == "Damaged in storage"
    assert ann.call("get_statistics")["totals"]["hands"] == 0
    ann.call("delete_game", game_id=game["id"])
    assert ann.call("list_games")["total"] == 0


def test_a_damaged_profile_costs_only_the_name_and_settings(ann, damage):
    code = ann.new_table(name="Ann")
    damage("UPDATE players SET blind_nil = '?'")
    assert listed(ann) == ([code], [])
    assert ann.call("change_profile", name="Ann")["blind_nil"] == "behind"


def test_a_damaged_table_stops_no_list_rename_or_deletion(host, ann, ben, damage):
    open_finder(host)
    broken, whole = (ann.new_table(shared=True, name="Ann") for _ in range(2))
    for code in (broken, whole):
        ann.call("list_table", code=code, listed=True)
        ben.join(code, "Ben", "W")
    damage(f"UPDATE tables SET document = '' WHERE code = '{broken}'")
    host.run(host.app.store.write(rename, ann.id, "Polite"))
    (table,) = ben.call("find_games")["tables"]
    assert (table["code"], table["people"]) == (whole, ["Polite", "Ben"])
    ann.call("delete_player")
    assert listed(ann) == ([], [])


def test_a_damaged_result_costs_a_rating_only_that_game(ann, ben, visit, damage):
    give_results(ann, ["won"] * 3)
    damage("UPDATE rated_games SET outcome = '?', others = '7' WHERE ended_at = 1")
    assert len(ann.call("get_rating")["latest"]) == 2
    link(ann, visit())
    give_results(ben, ["won"] * 2)
    assert ann.call("get_rating")["rating"] == ben.call("get_rating")["rating"]


def test_an_event_outlasts_a_damaged_board_and_names_its_own_damage(ann, damage):
    event = new_event(ann, boards=1)
    play_board(ann.sit_down("play_event", code=event))
    damage("UPDATE board_results SET points = '7' WHERE table_code = ''")
    assert ann.call("get_event", code=event)["status"] == "finished"
    assert [one["yours"] for one in ann.call("get_board", code=event, number=1)["tables"]] == [True]
    damage("UPDATE events SET level = '?'")
    assert "event was damaged" in ann.refusal("get_event", code=event)["message"]


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError])
@pytest.mark.parametrize("operation", ["get_home", "export_backup"])
def test_a_bug_is_not_taken_for_damage(ann, monkeypatch, operation, bug):
    def fail(*_):
        raise bug

    ann.call("name_rules", name="Ours", rules={})
    monkeypatch.setattr("spades.app.rules.schema.rules_from_mapping", fail)
    with pytest.raises(bug):
        ann.call(operation)
