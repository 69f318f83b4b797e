"""Small things that the page shows, and cannot work out for itself."""

from dataclasses import replace

import pytest

from spades.app.tables.snapshots.hands import show_hand
from spades.rules.game import Game
from spades.rules.house_rules import CHOICES, CLASSIC


@pytest.mark.parametrize("failed_nil", CHOICES["failed_nil"])
def test_the_bags_and_sets_shown_are_those_that_are_scored(failed_nil):
    rules = replace(CLASSIC, blind_nil="never", failed_nil=failed_nil)
    game = Game.replay(rules, "bags", [0, 6, 1, 7])
    while game.hands[0].progress.score is None:
        game = game.act(game.legal_actions[0])
    hand = game.hands[0]
    assert hand.progress.taken["S"] > 0, "The nil must fail"
    shown = [(side.new_bags, side.is_set) for side in show_hand(hand.progress).sides]
    assert shown == [(side.new_bags, side.was_set) for side in hand.progress.score.sides]


@pytest.mark.parametrize("pasted", ["Code: {}", "table code {}.", "{}?fbclid=abc"])
def test_a_code_is_found_as_people_paste_it(ann, ben, pasted):
    code = ann.new_table(shared=True)
    assert ben.call("find_table", code=pasted.format(code)) == {"code": code}


def test_home_gives_the_rules_of_each_game_and_pad_in_full(ann):
    saved = ann.call("name_rules", name="Ours", rules={"board": 4})["rules"]["options"]
    ann.new_table(rules=saved)
    ann.call("add_pad", names=["Ann", "Ben", "Cy", "Di"], rules=saved, hands=[])
    home = ann.call("get_home")
    assert [entry["options"] for entry in home["tables"] + home["pads"]] == [saved, saved]
