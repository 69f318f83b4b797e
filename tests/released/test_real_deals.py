"""A record that gives its deals and no seed must open in every later release."""

import re
from pathlib import Path

from spades import Choice, Seat, read_record, write_record

TEXT = (Path(__file__).with_name("real-deals") / "cookout.txt").read_text(encoding="utf-8")
MID_GAME = (Path(__file__).with_name("real-deals") / "mid-game.txt").read_text(encoding="utf-8")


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


def test_a_record_may_start_in_mid_game_with_any_dealer():
    game = read_record(MID_GAME).game
    first, second = (hand.progress for hand in game.hands)
    assert (first.number, first.dealer, second.dealer) == (5, Seat.NORTH, Seat.EAST)
    assert (first.scores, first.bags) == ({"NS": 230, "EW": -40}, {"NS": 7, "EW": 2})
    assert game.scores == {"NS": 372, "EW": 51}
    assert write_record(game) == MID_GAME


def test_the_start_is_read_as_people_write_it():
    typed = MID_GAME.replace("NS 230, EW -40", "e-w: \N{MINUS SIGN}40; N/S +230")
    late_dealer = re.sub(r"(\[Dealer .*\n)(\[Deal .*\n)", r"\2\1", typed)
    assert read_record(late_dealer) == read_record(MID_GAME)
