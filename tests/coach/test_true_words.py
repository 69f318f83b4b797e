"""What the coach says is true of the cards. `benchmarks.reasons` tries many more choices."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.reasons import judge_reason
from spades import CLASSIC, PRESETS, Card, Phase, Seat, Standing
from spades.coach import analyse, wording
from spades.coach.evaluation import Evaluation
from spades.coach.examples import work_example
from spades.coach.hints import bid_help, hint
from spades.coach.played_hands import states_of
from spades.coach.position_reading import read_entry
from spades.coach.wording import in_words
from spades.rules.progress import Progress
from tests.coach.positions import played_game, played_states
from tests.coach.truth import judge_claim, judge_rules
from tests.support import act, deal, view_of


def entered(cards, bids, plays, dealer):
    start = Progress(CLASSIC, Standing.opening(CLASSIC), dealer)
    return read_entry(start, {Seat.SOUTH: cards}, bids, plays).view()


def test_every_rule_of_thumb_is_true_of_the_cards_under_every_preset():
    rng, counts = Random(3), Counter()
    for rules in (*PRESETS.values(), replace(PRESETS["suicide"], first_trick="low-clubs")):
        standing = replace(Standing.opening(rules), hands_played=1)
        standing = replace(standing, scores=(rules.target - 90, *standing.scores[1:]))
        for hand in played_states(rules, rng, standing):
            counts.update(judge_rules(hand) if hand.progress.turn else ())
    # Nils that are played well last long enough to be covered.
    for played in played_game(replace(PRESETS["suicide"], hand_limit=2), "covering").hands:
        counts.update(one for hand in list(states_of(played))[:-1] for one in judge_rules(hand))
    assert [name for name, holds in counts if not holds] == []
    assert {name for name, _ in counts} == set(wording._RULES)


def test_a_false_claim_is_found_out():
    hand = act(deal(S="A64.K8.A73.QT652"), "3 3 3 3")
    claim = "The {} is above all the unseen {}."
    assert judge_claim(hand, Card.DA, claim.format("A♦", "diamonds"))[1]
    assert not judge_claim(hand, Card.HK, claim.format("K♥", "hearts"))[1]


def test_a_five_is_not_called_a_high_card_beside_a_queen():
    plays = (
        "H4 H3 HT HQ D7 D6 DJ D2 H7 HA H8 H9 HJ HK H6 CQ D3 D8 C8 DK CJ CK C2 C6 D9 D4 SJ D5 "
        "C3 C7 C9 C5 S8 S5 SQ S2 S9 SK SA ST S6"
    )
    view = entered("T5.9654.QT864.52", "0 4 3 4", plays, Seat.EAST)
    assert "high card" not in " ".join(option.reason for option in analyse(view).options)


@pytest.mark.parametrize("name", ["classic", "solo", "suicide"])
def test_a_cause_happens_as_often_as_is_said_and_in_its_example(name):
    rules, totals = replace(PRESETS[name], throw_in=False), Counter()
    for hand in played_states(rules, Random(5)):
        progress = hand.progress
        if progress.phase is Phase.PLAY and 3 <= progress.tricks_left <= 5:
            view = hand.view(progress.turn)
            evaluation = Evaluation(view, also=view.legal_actions)
            for card in view.legal_actions[:2]:
                counts, fault = judge_reason(hand, evaluation, evaluation.reason(card))
                assert not fault
                totals.update(counts)
    assert totals["of those, with a cause from the rollouts"]


def test_a_card_that_is_wasted_under_an_ace_is_named_and_its_example_marks_it():
    view = entered("A32.K8.A732.5432", "3 4 3 3", "H2 H3 HA", Seat.SOUTH)
    example = work_example(view, Card.HK)
    assert "the K♥ falls to a higher heart now, but if it is kept it wins" in example.reason
    kept, wasted = example.lines
    trick = kept.tricks[kept.key_trick - example.first_trick]
    assert (Card.HK in trick.cards, trick.winner, wasted.key_trick) == (True, Seat.SOUTH, 1)
    assert kept.chance > wasted.chance
    assert kept.bids == {"W": "3", "N": "4", "E": "3", "S": "3"}
    assert [score.split(":")[0] for score in kept.scores] == ["You and North", "East and West"]


def test_a_bid_of_one_on_no_tricks_is_explained_by_the_risk_of_nil():
    view = view_of("T98.JT9.JT98.JT9")
    evaluation, helper = Evaluation(view), bid_help(view)
    text = in_words(view, evaluation.compare(1, 2))
    assert "your hand counts 0 tricks" in text
    assert f"1 is the least bid other than nil, which survives {helper.nil_chance:.0%}" in text
    assert helper.advice == hint(view).action


def test_a_missed_nil_is_explained_by_its_safe_cards_and_its_danger():
    view = view_of("Q2.K5432.432.432")
    text = in_words(view, Evaluation(view).compare(0, 1))
    assert "4 small hearts to guard your K♥, and the 2♥, 2♦ and 2♣ to play under others" in text
    assert "The danger is your Q♠" in text
