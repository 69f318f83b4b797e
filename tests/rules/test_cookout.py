"""The cookout game: team bidding, blind bids, Bostons, two sets, throw-ins and first tricks."""

from dataclasses import replace

import pytest

from spades import (
    Card,
    Choice,
    Ending,
    Estimate,
    IllegalActionError,
    Phase,
    Rules,
    RulesError,
    Seat,
    Standing,
    Suit,
    parse_action,
    parse_rules,
    preset,
    score_hand,
)
from spades.rules.wording import bid_words, title_of
from tests.support import act, deal

COOKOUT = preset("cookout")
N, E, S, W = Seat
LEVEL = Standing((0, 0), (0, 0), 4)
BEHIND = Standing((0, 100), (0, 0), 4)
"""South bids first in hand 5, as in hand 1."""


def scored(rules, bids, north_south_take, before=LEVEL):
    progress = act(deal(rules, standing=before), bids).progress
    tricks = {N: north_south_take, S: 0, E: 13 - north_south_take, W: 0}
    return score_hand(rules, progress.bids, tricks, before)


@pytest.mark.parametrize(
    ("bids", "taken", "points", "winner"),
    [
        ("3+1 2+0 7 4", 8, 71, None),
        ("4+2 2+0 10 4", 9, -200, None),
        ("blind-bid 2+0 4", 7, 121, None),
        ("blind-bid 2+0 4", 5, -60, None),
        ("4+0 2+0 8 4", 13, 85, "NS"),
    ],
)
def test_the_worked_scores(bids, taken, points, winner):
    score = scored(COOKOUT, bids, taken, BEHIND)
    assert (score.sides[0].points, score.winner) == (points, winner)


@pytest.mark.parametrize(
    ("bids", "contract", "shares"),
    [
        ("3+1 2 7 4", 7, (3, 4)),
        ("5+0 2 4 4", 4, (4, 0)),
        ("3+2 2 nil 4", 3, (3, 0)),
        ("nil 2 5 4", 5, (0, 5)),
    ],
)
def test_the_partner_names_the_contract_unless_one_of_them_is_nil(bids, contract, shares):
    progress = act(deal(Rules(team_bidding=True)), bids).progress
    assert progress.contract("NS") == contract
    assert (progress.shares[S], progress.shares[N]) == shares


def test_no_sure_tricks_is_not_a_nil_and_the_board_binds_only_the_partner():
    hand = act(deal(COOKOUT, standing=LEVEL), "0+0 3")
    assert hand.progress.bids == {S: Estimate(0, 0), W: Estimate(3, 0)}
    assert hand.progress.live_nils == ()
    assert [bid for bid in hand.view(N).legal_actions if type(bid) is int] == list(range(4, 14))
    with pytest.raises(IllegalActionError, match="board is 4, so you must bid at least 4"):
        act(hand, "4 1")


def test_in_suicide_the_first_number_must_reach_the_board_by_itself():
    assert deal(Rules(bidding="suicide", board=6)).view(S).legal_actions == (0, *range(6, 14))


@pytest.mark.parametrize("text", ["3+1", " 3 + 1", "3 and a possible", "3 AND 1 possible"])
def test_an_estimate_is_read_as_people_say_it(text):
    assert parse_action(text) == Estimate(3, 1)
    assert bid_words(COOKOUT, parse_action(text)) == "3 and a possible"


def test_a_blind_bid_keeps_both_hands_down_and_passes_over_the_partner():
    hand = deal(COOKOUT, standing=BEHIND)
    assert [len(hand.view(seat).cards) for seat in Seat] == [0, 13, 0, 13]
    assert hand.view(S).legal_actions == (Choice.LOOK, Choice.BLIND_BID)
    called = act(hand, "blind-bid 3+0")
    assert (called.progress.turn, called.progress.contract("NS")) == (E, 6)
    assert called.progress.stakes("NS") == (120, 60)
    declined = act(hand, "look")
    assert len(declined.view(N).cards) == 13
    assert Choice.BLIND_BID not in act(declined, "3 3").view(N).legal_actions


def test_a_side_that_is_99_behind_has_no_blind_bid():
    assert deal(COOKOUT, standing=Standing((1, 100), (0, 0), 4)).progress.phase is Phase.BID


def test_a_boston_counts_whatever_was_bid_and_in_a_hand_that_bids_itself():
    assert scored(Rules(boston="bonus"), "2 3 2 3", 13).sides[0].points == 249
    assert scored(Rules(), "2 3 2 3", 13).sides[0].points == 49
    first = score_hand(COOKOUT, {}, {N: 0, S: 0, E: 6, W: 7})
    assert (first.winner, first.standing.ending(COOKOUT)) == ("EW", Ending.BOSTON)


