"""Scoring. Every expected figure is worked out from the written rules, in the comment beside it."""

import pytest

from spades import Choice, IllegalActionError, Rules, Standing, score_hand
from spades.rules.reported_hands import check_bags, check_bids
from tests.support import cases

BLIND = Choice.BLIND


def by_seat(rules, values):
    return dict(zip(rules.seats, values, strict=False))


def scored(rules, bids, tricks, scores=None, bags=None, hands_played=1):
    zeros = (0,) * len(rules.sides)
    before = Standing(tuple(scores or zeros), tuple(bags or zeros), hands_played)
    return score_hand(rules, by_seat(rules, bids), by_seat(rules, tricks), before)


@pytest.mark.parametrize("case", cases("scoring"), ids=lambda case: case["why"])
def test_a_worked_classic_case_scores_as_written(case):
    bids = [{"blind": BLIND, "nil": 0}.get(bid, bid) for bid in case["bids"]]
    score = scored(Rules(target=case["target"]), bids, case["tricks"], case["scores"], case["bags"])
    assert {
        "scores": {side.side: side.total for side in score.sides},
        "bags": {side.side: side.bags for side in score.sides},
        "winner": score.winner,
    } == case["expect"]


@pytest.mark.parametrize(
    ("bags", "points", "carried"),
    [
        ("ten-carry", -46, 2),  # 50 + 4 - 100; 8 + 4 bags leave 2
        ("ten-reset", -46, 0),
        ("no-penalty", 54, 0),
        ("minus-one", 46, 0),  # 50 - 4
    ],
)
def test_four_bags_on_top_of_eight_follow_the_bag_rule(bags, points, carried):
    side = scored(Rules(bags=bags), [3, 2, 2, 2], [5, 2, 4, 2], bags=[8, 0]).sides[0]
    assert (side.total, side.bags) == (points, carried)


def test_five_bags_cost_fifty_and_one_hand_can_pay_twice():
    side = scored(Rules(bags="five-carry"), [1, 2, 1, 2], [5, 2, 4, 2], bags=[4, 0]).sides[0]
    assert (side.total, side.bags) == (20 + 7 - 100, 1)


@pytest.mark.parametrize(
    ("bid", "taken", "points"),
    [(0, 0, 40 + 50), (0, 1, 40 - 50 + 1), (BLIND, 0, 40 + 100), (BLIND, 1, 40 - 100 + 1)],
)
def test_a_nil_of_fifty_is_doubled_when_blind(bid, taken, points):
    assert scored(Rules(nil=50), [bid, 4, 4, 4], [taken, 4, 4, 5 - taken]).sides[0].total == points


@pytest.mark.parametrize(
    ("failed_nil", "points", "bags"),
    [("bags", -100 - 40 + 2, 2), ("partner", -100 + 40 + 1, 1), ("nothing", -100 - 40, 0)],
)
def test_a_failed_nils_two_tricks_beside_a_partner_one_short(failed_nil, points, bags):
    side = scored(Rules(failed_nil=failed_nil), [0, 4, 4, 4], [2, 4, 3, 4]).sides[0]
    assert (side.total, side.bags) == (points, bags)


@pytest.mark.parametrize(
    ("bids", "tricks", "points"),
    [
        ([5, 1, 5, 1], [6, 1, 5, 1], 201),
        ([6, 1, 5, 1], [5, 2, 5, 1], -200),
        ([5, 1, 4, 1], [6, 1, 4, 2], 91),
    ],
)
def test_ten_for_two_hundred_starts_at_a_contract_of_ten(bids, tricks, points):
    assert scored(Rules(ten_for_200=True), bids, tricks).sides[0].total == points


def test_a_first_hand_that_bids_itself_scores_ten_a_trick_and_no_bags():
    score = scored(Rules(first_hand_bids_itself=True), [], [5, 2, 3, 3], hands_played=0)
    assert score.standing == Standing((80, 50), (0, 0), 1)


@pytest.mark.parametrize(
    ("table", "bids", "tricks", "scores"),
    [
        ("solo", [3, 0, 4, 5], [5, 0, 3, 5], (32, 100, -40, 50)),
        ("three-player", [6, 5, 0], [8, 8, 1], (62, 53, -99)),
        ("two-player", [7, 7], [8, 5], (71, -70)),
    ],
)
def test_players_without_partners_score_alone(table, bids, tricks, scores):
    assert scored(Rules(table=table), bids, tricks).standing.scores == scores


@pytest.mark.parametrize(
    ("rules", "scores", "hands_played", "winner"),
    [
        (Rules(target=100), (100, 90), 2, "NS"),
        (Rules(target=2000), (1999, 0), 40, None),
        (Rules(floor=-200), (-200, -150), 3, "EW"),
        (Rules(floor=-200), (-199, 0), 3, None),
        (Rules(), (-900, 0), 99, None),
        (Rules(), (-900, 0), 100, "EW"),
        (Rules(hand_limit=4), (10, 0), 4, "NS"),
        (Rules(hand_limit=4), (10, 10), 4, None),
        (Rules(table="solo"), (510, 510, 0, 0), 9, None),
    ],
)
def test_the_target_the_floor_and_the_hand_limit_end_a_game(rules, scores, hands_played, winner):
    assert Standing(scores, (0,) * len(scores), hands_played).winner(rules) == winner


def test_tricks_that_do_not_add_up_are_refused():
    with pytest.raises(IllegalActionError, match="add up to 12, but a hand has 13"):
        scored(Rules(), [3, 3, 3, 3], [3, 3, 3, 3])


@pytest.mark.parametrize(
    ("rules", "bids", "message"),
    [
        (Rules(), [14, 1, 1, 1], "North: A bid is a number from 0 to 13"),
        (Rules(nil=0), [3, 0, 3, 3], "East: Nil is not allowed"),
        (Rules(bidding="whiz"), [BLIND, 3, 3, 3], "do not allow blind nil"),
        (Rules(blind_nil="behind"), [BLIND, 3, 3, 3], "100 or more behind"),
        (Rules(board=4), [1, 3, 2, 3], "North: The board is 4, so you must bid at least 2"),
        (Rules(board=4), [BLIND, 3, 2, 3], "The board is 4"),
        (Rules(bidding="suicide"), [4, 0, 4, 4], "one partner bids nil"),
        (Rules(bidding="suicide"), [0, 0, 0, 4], "4 or more"),
    ],
)
def test_bids_on_paper_are_checked_without_cards(rules, bids, message):
    with pytest.raises(IllegalActionError, match=message):
        check_bids(rules, by_seat(rules, bids))


def test_a_side_cannot_carry_as_many_bags_as_the_penalty():
    with pytest.raises(IllegalActionError, match="EW cannot carry 5 bags"):
        check_bags(Rules(bags="five-carry"), Standing((0, 0), (4, 5)))
