"""Duplicate events."""

from hashlib import sha256

import pytest

from spades import PRESETS
from spades.app.club.events.duplicate import matchpoints
from spades.rules.game import Game
from spades.rules.house_rules import CLASSIC
from tests.app.club.support import DAY, new_event, play_board
from tests.tabs import modest_action, my_turn


@pytest.fixture
def event(ann, ben):
    ann.call("change_profile", name="Ann")
    ben.call("change_profile", name="Ben")
    return new_event(ann)


def sit(player, event, **choices):
    return player.sit_down("play_event", code=event, **choices)


def cards(tab):
    return [held["card"] for held in tab.catch_up()["game"]["you"]["cards"]]


def overbid(you):
    return 13 if 13 in you["legal"] else modest_action(you)


def test_a_side_is_scored_against_the_same_side_elsewhere():
    results = [{"NS": 70, "EW": 50}, {"NS": 70, "EW": -50}, {"NS": 20, "EW": 0}]
    assert matchpoints(results, "NS") == [0.25, 1, 0.25]
    assert matchpoints(results, "EW") == [0.75, 0, 0.75]


def test_every_table_holds_the_same_cards_and_each_board_stands_alone(ann, ben, event):
    tabs = sit(ann, event), sit(ben, event)
    first = cards(tabs[0])
    assert cards(tabs[1]) == first
    play_board(tabs[0])
    play_board(tabs[1], choose=overbid)
    for tab in tabs:
        tab.step("ready")
        assert (tab.game["number"], tab.you["seat"]) == (2, "W")
        assert {side["score"] for side in tab.game["hand"]["sides"]} == {0}
    assert cards(tabs[0]) == cards(tabs[1]) != first


def test_standings_rank_the_tables_with_the_bots(ann, ben, visit, event):
    for player, choose in ((ann, modest_action), (ben, overbid)):
        tab = sit(player, event)
        play_board(tab, choose=choose)
        play_board(tab, choose=choose)
    assert tab.refusal("ready", state=tab.table["state"])["kind"] == "illegal"
    shown = ben.call("get_event", code=event)
    assert (shown["status"], shown["tables"], shown["bots_done"]) == ("finished", 2, True)
    (standings,) = shown["standings"]
    placings = standings["placings"]
    assert sum(one["percent"] for one in placings) == 150
    assert (placings[-1]["people"], placings[-1]["you"]) == (["Ben"], True)
    board = ben.call("get_board", code=event, number=2)
    sides = (table["sides"][0] for table in board["tables"])
    (own,) = (side for side in sides if side["seats"][1]["name"] == "Ben")
    assert {"seat": "W", "name": "Ben", "bid": 13}.items() <= own["seats"][1].items()
    assert own["points"] == shown["results"][1]["points"] < 0
    assert ben.call("get_statistics") == visit().call("get_statistics")


def test_nobody_sees_a_board_ahead_of_their_turn(ann, ben, event):
    tab = sit(ann, event)
    play_board(tab)
    play_board(tab)
    games = [
        [table["game_id"] for table in ann.call("get_board", code=event, number=n)["tables"]]
        for n in (1, 2)
    ]

    def seen_by_ben():
        boards = [ben.outcome("get_board", code=event, number=n) == "done" for n in (1, 2)]
        for allowed, ids in zip(boards, games, strict=True):
            for game in ids:
                assert (ben.outcome("get_hand", game_id=game, number=1) == "done") is allowed
                assert (ben.outcome("export_game", game_id=game) == "done") is allowed
        return boards

    assert ben.outcome("find_table", code=tab.code) == "missing"
    assert seen_by_ben() == [False, False]
    bens = sit(ben, event)
    assert seen_by_ben() == [False, False]
    play_board(bens)
    assert seen_by_ben() == [True, False]
    assert ben.call("get_event", code=event)["standings"] == []
    assert ann.host.stored_table(bens.code).kind.seeds[1] not in str(bens.frames)


