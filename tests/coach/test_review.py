"""Hints and reviews. No test here depends on which action the network prefers."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from spades import CLASSIC, PRESETS, Card, IllegalActionError, Phase, Seat, Standing
from spades.bots import bots_version
from spades.coach.evaluation import Evaluation
from spades.coach.findings import sum_up
from spades.coach.hints import bid_help, hint
from spades.coach.luck import chances_at, luck_of
from spades.coach.played_hands import choices_of
from spades.coach.review import explain, review_choice, review_hand, review_in_slices
from spades.coach.slices import finish
from spades.core import Position
from tests.coach.positions import played_hand, played_states, with_unseen_cards_moved
from tests.support import act, deal, view_of


def late_view(seed):
    """South's view and card at the last trick in which it has cards of different effect."""
    choices = list(choices_of(played_hand(seed), Seat.SOUTH))[::-1]
    return next((view, card) for _, view, card in choices if Evaluation(view).rivals)


def judged(view, action, step=0):
    return review_choice(Evaluation(view, also=[action]), action, step)


@pytest.mark.parametrize("actions", [3, 25, 44])
def test_hints_and_verdicts_do_not_change_when_unseen_cards_are_rearranged(actions):
    hand = played_hand(1).rewound(actions)
    seat = hand.progress.turn
    moved = with_unseen_cards_moved(hand, seat, Random(0))
    assert moved.holdings != hand.holdings
    views = [one.view(seat) for one in (hand, moved)]
    action = views[0].legal_actions[-1]
    assert hint(views[0]) == hint(views[1])
    assert judged(views[0], action, 0) == judged(views[1], action, 0)


def test_a_bid_has_one_verdict_whatever_the_others_held_and_however_the_hand_went():
    cards = "A94.K8.A73.QT652"
    hands = [act(deal(S=cards, **other), "3") for other in ({"W": "KQJT8765..."}, {"N": "KQJ..."})]
    views = [next(choices_of(hand, Seat.SOUTH))[1] for hand in hands]
    assert hands[0].holdings != hands[1].holdings
    assert judged(views[0], 3, 1) == judged(views[1], 3, 1)


def test_following_a_hint_costs_nothing():
    view, _ = late_view(2)
    choice = judged(view, hint(view).action, 0)
    assert (choice.verdict, choice.loss, choice.best) == ("best", 0, choice.action)


def test_cards_that_touch_are_equally_good():
    view = view_of("AKQJT98765432...", "13 1 1 1")
    answer = hint(view)
    assert answer.estimates == ()
    assert judged(view, Card.SA).verdict == "best"


def test_nil_with_the_top_spades_is_a_blunder():
    view = view_of("AKQJ.432.432.432")
    choice = judged(view, 0, 1)
    assert choice.verdict == "blunder"
    assert choice.loss > choice.noise
    assert (choice.points > 50, choice.habit) == (True, "risky-nils")
    assert choice.reason.startswith("Nil fails on every deal")
    assert explain(view, 0, 1).reason.startswith("That was a mistake. Nil fails")


def test_a_review_judges_each_real_choice_and_reports_its_progress():
    hand, progress = played_hand(3), []
    review = finish(review_in_slices(hand, Seat.WEST), progress.append)
    assert progress == sorted(progress)
    assert progress[-1] == 1
    assert review.bots == bots_version()
    for choice in review.prices:
        legal = hand.rewound(choice.step).view(Seat.WEST).legal_actions
        assert len(legal) > 1
        assert choice.action == hand.actions[choice.step]
        assert choice.best in legal
        assert (choice.verdict in ("best", "close")) == (choice.loss <= choice.noise)
    worst = replace(review.prices[0], verdict="blunder", loss=0.9)
    summary = sum_up(Seat.WEST, [review, replace(review, number=2, prices=(worst,))])
    assert summary.key_moments[0] == worst
    assert summary.choices == len(review.prices) + 1
    assert all(choice.verdict in ("mistake", "blunder") for choice in summary.key_moments)


def test_a_slice_of_a_review_plays_out_one_piece_at_most(monkeypatch):
    roll_out, batches = Position.roll_out, [0]

    def counted(*arguments):
        batches[-1] += 1
        return roll_out(*arguments)

    hand = played_hand(3)
    monkeypatch.setattr(Position, "roll_out", counted)
    finish(review_in_slices(hand, Seat.WEST), lambda _: batches.append(0))
    assert max(batches) == 1


def test_a_hand_under_way_cannot_be_reviewed():
    with pytest.raises(IllegalActionError, match="once it is over"):
        review_hand(played_hand(3).rewound(20), Seat.SOUTH)


@pytest.mark.parametrize("name", ["kitchen-table", "solo", "three-player", "1v1"])
def test_luck_and_choices_add_up_to_the_swing_at_every_table(name):
    hand = played_hand(4, PRESETS[name])
    luck = luck_of(hand, hand.progress.score.standing)
    assert [side.side for side in luck] == list(PRESETS[name].sides)
    assert sum(side.cards for side in luck) == pytest.approx(0, abs=0.001)
    for side in luck:
        assert side.before + side.cards + side.choices == pytest.approx(side.after, abs=0.001)


@pytest.mark.parametrize("hands_played", [0, 1])
@pytest.mark.parametrize("seat", ["S", "W"])
def test_the_side_that_is_dealt_the_top_cards_is_the_lucky_one(seat, hands_played):
    standing = Standing((0, 0), (0, 0), hands_played)
    hand = deal(
        replace(CLASSIC, nil=0, bags="no-penalty"), standing=standing, **{seat: "AKQJT98.AK.AK.AK"}
    )
    lucky = max(luck_of(hand, standing), key=lambda side: side.cards)
    assert seat in lucky.side
    leader = chances_at(CLASSIC, Standing((400, 0), (0, 0), 6 + hands_played))
    assert leader["NS"] > 0.5 > leader["EW"]


def test_every_phase_gets_a_legal_hint():
    seen = {}
    for rules in (
        PRESETS["1v1"],
        replace(CLASSIC, card_pass="any-nil", bidding="suicide"),
        CLASSIC,
    ):
        for hand in islice(played_states(rules, Random(5)), 26):
            if hand.progress.phase in (Phase.DRAW, Phase.BLIND, Phase.PASS):
                seen[hand.progress.phase] = hand.view(hand.progress.turn)
    assert len(seen) == 3
    for view in seen.values():
        assert hint(view).action in view.legal_actions


def test_the_bid_helper_counts_and_plays_the_hand_out():
    strong = bid_help(view_of("AKQJ.432.432.432"))
    assert strong.nil_chance == 0
    assert sum(strong.trick_chances[:4]) == 0
    assert sum(strong.trick_chances) == pytest.approx(1)
    assert {Card.SA, Card.SJ} <= {card for one in strong.passes for card in one.cards}
    assert bid_help(view_of(".5432.5432.65432")).nil_chance > 0.5
    assert bid_help(view_of("A94.K8.A73.QT652", rules=replace(CLASSIC, nil=0))).nil_chance is None
