"""The end of a game, and of a hand that is lost. The cases are model-labelled, by rule."""

from dataclasses import replace

import pytest

from spades import CLASSIC, NIL, Card, Choice, Rules, Standing, preset
from spades.bots import Level, make_bot
from spades.bots.arithmetic import expected_bid, numbers_to_say
from spades.bots.protocol_reading import read_request
from spades.bots.shedding import sheds_winners
from spades.coach.analysis import analyse
from spades.coach.hints import hint
from spades.core import Position, load_network
from tests.support import cases, view_of

ENDINGS = cases("endings")
NETWORK_LEVELS = (Level.ADVANCED, Level.EXPERT)
FOUR_TRICKS = "AK2.AK9.J9632.QJ"
FIRST_TO_BID, THIRD_TO_BID, LAST_TO_BID = 8, 6, 9
"""The hands played, which place South in the bidding."""


@pytest.mark.parametrize("level", NETWORK_LEVELS)
@pytest.mark.parametrize("case", ENDINGS, ids=lambda case: case["kind"])
def test_an_ending_is_played_as_the_books_do(case, level):
    view, seed = read_request(case["request"])
    assert {make_bot(level).choose(view, one) for one in (seed, 1)} <= set(case["accept"])


@pytest.mark.parametrize("case", ENDINGS, ids=lambda case: case["kind"])
def test_the_coach_advises_the_same(case):
    view, _ = read_request(case["request"])
    assert hint(view).action in case["accept"]


@pytest.mark.parametrize(("score", "is_enough"), [(460, True), (430, False)])
def test_the_coach_says_when_a_low_bid_is_enough(score, is_enough):
    view = view_of(FOUR_TRICKS, "3 2 3", standing=Standing((score, 350), (0, 0), LAST_TO_BID))
    assert ("enough to win the game" in hint(view).reason) == is_enough


@pytest.mark.parametrize("level", NETWORK_LEVELS)
@pytest.mark.parametrize(
    ("rules", "bids", "scores", "least"),
    [
        (CLASSIC, "3 2 3", (460, 350), 2),
        (Rules(target=300, bags="no-penalty"), "3 2 3", (260, 150), 2),
        (Rules(hand_limit=10), "3 2 3", (200, 100), 1),
        (Rules(board=4), "2 2 3", (490, 300), 2),
        (Rules(team_bidding=True), "3+0 2+0 6", (460, 350), 4),
        (Rules(table="solo", bags="no-penalty"), "3 2 3", (300, 300, 480, 300), 2),
    ],
)
def test_the_last_bidder_bids_no_more_than_wins(level, rules, bids, scores, least):
    standing = Standing(scores, (0,) * len(scores), LAST_TO_BID)
    assert make_bot(level).choose(view_of(FOUR_TRICKS, bids, rules, standing), 0) == least


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_a_first_bidder_who_needs_almost_nothing_bids_little(level):
    view = view_of(FOUR_TRICKS, standing=Standing((480, 200), (0, 0), FIRST_TO_BID))
    assert make_bot(level).choose(view, 0) <= 2


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_a_low_bid_is_not_made_where_its_bags_would_cost_the_game(level):
    view = view_of(FOUR_TRICKS, "2 3 2", standing=Standing((468, 380), (8, 0), LAST_TO_BID))
    assert make_bot(level).choose(view, 0) >= 4


@pytest.mark.parametrize(("rivals", "expected"), [(400, 2), (439, 3), (450, 4)])
def test_a_bid_clinches_only_what_the_rivals_cannot_reach_with_bags(rivals, expected):
    view = view_of(FOUR_TRICKS, "3 2 3", standing=Standing((460, rivals), (0, 0), LAST_TO_BID))
    assert expected_bid(view, 4, numbers_to_say(view)) == expected


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_no_nil_is_risked_when_one_trick_more_wins(level):
    standing = Standing((460, 300), (0, 0), LAST_TO_BID)
    assert make_bot(level).choose(view_of("J42.Q763.852.J96", "2 6 2", standing=standing), 0) != NIL


@pytest.mark.parametrize(
    ("options", "scores", "bags", "sheds"),
    [
        ({}, (395, 294), (5, 4), True),
        ({"bags": "five-carry"}, (395, 294), (1, 1), True),
        ({"bags": "minus-ten"}, (395, 294), (0, 0), True),
        ({"bags": "no-penalty"}, (395, 294), (0, 0), False),
        ({"bags": "ignored"}, (395, 294), (0, 0), False),
        ({"bags": "no-penalty", "set_score": "minus-short"}, (395, 294), (0, 0), False),
        ({}, (395, 438), (5, 0), False),  # Two bags would be the points that win them the game.
    ],
)
def test_winners_are_shed_only_where_the_tricks_hurt_the_rivals(options, scores, bags, sheds):
    view, _ = read_request(ENDINGS[-1]["request"])
    standing = replace(view.progress.standing, scores=scores, bags=bags)
    progress = replace(view.progress, rules=Rules(**options), standing=standing)
    view = replace(view, progress=progress)
    assert sheds_winners(load_network(), view) == sheds
    assert not sheds or make_bot(Level.ADVANCED).choose(view, 0) in (Card.SK, Card.SQ)


def published_problem(rules):
    standing = Standing((472, 395), (2, 5), THIRD_TO_BID)
    return view_of("AKT42.95.A743.J7", "3 3", rules, standing)


def test_a_bid_of_three_is_right_where_the_last_bidder_may_not_go_blind():
    options = {one.action: one for one in analyse(published_problem(preset("tournament"))).options}
    assert options[3].verdict in ("best", "close")
    assert options[7].verdict == "blunder"


def test_where_they_may_a_blind_nil_is_their_best_answer_to_it():
    """A plain nil then falls short, so looking leaves them little but the hope of a set."""
    view = published_problem(CLASSIC)
    west = replace(view, seat=view.progress.order[3], cards=(), progress=view.progress.after_bid(3))
    position = Position(load_network(), west)
    deals = position.sample(200, 0)
    blind, look = (
        sum(position.roll_out(one, deals).chances) for one in (Choice.BLIND, Choice.LOOK)
    )
    assert blind > 1.5 * look