@pytest.mark.parametrize(
    ("scores", "sets", "bids", "winner", "after"),
    [
        ((300, 0), (), "4 2 4 2", None, (1, 0)),
        ((300, 0), (1, 0), "4 2 4 2", "EW", (2, 0)),
        ((300, 0), (1, 0), "2 2 2 2", None, ()),
        ((300, 0), (1, 1), "4 4 4 4", "NS", (2, 2)),
        ((0, 0), (1, 1), "4 4 4 4", None, (2, 2)),
    ],
)
def test_two_sets_running_lose_the_game(scores, sets, bids, winner, after):
    rules = Rules(two_sets=True)
    score = scored(rules, bids, 6, Standing(scores, (0, 0), 4, sets))
    assert (score.winner, score.standing.sets) == (winner, after)
    assert score.standing.ending(rules) == (Ending.TWO_SETS if winner else None)


@pytest.mark.parametrize(
    ("scores", "hands", "ending"),
    [
        ((500, 0), 3, Ending.TARGET),
        ((0, -200), 3, Ending.FLOOR),
        ((10, 0), 8, Ending.HAND_LIMIT),
        ((500, 500), 8, None),
    ],
)
def test_a_standing_says_why_the_game_ended(scores, hands, ending):
    assert Standing(scores, (0, 0), hands).ending(Rules(floor=-200, hand_limit=8)) == ending


def test_a_hand_with_no_trump_is_shown_and_thrown_in_and_nothing_changes():
    rules, before = Rules(throw_in=True, two_sets=True), Standing((50, 20), (3, 4), 4, (1, 0))
    hand = act(deal(rules, standing=before, S=".AKQJ.AKQJ.AKQJT"), "throw-in")
    assert hand.view(E).progress.shown == hand.cards_of(S)
    assert hand.progress.score.standing == replace(before, hands_played=5)


def test_a_joker_is_a_trump_that_stops_a_throw_in():
    with pytest.raises(IllegalActionError, match="no trumps"):
        act(deal(COOKOUT, standing=LEVEL, S="L.AKQJ.AKQJ.AKQJ"), "throw-in")


@pytest.mark.parametrize(("deck", "club"), [("standard", Card.C2), ("jokers", Card.C3)])
def test_the_holder_of_the_lowest_club_leads_it(deck, club):
    rules = Rules(first_trick="low-club-leads", deck=deck)
    hand = act(deal(rules, E=f"...A{club[1]}"), "3 3 3 3")
    assert (hand.progress.turn, hand.view(E).legal_actions) == (E, (club,))


def test_the_highest_of_the_lowest_clubs_wins_even_if_the_leader_has_none():
    cards = {"S": "AKQJ.AKQJ.AKQJT.", "W": "5432.5432.98.AT9", "E": "T9876.T9876..KQJ"}
    hand = act(deal(Rules(first_trick="low-clubs"), **cards), "3 3 3 3")
    assert hand.view(S).refusal("SA") == "You cannot trump the first trick"
    hand = act(hand, "HA")
    assert hand.view(W).legal_actions == (Card.C9,)
    progress = act(hand, "C9 C2 CJ").progress
    assert progress.tricks[0].winner is E
    assert progress.voids == {S: {Suit.CLUBS}, W: set(), N: set(), E: set()}


@pytest.mark.parametrize(
    ("bags", "points", "left"), [("seven-carry", -57, 1), ("minus-ten", 10, 0)]
)
def test_other_families_bags(bags, points, left):
    side = scored(Rules(bags=bags), "2 2 2 2", 7, Standing((0, 0), (5, 0), 4)).sides[0]
    assert (side.points, side.bags) == (points, left)


@pytest.mark.parametrize("size", [1, 4])
def test_a_pass_has_the_size_that_the_rules_give(size):
    hand = act(deal(Rules(card_pass="any-nil", pass_size=size)), "nil 3 3 3")
    while hand.progress.phase is Phase.PASS:
        hand = hand.act(hand.view(hand.progress.turn).legal_actions[0])
    assert [len(hand.view(seat).received) for seat in Seat] == [size, 0, size, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("whiz; team bidding = on", "team_bidding: in Whiz each player"),
        ("suicide; blind bid = six", "blind_bid: in Suicide each player"),
        ("solo; team bidding = on", "needs a table with partners"),
        ("solo; blind bid = seven", "needs a table with partners"),
        ("1v1; first trick = low clubs", "first_trick: two players"),
        ("board = 7", "from 0 to 6"),
        ("hand limit =", "hand_limit: it cannot be left empty"),
    ],
)
def test_options_that_cannot_be_played_are_refused_with_the_reason(text, message):
    with pytest.raises(RulesError, match=message):
        parse_rules(text)


def test_the_cookout_keeps_its_name_to_any_target():
    assert title_of(COOKOUT) == title_of(replace(COOKOUT, target=500)) == "Cookout"
