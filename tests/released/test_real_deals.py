"""A record that gives its deals and no seed must open in every later release."""

import re
from pathlib import Path

from spades import Choice, read_record

TEXT = (Path(__file__).with_name("real-deals") / "cookout.txt").read_text(encoding="utf-8")


def test_a_cookout_game_of_real_deals_replays_to_its_end():
    game = read_record(TEXT).game
    assert (game.scores, game.winner, game.is_checkable) == ({"NS": 234, "EW": 164}, "NS", False)
    assert {Choice.BLIND_BID, Choice.THROW_IN} <= set(game.actions)


def test_the_tricks_may_be_numbered():
    assert read_record(TEXT.replace("Trick:", "Trick 12 :")) == read_record(TEXT)


def test_a_deal_may_name_only_its_first_seat_as_in_pbn():
    unnamed = re.sub(r" [ESW]:", " ", TEXT)
    assert unnamed != TEXT
    assert read_record(unnamed) == read_record(TEXT)
