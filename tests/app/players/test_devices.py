"""One player on several devices."""

import pytest
from sqlalchemy import select

from spades.app import api
from spades.app.base.caller import Caller
from spades.app.base.errors import RefusedError
from spades.app.base.store.schema import metadata
from spades.app.belongings.merge import owned_tables
from spades.app.tables.schema import games, tables
from tests.app.club.support import give_results, link, new_event, play_board
from tests.tabs import my_turn, play_until

ONE_HAND = {"hand_limit": 1}


def stored_text(host):
    with host.app.store.transaction("read") as connection:
        return str([connection.execute(select(t)).all() for t in metadata.sorted_tables])


def use(player, code):
    return player.outcome("use_device_code", code=code, label="Phone")


def fill(player, name):
    """Give a player one of most things."""
    player.call("change_profile", name=name)
    player.call("name_rules", name=f"{name}’s", rules={"target": 300})
    player.call("add_pad", names=["A", "B", "C", "D"], rules={})
    give_results(player, ["won"])
    play_until([player.play_alone(rules=ONE_HAND)])
    return player.play_alone()


def test_a_link_merges_all_that_a_device_had(host, ann, ben):
    fill(ann, "Ann")
    under_way, old_id = fill(ben, "Ben"), ben.id
    listed = link(ann, ben)["devices"]

    assert [(one["label"], one["current"]) for one in listed] == [
        ("Laptop", False),
        ("Phone", True),
    ]
    home = ben.call("get_home")
    assert home == ann.call("get_home")
    assert home["profile"]["name"] == "Ann"
    assert [len(home[part]) for part in ("tables", "pads", "family_rules")] == [2, 2, 2]
    assert ann.call("list_games")["total"] == 4
    assert ann.call("get_rating")["games"] == 1
    resumed = ann.open(under_way.code)
    resumed.until(my_turn)
    resumed.step(action=resumed.you["legal"][0])
    with host.app.store.transaction("read") as connection:
        assert not any(
            connection.execute(select(t).filter_by(player=old_id)).all() for t in owned_tables()
        )
    assert f'"{old_id}"' not in stored_text(host)


def test_a_link_works_once_and_not_for_long(host, ann, ben, visit):
    code = ann.call("make_device_link", label="Laptop")["code"]
    assert use(ben, f" {code.lower().replace('-', ' ')}\n") == "done"
    assert use(ben, code) == "done", "a lost reply may be asked for again"
    assert use(visit(), code) == "missing"
    late = ann.call("make_device_link", label="Laptop")
    host.advance(late["seconds"] + 1)
    assert use(visit(), late["code"]) == "missing"


def test_checking_a_code_names_its_owner_and_changes_nothing(ann, ben):
    ann.call("change_profile", name="Ann")
    ben.new_table()
    code = ann.call("make_device_link", label="Laptop")["code"]
    shown = ben.call("check_device_code", code=code, label="Phone")
    assert shown == {"name": "Ann", "games": 0, "games_here": 1, "already": False} | {
        "rated_games": 0,
        "rated_games_here": 0,
    }
    assert ben.id != ann.id
    assert use(ben, code) == "done"


def test_a_recovery_code_lasts_until_it_is_replaced_and_only_its_hash_is_kept(host, ann, visit):
    ann.new_table()
    code = ann.call("make_recovery_code", label="Laptop")["code"]
    assert code.replace("-", "") not in stored_text(host)
    host.advance(10**8)
    for cleared in (visit(), visit()):
        assert use(cleared, code) == "done"
        assert len(cleared.call("get_home")["tables"]) == 1
    ann.call("make_recovery_code", label="Laptop")
    assert use(visit(), code) == "missing"


def test_guessing_is_limited_across_servers(host, start_host, ann, visit):
    code = ann.call("make_recovery_code", label="Laptop")["code"]
    other = start_host()
    assert {use(visit(on), "A" * 20) for on in (host, other) for _ in range(5)} == {"missing"}
    assert use(visit(other), code) == "limit"
    other.advance(600)
    assert use(visit(other), code) == "done"


