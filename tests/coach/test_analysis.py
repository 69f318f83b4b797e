"""One analysis behind every kind of advice. No test depends on which action the network prefers."""

import io
import json
import re
from dataclasses import replace
from itertools import product

import pytest

from spades import CLASSIC, PRESETS, Card, Choice, Estimate, Seat, Standing
from spades.bots.protocol import request_from_view
from spades.cli.main import main
from spades.coach import analyse
from spades.coach.evaluation import Evaluation
from spades.coach.examples import work_example
from spades.coach.hints import bid_help, hint
from spades.coach.review import review_choice
from spades.coach.wording import in_words
from tests.coach.positions import played_hand
from tests.support import act, deal, view_of

COOKOUT = replace(PRESETS["cookout"], deck="standard", first_hand_bids_itself=False, two_sets=True)


def late_view(name, actions_left):
    hand = played_hand(2, replace(PRESETS[name], throw_in=False))
    hand = hand.rewound(len(hand.actions) - actions_left)
    return hand.view(hand.progress.turn)


@pytest.mark.parametrize("name", ["classic", "cookout", "solo", "three-player", "1v1"])
def test_the_advice_comes_first_and_no_figure_is_above_its_own(name):
    view = late_view(name, 6 * len(PRESETS[name].seats))
    analysis, advice = analyse(view), hint(view)
    wins = [option.win for option in analysis.options]
    assert (analysis.options[0].action, analysis.options[0].verdict) == (analysis.action, "best")
    assert wins == sorted(wins, reverse=True) == [round(win, 2) for win in wins]
    assert sorted(option.action for option in analysis.options) == sorted(view.legal_actions)
    assert all(one.chance <= advice.estimates[0].chance for one in advice.estimates)
    for option in analysis.options:
        assert option.win < wins[0] or option.verdict in ("best", "close")
        reviewed = review_choice(Evaluation(view, also=view.legal_actions), option.action, 0)
        assert (reviewed.verdict, reviewed.reason) == (option.verdict, option.reason)


def test_the_hint_and_the_bid_helper_give_a_nil_the_same_chance():
    view = view_of("T87.954.9432.862")
    evaluation, chance = Evaluation(view), bid_help(view).nil_chance
    for pair, is_close in product([(0, 1), (1, 0)], [True, False]):
        text = in_words(view, evaluation.compare(*pair, is_close=is_close))
        assert re.findall(r"[Nn]il survives (?:only )?(\d+%)", text) == [f"{chance:.0%}"]


def test_an_estimate_is_advised_and_judged_as_it_is_said():
    view = view_of("AKQJT9.AK.32.432", rules=COOKOUT)
    assert isinstance(hint(view).action, Estimate)
    timid = review_choice(Evaluation(view, also=[Estimate(0)]), Estimate(0), 0)
    assert (timid.habit, "nothing sure" in timid.reason) == ("underbidding", True)


def test_a_throw_in_and_a_blind_bid_are_weighed_like_any_other_choice():
    view = view_of(".5432.5432.65432", rules=COOKOUT)
    evaluation = Evaluation(view)
    facts = evaluation.compare(Choice.THROW_IN, Estimate(9)).consequences
    assert (facts[0].kind, facts[0].better, facts[0].worse < 0) == ("redeal", 0, True)
    blind = deal(COOKOUT, standing=Standing((0, 150), (0, 0), 4)).view(Seat.SOUTH)
    assert {one.action for one in analyse(blind).options} == {Choice.LOOK, Choice.BLIND_BID}
    assert len(work_example(blind).lines[1].tricks) in (0, 13)


def test_a_second_set_is_explained_as_the_end_of_the_game():
    standing = Standing((0, 0), (0, 0), 1, (1, 0))
    view = view_of("432.432.432.5432", "2+0 2+0 4", COOKOUT, standing)
    facts = Evaluation(view).compare(4, 11).consequences
    assert [fact.kind for fact in facts] == ["contract", "loss"]


def test_an_example_plays_one_invented_deal_out_both_ways():
    hand = act(deal(S="AKQJ.432.432.432"), "look")
    example = work_example(hand.view(Seat.SOUTH), 0)
    assert example.hands[Seat.SOUTH] == hand.cards_of(Seat.SOUTH)
    assert example.hands[Seat.WEST] != hand.cards_of(Seat.WEST)
    assert "Nil failed" in example.lines[1].results[0]
    for line in example.lines:
        assert sorted(card for trick in line.tricks for card in trick.cards) == sorted(
            CLASSIC.pack.cards
        )


def test_an_example_can_begin_with_any_of_the_cards_that_touch():
    view = view_of("432.AKQ.432.5432", "3 3 3 3")
    for card in (Card.HA, Card.HQ):
        assert card in [line.tricks[0].cards[0] for line in work_example(view, card).lines]


def test_the_command_answers_engine_requests_and_goes_on_after_a_bad_one(monkeypatch, capsys):
    view = late_view("classic", 16)
    lines = f"nonsense\n{json.dumps(request_from_view(view, 7))}\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    assert main(["analyse", "--lines"]) == 0
    error, reply = map(json.loads, capsys.readouterr().out.splitlines())
    assert "not JSON" in error["error"]
    assert reply["action"] == reply["options"][0]["action"] == analyse(view).action
    assert reply["reason"] == analyse(view).reason


def test_the_command_finds_the_dealer_and_reads_cards_as_people_type_them(capsys):
    position = ["--bids", "3, NIL, 4, 3", "--scores=230,-40", "--json"]
    assert main(["analyse", "A94.K8.A73.QT652", "--plays", "H3,H7", *position]) == 0
    tidy = capsys.readouterr().out
    assert main(["analyse", "a94 . k8 . a73 . q10652", "--plays", " 3♥ 7h ", *position]) == 0
    assert capsys.readouterr().out == tidy
    assert {one["action"] for one in json.loads(tidy)["options"]} == {"HK", "H8"}


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ("", "Give either a hand"),
        ("A94.K8.A73.QT65", "South has 12 cards, and needs 13"),
        ("A94.K8.A73.QT652 --bids 3,x", "The bids: 'x' is not"),
        ("A94.K8.A73.QT652 --bids 14", "East cannot bid 14"),
        ("A94.K8.A73.QT652 --bids 3,3,3,3 --plays HK", "East cannot play the K♥. It is in South"),
        ("A94.K8.A73.QT652 --bids 3 --plays H2", "has yet to bid"),
        ("A94.K8.A73.QT652 --dealer N", "It is East's turn"),
        ("A94.K8.A73.QT652 --scores 500,0", "game is already over"),
        ("A94.K8.A73.QT652 --scores 5", "one number each"),
        ("A94.K8.A73.QT652 --bags 12,0", "bags"),
    ],
)
def test_the_command_names_what_is_impossible(capsys, arguments, fault):
    assert main(["analyse", *arguments.split()]) == 1
    assert re.search(fault, capsys.readouterr().err)
