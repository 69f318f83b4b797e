from dataclasses import replace

from spades import CLASSIC, Seat
from spades.arena.results import Tally
from tests.coach.test_statistics import game_with_every_spade_at_south


def north_and_south_after(bids, **options):
    progress = game_with_every_spade_at_south(bids, replace(CLASSIC, **options)).hand.progress
    tally = Tally()
    tally.add_hand(progress, progress.score.sides[0], [Seat.NORTH, Seat.SOUTH])
    return tally.stats()


def test_a_teams_contract_is_counted_once_in_the_mean_bid():
    assert north_and_south_after("9+1 1+0 12 2", team_bidding=True).mean_bid == 6


def test_a_hand_that_was_thrown_in_sets_no_contract_and_makes_no_nil():
    for bid in ("4", "nil"):
        assert north_and_south_after(f"{bid} throw-in", throw_in=True) == Tally().stats()
