import pytest

from spades import Seat, SpadesError, View, read_record
from spades.bots import CountingBot
from tests.app.belongings.support import backup, restore
from tests.tabs import my_turn, play_until

SHORT = {"hand_limit": 2}


class Mine:
    name = "Mine"

    def __init__(self, fails_in=None):
        self.views, self.actions, self.fails_in = [], [], fails_in

    async def choose(self, view, seed):
        self.views.append(view)
        if view.progress.number == self.fails_in:
            raise SpadesError("broke")
        self.actions.append(CountingBot().choose(view, seed))
        return self.actions[-1]


def problems_in_play(tab):
    """Play a game to its end, and return what the table complained of."""
    problems, receive = [], tab.receive

    def receive_past_problems():
        while (frame := receive())["type"] == "problem":
            problems.append(frame["message"])
        return frame

    tab.receive = receive_past_problems
    play_until([tab])
    return problems


def test_an_own_bot_makes_every_choice_of_its_seat_and_the_game_is_no_levels(host, ann):
    host.app.own_bots = {Seat.WEST: (bot := Mine())}
    tab = ann.play_alone(rules=SHORT)
    play_until([tab])
    assert tab.table["own_bots"] == {"W": "Mine"}
    assert {(type(view), view.seat) for view in bot.views} == {(View, Seat.WEST)}

    (line,) = ann.call("list_games")["games"]
    record = read_record(ann.call("export_game", game_id=line["id"])["text"])
    assert bot.actions == [
        action
        for hand in record.game.hands
        for step, action in enumerate(hand.actions)
        if hand.rewound(step).progress.turn is Seat.WEST
    ]
    assert (record.tags["West"], record.tags["Practice"]) == ("Mine", "yes")
    assert (line["kind"], line["opponents"]) == ("own-bots", "unknown")
    assert ann.call("get_home")["records"] == []
    assert ann.outcome("make_challenge", game_id=line["id"]) == "illegal"


def test_a_level_plays_the_rest_of_a_hand_in_which_the_bot_fails(host, ann):
    host.app.own_bots = {Seat.NORTH: (bot := Mine(fails_in=1))}
    tab = ann.play_alone(rules=SHORT)
    assert problems_in_play(tab) == ["Mine broke, so Beginner plays its seat for this hand"]
    assert [view.progress.number for view in bot.views[:3]] == [1, 2, 2]


@pytest.mark.parametrize("way", ["restart", "backup"])
def test_a_game_goes_on_where_its_bot_is_missing_or_another(host, ann, ben, way):
    host.app.own_bots = {Seat.NORTH: Mine(), Seat.EAST: Mine()}
    code = ann.new_table(rules={"hand_limit": 1})
    if way == "backup":
        host.app.is_personal = True
        restore(ben, backup(ann))
        ann, code = ben, ben.call("get_home")["tables"][0]["code"]
    host.restart()
    host.app.own_bots = {Seat.NORTH: (other := Mine())}
    other.name = "Other"
    tab = ann.open(code)
    assert set(problems_in_play(tab)) == {
        "Mine is not on this server, so Beginner plays its seat for this hand"
    }
    assert (tab.table["own_bots"], other.views) == ({"N": "Mine", "E": "Mine"}, [])


def test_no_other_table_gets_one_and_no_request_can_name_one(host, ann):
    host.app.own_bots = {Seat.NORTH: (bot := Mine())}
    tabs = [
        ann.play_alone(rules={"table": "three-player"}),
        ann.sit_down("pass_and_play", names={"S": "Ann", "W": "Ben"}),
        ann.open(ann.new_table(shared=True, name="Ann")),
    ]
    tabs[-1].step("start")
    play_until(tabs[-1:], lambda table: my_turn(table) and table["game"]["hand"]["phase"] == "play")
    assert [tab.table["own_bots"] for tab in tabs] == [{}] * 3
    assert bot.views == []
    assert ann.outcome("create_table", seat_levels={"N": "mybot.py:Mine"}) == "invalid"
