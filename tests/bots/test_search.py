"""How search weighs its rollouts, and where it spends them."""

from functools import cache

import pytest

from spades import Game, Phase, Standing
from spades.bots import Level, make_bot
from spades.bots.budget import EXPERT_DEALS, is_much_at_stake
from spades.bots.levels import may_search
from spades.bots.search import Candidate, contenders
from tests.support import view_of

PRIOR_ERROR, LEAST_GAIN, RARE_SWING = 0.02, 0.002, 0.01


def kept(gain, *, swing=0.1, **rivals):
    results = [0.5 + gain + swing * sign for sign in (1, -1) * 32]
    candidates = [
        Candidate("usual", results=[0.5] * 64),
        Candidate("rival", results=results, **rivals),
    ]
    return [
        candidate.action
        for candidate in contenders(candidates, PRIOR_ERROR, LEAST_GAIN, RARE_SWING)
    ]


def test_a_clear_gain_overrules_the_network_and_ends_the_search():
    assert kept(0.1, prior=-0.02) == ["rival"]


def test_a_close_rival_gets_more_deals():
    assert kept(-0.001) == ["usual", "rival"]


def test_between_equal_results_the_network_decides():
    assert kept(0, swing=0, prior=-0.01) == ["usual"]


def test_an_unexpected_card_must_gain_more_than_the_noise():
    assert kept(0.01)[0] == "rival"
    assert kept(0.01, margin=0.01)[0] == "usual"
    assert kept(0.05, margin=0.01)[0] == "rival"


def test_a_wild_rival_does_not_hide_a_steady_gain():
    candidates = [
        Candidate("usual", results=[0.5] * 64),
        Candidate("steady", margin=0.001, results=[0.508] * 64),
        Candidate("wild", margin=0.001, results=[0.9, 0.0] * 32),
    ]
    assert contenders(candidates, PRIOR_ERROR, LEAST_GAIN, RARE_SWING)[0].action == "steady"


@cache
def card_choices():
    game, bot, views = Game.new(seed="budget"), make_bot(Level.ADVANCED), []
    while len(game.hands) == 1:
        view = game.view(game.turn)
        views += [view] if view.phase is Phase.PLAY else []
        game = game.act(bot.choose(view, 0))
    return views


@pytest.mark.parametrize(("deals", "first"), [(EXPERT_DEALS, 9), (384, 8), (96, 7), (16, 6)])
def test_a_smaller_budget_drops_the_earliest_tricks(deals, first):
    bot = make_bot(Level.EXPERT, deals=deals)
    searched = [view for view in card_choices() if bot.think(view, 0).results]
    assert searched[0].progress.tricks_left == first


def test_a_card_that_is_not_searched_waits_for_no_turn():
    waiting = {
        view.progress.tricks_left for view in card_choices() if may_search(Level.EXPERT, view)
    }
    assert waiting == set(range(1, 10))


@pytest.mark.parametrize(
    ("bids", "scores", "is_much"),
    [
        ("3 2 3 2", (0, 0), False),
        ("3 3 3 3", (0, 0), True),
        ("3 nil 3 2", (0, 0), True),
        ("3 2 3 2", (0, 450), True),
    ],
)
def test_a_nil_a_close_contract_or_an_ending_raises_the_stakes(bids, scores, is_much):
    view = view_of("A94.K8.A73.QT652", bids, standing=Standing(scores, (0, 0), 4))
    assert is_much_at_stake(view) == is_much


@pytest.mark.parametrize(
    ("score", "bags", "searches"), [(449, 9, True), (445, 5, False), (429, 9, False)]
)
def test_the_first_trick_is_searched_where_bags_could_lose_a_won_game(score, bags, searches):
    view = view_of("A94.K8.A73.QT652", "3 3 3 3", standing=Standing((score, 400), (bags, 0), 4))
    assert may_search(Level.EXPERT, view) == searches
