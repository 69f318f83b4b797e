"""A record that gives its deals and no seed must open in every later release."""

from pathlib import Path

from spades import Choice, read_record


def test_a_cookout_game_of_real_deals_replays_to_its_end():
    text = (Path(__file__).with_name("real-deals") / "cookout.txt").read_text(encoding="utf-8")
    game = read_record(text).game
    assert (game.scores, game.winner, game.is_checkable) == ({"NS": 234, "EW": 164}, "NS", False)
    assert {Choice.BLIND_BID, Choice.THROW_IN} <= set(game.actions)