def test_a_dropped_device_is_a_stranger_even_if_the_player_began_on_it(ann, ben):
    code = ann.new_table()
    first = link(ann, ben)["devices"][0]["id"]
    assert ann.outcome("drop_device", device_id=first) == "illegal"
    spare = ann.call("make_device_link", label="Laptop")["code"]
    ben.call("drop_device", device_id=first)
    assert use(ann, spare) == "missing"
    ann.call("delete_player")
    assert ann.outcome("find_table", code=code) == "missing"
    assert ben.outcome("find_table", code=code) == "done"


def test_nobody_drops_a_device_of_another_player(ann, ben, visit):
    assert visit().outcome("drop_device", device_id=link(ann, ben)["devices"][0]["id"]) == "missing"


def test_two_seats_in_one_game_are_merged_only_after_it(host, ann, ben, seat_two):
    tabs = seat_two(ann, ben, rules=ONE_HAND)
    code = ann.call("make_device_link", label="Laptop")["code"]
    assert use(ben, code) == "illegal"
    play_until(tabs)
    assert use(ben, code) == "done"
    assert [person.name for person in host.stored_table(tabs[0].code).people] == ["Ann"]
    assert [game["seat"] for game in ben.call("list_games")["games"]] == ["S"]


def test_a_game_that_both_have_left_stops_no_merge(ann, ben, seat_two):
    code = seat_two(ann, ben)[0].code
    for player in (ann, ben):
        player.call("leave_table", code=code)
    link(ann, ben)
    assert ben.call("list_games")["total"] == 1


def test_a_player_has_only_so_many_devices(start_host, visit):
    host = start_host(devices=2)
    ann = visit(host)
    link(ann, visit(host))
    assert use(visit(host), ann.call("make_device_link", label="Laptop")["code"]) == "limit"


def test_deleting_leaves_nothing_of_a_player_on_any_device(host, ann, ben):
    fill(ann, "Annabel")
    ann.call("play_daily", day="2027-01-01", today="2027-01-01")
    ann.call("make_recovery_code", label="Laptop")
    link(ann, ben)
    ben.call("delete_player")
    with host.app.store.transaction("read") as connection:
        left = {
            t.name
            for t in (*owned_tables(), games, tables)
            if connection.execute(select(t)).first()
        }
    assert left == {"devices"}
    assert "Annabel" not in stored_text(host)
    assert ann.id != ben.id


def test_deleting_leaves_others_their_games_without_the_name(host, ann, ben, seat_two):
    event = new_event(ann, boards=1)
    tabs = seat_two(ann, ben, rules=ONE_HAND)
    play_until(tabs)
    for player in (ann, ben):
        play_board(player.sit_down("play_event", code=event))
    ann.call("delete_player")
    assert "Ann" not in stored_text(host)
    for game in ben.call("list_games")["games"]:
        assert ben.outcome("export_game", game_id=game["id"]) == "done"
    assert len(ben.call("get_event", code=event)["standings"][0]["placings"]) == 3


def test_devices_need_a_server(host):
    with pytest.raises(RefusedError, match="needs a server"):
        host.run(api.call(host.app, "make_device_link", Caller("phone"), '{"label": "Phone"}'))


@pytest.mark.parametrize("knew_it_by", ["making", "entering", None])
def test_dropping_a_device_ends_the_recovery_code_that_it_knew(ann, ben, visit, knew_it_by):
    if knew_it_by != "entering":
        link(ann, ben)
    code = (ben if knew_it_by == "making" else ann).call("make_recovery_code", label="A")["code"]
    if knew_it_by == "entering":
        assert use(ben, code) == "done"
    _, phone = ann.call("list_devices")["devices"]
    assert phone["knows_recovery_code"] == bool(knew_it_by)
    ann.call("drop_device", device_id=phone["id"])
    assert ann.call("list_devices")["has_recovery_code"] == (not knew_it_by)
    assert use(visit(), code) == ("missing" if knew_it_by else "done")
