"""The house rules of tournament sheets, each with a worked hand."""

import pytest

from spades import Card, Choice, Ending, Rules, Standing, parse_rules, score_hand
from spades.bots import make_bot
from spades.bots.counting import CountingBot
from spades.rules.game import Game
from spades.rules.scoring import Adjustment, by_seat
from tests.support import deal


def scored(rules, ours, taken, before=None, theirs=1, adjustments=()):
    hand = by_seat(rules, {"NS": ours, "EW": theirs}, {"NS": taken, "EW": 13 - taken})
    return score_hand(rules, *hand, before, adjustments)


@pytest.mark.parametrize(
    ("rules", "contract", "taken", "points"),
    [
        ("bags = ignored", 5, 8, 50),
        ("set_score = zero", 7, 5, 0),
        ("set_score = minus-short", 7, 5, -20),
        ("ten_for_200 = on; ten_stake = 120", 10, 12, 122),
        ("ten_for_200 = on; ten_stake = 120", 10, 9, -120),
        ("ten_for_200 = on; set_score = minus-short", 10, 7, -30),
        ("ten_stake = 120", 10, 10, 100),
        ("ten_for_200 = on; ten_stake = 300; thirteen_for_200 = on", 13, 13, 200),
        ("thirteen_for_200 = on", 13, 12, -200),
        ("thirteen_for_200 = on", 12, 12, 120),
        ("blind_bid = 6; set_score = zero", Choice.BLIND_BID, 5, 0),
    ],
)
def test_a_contract_scores_as_the_sheet_says(rules, contract, taken, points):
    assert scored(parse_rules(rules), contract, taken).sides[0].points == points


def test_ignored_bags_are_not_counted():
    side = scored(Rules(bags="ignored"), 1, 12).sides[0]
    assert (side.new_bags, side.bags, [line.kind for line in side.lines]) == (0, 0, ["contract"])


def test_sets_add_up_to_the_limit_across_hands_that_are_made():
    rules = Rules(set_limit=3, two_sets=True, set_score="zero")
    standing = Standing.opening(rules)
    for taken in (5, 9, 5, 9, 5):
        assert standing.winner(rules) is None
        standing = scored(rules, 9, taken, standing).standing
    assert standing.scores[0] > standing.scores[1]
    assert (standing.winner(rules), standing.ending(rules)) == ("EW", Ending.SET_LIMIT)


def test_the_higher_score_wins_when_both_reach_the_limit_and_a_tie_plays_on():
    rules = Rules(set_limit=2)
    before = Standing((0, 0), (0, 0), 1, total_sets=(1, 1))
    assert scored(rules, 8, 6, before, theirs=9).winner == "NS"
    assert scored(rules, 8, 6, before, theirs=8).winner is None


@pytest.mark.parametrize(("behind", "is_open"), [(190, False), (200, True)])
def test_blind_calls_wait_until_a_side_is_far_enough_behind(behind, is_open):
    rules = Rules(blind_nil="behind", blind_bid=6, blind_behind=200)
    hand = deal(rules, standing=Standing((0, behind), (0, 0)))
    legal = hand.view(hand.progress.turn).legal_actions
    assert (Choice.BLIND in legal, Choice.BLIND_BID in legal) == (is_open, is_open)


def test_the_deuces_can_rank_either_way():
    assert Rules(deck="joker-joker-spade-deuce").pack.beats(Card.S2, Card.D2)
    assert Rules(deck="joker-joker-deuce-deuce").pack.beats(Card.D2, Card.S2)


def test_a_side_that_is_set_outright_loses_its_bid_and_takes_no_bags():
    score = scored(Rules(set_limit=2), 5, 8, adjustments=[Adjustment("NS", is_set=True)])
    assert (score.standing.scores, score.standing.total_sets) == ((-50, 14), (1, 0))


@pytest.mark.parametrize("bot", [CountingBot(), make_bot("advanced")], ids=["counting", "advanced"])
def test_bots_bid_higher_when_a_set_costs_nothing(bot):
    def bids(rules):
        games = (Game.new(rules, str(seed)) for seed in range(16))
        return sum(bot.choose(game.view(game.turn), 1) for game in games)

    assert bids(Rules(nil=0, set_score="zero")) > bids(Rules(nil=0)) + 2
