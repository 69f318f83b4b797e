from dataclasses import replace

import pytest

from spades.rules.actions import Choice
from spades.rules.game import Game
from spades.rules.house_rules import CLASSIC
from spades.rules.presets import PRESETS
from spades.rules.records import read_record
from tests.tabs import in_phase, my_turn, play_until

FACE_UP = replace(CLASSIC, blind_nil="never")
TEAM = replace(PRESETS["cookout"], first_hand_bids_itself=False)


def test_a_cookout_game_is_played_stored_and_exported(ann):
    tab = ann.play_alone(rules={"preset": "cookout", "hand_limit": 4})
    play_until([tab], choose=lambda you: "3+1" if "3+1" in you["legal"] else you["legal"][0])
    ann.host.restart()
    assert ann.open(tab.code).game == tab.game
    record = read_record(ann.call("export_table", code=tab.code)["text"])
    assert record.game == ann.host.stored_table(tab.code).match.game


def test_an_estimate_is_talk_until_the_partner_names_the_contract(ann):
    tab = ann.open(ann.prepared_table(TEAM, "talk"))
    assert tab.you["team_role"] == "estimate"
    tab.step(action="3+1")
    hand = tab.game["hand"]
    assert (hand["seats"][2]["said"], hand["seats"][2]["share"]) == ("3 and a possible", None)
    assert hand["sides"][0]["contract"] is None
    north, _, south, _ = tab.until(in_phase("play"))["game"]["hand"]["seats"]
    assert north["said"].startswith("We’ll go")
    assert north["share"] + south["share"] == tab.game["hand"]["sides"][0]["contract"]


def test_the_second_bidder_is_told_which_contracts_have_names(ann):
    game = Game.replay(TEAM, "talk", ["2+0", "2+0", 4, 4])
    while len(game.hands) < 2 or game.turn != "S":
        game = game.act(game.legal_actions[0])
    you = ann.open(ann.prepared_table(TEAM, "talk", game.actions, offer="never")).you
    assert you["team_role"] == "contract"
    assert [you["bids"][bid]["note"] for bid in (4, 5, 10)] == ["Board", None, "For 200"]


def test_a_hand_thrown_in_is_shown_to_all_and_scores_nothing(ann):
    games = (Game.new(TEAM, str(seed)) for seed in range(10_000))
    game = next(game for game in games if Choice.THROW_IN in game.legal_actions)
    tab = ann.open(ann.prepared_table(TEAM, game.seed))
    held = [card["card"] for card in tab.you["cards"]]
    tab.step(action="throw-in")
    thrown = tab.game["hand"]["thrown_in"]
    assert (thrown["seat"], [face["card"] for face in thrown["cards"]]) == ("S", held)
    assert [side["total"] for side in tab.game["sheet"][0]["sides"]] == [0, 0]
    tab.step("ready")
    assert (tab.game["hand"]["number"], tab.game["hand"]["thrown_in"]) == (2, None)


def test_a_side_sees_that_it_is_one_set_from_losing(ann):
    tab = ann.open(ann.prepared_table(replace(FACE_UP, two_sets=True), "sets", [13, 1, 13, 1]))
    play_until([tab], lambda table: table["game"]["hand"]["number"] == 2)
    assert tab.game["hand"]["sides"][0]["sets"] == 1


@pytest.mark.parametrize("size", [1, 3, 4])
def test_a_pass_has_as_many_cards_as_the_rules_say(ann, size):
    rules = replace(FACE_UP, card_pass="any-nil", pass_size=size)
    tab = ann.open(ann.prepared_table(rules, "pass", [0, 3, 3, 3]))
    for left in range(size, 0, -1):
        assert (tab.you["to_pass"], tab.game["hand"]["seats"][0]["cards"]) == (left, 13)
        tab.step(action=tab.you["legal"][0])
    assert tab.game["hand"]["seats"][0]["cards"] == 13 + size
    assert len(tab.until(in_phase("play"))["game"]["you"]["received"]) == size


def test_the_first_tricks_rule_is_said_once(ann):
    rules = replace(FACE_UP, first_trick="low-clubs")
    tab = ann.open(ann.prepared_table(rules, "clubs", [3, 3, 3, 3]))
    assert tab.until(my_turn)["game"]["you"]["duty"] == "Play your lowest club"
    tab.step(action=tab.you["legal"][0])
    assert tab.until(my_turn)["game"]["you"]["duty"] is None
