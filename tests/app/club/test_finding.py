"""Open tables, Quick match, blocks, and the host's sanctions."""

import pytest

from spades.app.club import sanctions
from spades.app.club.finding.matching import Party, gather, seat
from spades.app.club.finding.switch import switch_finder
from tests.app.club.support import give_results, link, open_finder


@pytest.fixture(autouse=True)
def _finder_on(host):
    open_finder(host)


@pytest.fixture
def listed(ann):
    """The code of Ann's listed table."""
    code = ann.new_table(shared=True, name="Ann")
    ann.call("list_table", code=code, listed=True)
    return code


def codes(player):
    return [table["code"] for table in player.call("find_games")["tables"]]


def poll(players, **choices):
    return [player.call("keep_searching", **choices) for player in players]


def sides(host, code):
    table = host.stored_table(code)
    return [{p.player for p in table.seated if p.seat in side} for side in ("NS", "EW")]


def block(blocker, other):
    code = blocker.new_table(shared=True, name="Blocker")
    other.join(code, "Other", "W")
    blocker.call("block_player", code=code, person=2)


def test_it_is_off_until_the_host_turns_it_on(host, ann):
    host.run(host.app.store.write(switch_finder, on=False))
    assert ann.call("find_games")["status"] == "off"
    assert ann.outcome("start_search") == "forbidden"
    assert ann.outcome("list_table", code=ann.new_table(shared=True), listed=True) == "forbidden"


def test_a_table_is_listed_only_while_its_host_says_so(host, ann, ben, listed):
    ann.new_table(shared=True)
    assert codes(ben) == [listed]
    ben.join(listed, "Ben", "W")
    assert ben.call("find_games")["tables"][0]["free_seats"] == 2
    assert ben.outcome("list_table", code=listed, listed=False) == "forbidden"
    host.advance(91)
    assert codes(ben) == []


def test_a_table_leaves_the_list_when_its_game_starts(ann, ben, listed):
    ann.open(listed).step("start")
    assert codes(ben) == []


def test_four_on_two_servers_get_one_rated_table(host, start_host, visit):
    other = start_host()
    four = [visit(on) for on in (host, other, host, other)]
    assert [p.call("start_search")["status"] for p in four] == ["searching"] * 3 + ["seated"]
    (code,) = {search["table"] for search in poll(four)}
    table = four[0].open(code).table
    assert table["kind"] == "rated"
    assert len({person["name"] for person in table["people"]}) == 4


def test_partners_sit_together(host, ann, ben, visit):
    party = ann.call("start_search", with_partner=True)["party"]
    for _ in range(3):
        visit().call("start_search")
    assert poll([ann])[0]["status"] == "partner"
    code = ben.call("start_search", party=party.lower())["table"]
    assert {ann.id, ben.id} in sides(host, code)
    assert visit().outcome("start_search", party=party) == "missing"


def test_a_partner_who_stops_leaves_the_other_waiting(ann, ben):
    party = ann.call("start_search", with_partner=True)["party"]
    assert ben.call("start_search", party=party)["status"] == "searching"
    ben.call("stop_search")
    assert [search["status"] for search in poll([ann, ben])] == ["partner", "none"]


def test_bots_are_offered_only_after_a_wait(host, ann):
    ann.call("start_search")
    assert poll([ann], bots=True)[0]["status"] == "searching"
    host.advance(15)
    assert poll([ann])[0]["bots_offered"]
    assert ann.open(poll([ann], bots=True)[0]["table"]).game


def test_a_silent_page_is_not_seated(host, visit):
    asleep, *three = (visit() for _ in range(4))
    asleep.call("start_search")
    host.advance(9)
    assert {player.call("start_search")["status"] for player in three} == {"searching"}
    assert poll([asleep])[0]["status"] == "seated"


def test_a_distant_rating_is_matched_only_after_a_wait(host, visit):
    four = [visit() for _ in range(4)]
    give_results(four[0], ["won"] * 4, against=2000)
    assert {player.call("start_search")["status"] for player in four} == {"searching"}
    host.advance(60)
    assert poll(four)[-1]["status"] == "seated"


def test_the_closest_are_chosen_and_the_sides_are_even():
    own, *others = (Party((str(mu),), mu, 60) for mu in (1500, 900, 1450, 1600, 1700, 2100))
    seats = seat(gather(own, others, set(), bots=False))
    assert {name for name in seats if seats[name] in "NS"} == {"1700", "1450"}
    assert {name for name in seats if seats[name] in "EW"} == {"1600", "1500"}


def test_a_block_keeps_two_apart_both_ways_until_it_is_lifted(ann, ben, visit, listed):
    block(ben, ann)
    assert codes(ben) == []
    assert ben.open(listed).refusal("join", name="Ben", seat="W")["kind"] == "forbidden"
    four = [ann, ben, visit(), visit()]
    assert {player.call("start_search")["status"] for player in four} == {"searching"}
    (blocked,) = ben.call("list_blocked")
    assert ann.id not in str(blocked)
    ben.call("unblock_player", block_id=blocked["id"])
    assert poll([ann])[0]["status"] == "seated"


def test_a_block_follows_a_player_to_their_other_device(ann, ben, visit):
    block(ann, ben)
    other = visit()
    link(other, ben)
    code = ann.new_table(shared=True)
    assert other.open(code).refusal("join", name="Ben", seat="W")["kind"] == "forbidden"


def test_a_barred_player_meets_no_strangers_but_still_plays_with_friends(host, ann, ben, listed):
    host.run(host.app.store.write(sanctions.set_barred, ben.id, barred=True))
    assert ben.call("find_games") == {"status": "barred", "tables": []}
    assert ben.outcome("start_search") == "forbidden"
    assert ben.open(listed).refusal("join", name="Ben", seat="W")["kind"] == "forbidden"
    assert ben.join(ann.new_table(shared=True), "Ben", "W").table["me"]


def test_a_name_from_the_host_shows_everywhere_and_sticks(host, ann, ben, listed):
    host.run(host.app.store.write(sanctions.rename, ann.id, "Polite"))
    assert ben.call("find_games")["tables"][0]["people"] == ["Polite"]
    assert ann.outcome("change_profile", name="Rude") == "forbidden"
    assert ann.open(listed).refusal("join", name="Rude", seat="S")["kind"] == "forbidden"
    host.run(host.app.store.write(sanctions.free_name, ann.id))
    assert ann.outcome("change_profile", name="Ann") == "done"
