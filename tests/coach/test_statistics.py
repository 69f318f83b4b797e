from dataclasses import replace

import pytest

from spades import CLASSIC, PRESETS, Game, Seat
from spades.coach.statistics import Result, Share, Wins, add_up, tally_game
from tests.coach.positions import played_game
from tests.support import act, deal


def game_with_every_spade_at_south(bids):
    hand = act(deal(S="AKQJT98765432..."), bids)
    while hand.progress.turn:
        hand = hand.act(hand.view(hand.progress.turn).legal_actions[0])
    return Game(CLASSIC, "", (hand,))


def test_bids_sets_bags_and_nils_are_counted_for_the_right_side():
    game = game_with_every_spade_at_south("2 3 0 blind")
    south, north, west, east = (
        add_up([Result("casual", "Classic", None, False, tally_game(game, Seat(seat)))])
        for seat in "SNWE"
    )
    assert (south.bags, south.bag_penalties, west.bags) == (11, 1, 0)
    assert (south.times_set, south.opponents_set) == (Share(0, 1), Share(1, 1))
    assert (north.nils_made, east.blind_nils_made) == (Share(1, 1), Share(1, 1))
    assert south.nils_made == Share(0, 0)
    assert [miss.by for miss in south.bid_misses if miss.hands] == [3]
    assert [miss.by for miss in west.bid_misses if miss.hands] == [-3]
    assert (south.spades.mean, south.aces.mean, south.overall.games) == (13, 1, 0)


def test_wins_are_split_by_level_and_rules_with_helped_games_marked():
    totals = add_up(
        [
            Result("expert", "Classic", True, True, {}),
            Result("expert", "Whiz", False, False, {}),
            Result("casual", "Classic", True, False, {}),
        ]
    )
    assert totals.by_level == (Wins("casual", 1, 1, 0, 0), Wins("expert", 2, 1, 1, 1))
    assert totals.by_rules == (Wins("Classic", 2, 2, 1, 1), Wins("Whiz", 1, 0, 0, 0))


@pytest.mark.parametrize(
    ("name", "aces", "spades"),
    [("classic", 1, 3.25), ("kitchen-table", 1, 4), ("three-player", 4 / 3, 13 / 3), ("1v1", 0, 0)],
)
def test_what_chance_predicts_follows_the_deck_and_the_table(name, aces, spades):
    game = played_game(replace(PRESETS[name], hand_limit=1), "dealt")
    totals = add_up([Result("", "", None, False, tally_game(game, Seat.SOUTH))])
    assert totals.aces.expected_mean == pytest.approx(aces, abs=0.001)
    assert totals.spades.expected_mean == pytest.approx(spades, abs=0.001)