def test_the_close_opens_the_seed_and_the_results_and_ends_the_counting(host, ann, ben, event):
    tab = sit(ann, event)
    first = cards(tab)
    play_board(tab)
    sealed = ann.call("get_event", code=event)
    assert sealed["seed"] is None
    host.advance(DAY)
    play_board(tab)
    shown = ben.call("get_event", code=event)
    assert sha256(shown["seed"].encode()).hexdigest() == sealed["seed_hash"]
    board_seed = sha256(f"{shown['seed']}/board/1".encode()).hexdigest()
    assert set(first) == set(Game.new(CLASSIC, board_seed).hand.cards_of("S"))
    assert sorted(one["boards"] for one in shown["standings"][0]["placings"]) == [1, 2]
    game = ben.call("get_board", code=event, number=2)["tables"][0]["game_id"]
    assert ben.outcome("get_hand", game_id=game, number=1) == "done"
    assert ben.outcome("play_event", code=event) == "illegal"


def test_a_player_has_one_turn(ann, ben, event):
    lobby = sit(ben, event, shared=True)
    early = ann.join(lobby.code, "Ann", "N")
    tab = sit(ann, event)
    assert sit(ann, event).code == tab.code
    lobby.catch_up()
    assert "Ann" in lobby.refusal("start", state=lobby.table["state"])["message"]
    early.send("leave")
    assert early.refusal("join", name="Ann", seat="N")["kind"] == "illegal"
    ann.call("leave_table", code=tab.code)
    assert ann.outcome("play_event", code=event) == "illegal"
    assert ann.call("get_event", code=event)["status"] == "left"


def test_friends_play_together_unwatched(ann, ben, visit, event):
    host = sit(ann, event, shared=True)
    guest = ben.join(host.code, "Ben", "W")
    watcher = visit().join(host.code, "Cy", None)
    setup = {"rules": {}, "partner_level": "expert", "opponent_level": "expert"}
    assert host.refusal("configure", **setup, turn_seconds=None)["kind"] == "forbidden"
    host.step("start")
    assert watcher.next("problem")["kind"] == "forbidden"
    assert not any(snapshot["game"] for snapshot in watcher.snapshots)
    play_board(host, guest)
    play_board(host, guest)
    standings = ben.call("get_event", code=event)["standings"]
    assert [(one["side"], len(one["placings"])) for one in standings] == [("EW", 2), ("NS", 2)]


def test_deleting_a_board_from_history_keeps_the_table_and_the_result(ann, event):
    tab = sit(ann, event)
    play_board(tab)
    ann.call("delete_game", game_id=tab.table["coach"]["game_id"])
    play_board(tab)
    assert ann.call("get_event", code=event)["status"] == "finished"


def test_home_offers_the_next_board_until_the_last(ann, event):
    tab = sit(ann, event)
    play_board(tab)
    assert [table["code"] for table in ann.call("get_home")["tables"]] == [tab.code]
    play_board(tab)
    assert ann.call("get_home")["tables"] == []


def test_the_bot_table_is_finished_after_a_restart(host, ann, event):
    host.thinker.free.clear()
    ann.call("play_event", code=event)
    host.restart()
    assert not ann.call("get_event", code=event)["bots_done"]
    assert ann.call("get_event", code=event)["bots_done"]


@pytest.mark.parametrize("preset", ["cookout", "solo", "three-player", "1v1"])
def test_any_rules_make_an_event(ann, preset):
    event = new_event(ann, rules=PRESETS[preset].changes())
    tab = sit(ann, event)
    play_board(tab)
    play_board(tab)
    (standings,) = ann.call("get_event", code=event)["standings"]
    assert sum(one["percent"] for one in standings["placings"]) == 100
    assert len(ann.call("get_board", code=event, number=2)["tables"]) == 2


def test_an_event_must_fit_its_limits(host, start_host, ann, visit):
    now = host.clock.now()
    for faulty in ({"closes_at": now}, {"closes_at": now + 40 * DAY}, {"boards": 25}):
        asked = {"title": "Friday", "closes_at": now + DAY} | faulty
        assert ann.outcome("create_event", **asked) == "invalid"
    ben = visit(start_host(open_events=1))
    code = new_event(ben)
    assert ben.outcome("create_event", title="More", closes_at=now + DAY) == "limit"
    assert [event["code"] for event in ben.call("list_events")["events"]] == [code]


def test_a_shared_table_stops_after_its_last_board(host, ann, ben):
    code = ann.call("play_event", code=new_event(ann, boards=1), shared=True)["code"]
    tabs = ann.open(code), ben.join(code, "Ben", "W")
    tabs[0].catch_up()
    tabs[0].step("start")
    play_board(*tabs)
    last = tabs[0].catch_up()
    assert (last["status"], last["seconds_left"]) == ("finished", None)
    host.advance(120)
    assert tabs[0].catch_up()["state"] == last["state"]
    assert not [frame for frame in tabs[0].frames if frame["type"] == "problem"]


def test_a_table_stops_when_its_event_closes(host, ann):
    tab = ann.sit_down("play_event", code=new_event(ann))
    bid = tab.until(my_turn)["game"]["you"]["legal"][0]
    host.advance(DAY + 1)
    closed = tab.catch_up()
    assert (closed["status"], closed["paused"]) == ("finished", "Play has closed at this table")
    assert (tab.you["legal"], closed["game"]["hand"]["turn"]) == ([], None)
    assert "closed" in tab.refusal("act", state=closed["state"], action=bid)["message"]
    assert ann.call("get_home")["tables"] == []


def test_a_percentage_comes_with_the_points_that_made_it(ann, event):
    play_board(sit(ann, event), choose=overbid)
    (line,) = ann.call("get_event", code=event)["results"]
    bots, own = (table["sides"] for table in ann.call("get_board", code=event, number=1)["tables"])
    assert [line["points"], *line["rival_points"]] == [side["points"] for side in own]
    assert line["margin"] == own[0]["margin"] == own[0]["points"] - own[1]["points"]
    assert line["margin"] < bots[0]["margin"] and line["percent"] == 0


def test_an_event_remembers_a_table_that_has_not_started(ann, ben, event):
    code = ben.call("play_event", code=event, shared=True)["code"]
    shown = ben.call("get_event", code=event)
    assert (shown["status"], shown["table"]) == ("new", code)
    assert [one["code"] for one in ben.call("list_events")["events"]] == [event]
    assert ann.call("get_event", code=event)["table"] is None
    ben.call("leave_table", code=code)
    assert ben.call("get_event", code=event)["table"] is None


def test_a_deleted_player_who_played_no_board_leaves_the_standings(host, ann, ben, event):
    play_board(sit(ann, event))
    tab = sit(ben, event)
    ben.call("delete_player")
    assert tab.receive()["message"] == "You are no longer at this table"
    host.advance(DAY)
    shown = ann.call("get_event", code=event)
    assert shown["tables"] == 1
    assert sorted(one["people"] for one in shown["standings"][0]["placings"]) == [[], ["Ann"]]


def test_a_title_is_refused_as_a_title(ann):
    refusal = ann.refusal("create_event", title=" ", closes_at=ann.host.clock.now() + DAY)
    assert refusal["message"] == "A title needs 1 to 24 characters"


def test_no_countdown_runs_while_the_next_board_waits_for_someone_away(ann, ben):
    code = ann.call("play_event", code=new_event(ann, boards=3), shared=True)["code"]
    tabs = ann.open(code), ben.join(code, "Ben", "W")
    tabs[0].catch_up()
    tabs[0].step("start")
    play_board(*tabs)
    assert tabs[0].catch_up()["seconds_left"] > 0
    tabs[1].close()
    assert tabs[0].catch_up()["seconds_left"] is None
