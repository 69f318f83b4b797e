"""Reasons: what they compare, and that each rule of thumb is true of its position."""

import re
from collections import defaultdict
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from spades import CLASSIC, PRESETS, Card, Choice, Phase, Seat, Standing
from spades.coach import wording
from spades.coach.bid_basis import basis_of
from spades.coach.consequences import Comparison, Consequence
from spades.coach.reasons import Reason, reason_from, telling_rule
from spades.coach.rules_of_thumb import rules_followed
from spades.coach.voices import PLAYER
from spades.coach.wording import in_words
from spades.core import Outcome
from tests.coach.positions import played_states
from tests.support import random_rules, view_of

CARDS = "A64.K8.A73.QT652"


def outcome(tricks="3334", nils="", contracts=(6, 6), winner=None, penalty=0):
    """A finished hand. Tricks are in N, E, S, W order."""
    taken = dict(zip(Seat, map(int, tricks), strict=True))
    bid = dict(zip(("NS", "EW"), contracts, strict=True))
    over = {side: sum(taken[s] for s in side if s not in nils) - bid[side] for side in bid}
    return Outcome(
        tricks=taken,
        nils=tuple(map(Seat, nils)),
        contracts=bid,
        made={side: spare >= 0 for side, spare in over.items()},
        new_bags={side: max(spare, 0) for side, spare in over.items()},
        penalties={"NS": penalty, "EW": 0},
        scored={"NS": 0, "EW": 0},
        winner=winner,
    )


def trial(action, *kinds):
    """So many deals of each outcome, with its chance of winning."""
    deals = [(chance, one) for count, chance, one in kinds for _ in range(count)]
    return SimpleNamespace(
        action=action, worths=[chance for chance, _ in deals], outcomes=[one for _, one in deals]
    )


def explained(view, better, worse):
    found = Comparison(view, better, worse).consequences()
    rule = telling_rule(view, better.action, worse.action, found)
    basis = basis_of(view, better.action, better)
    return in_words(view, Reason(better.action, worse.action, False, found, rule=rule, basis=basis))


def test_the_consequence_that_makes_the_gap_is_named_and_a_rule_against_it_is_not():
    view = view_of(CARDS, "3 5 3 0", replace(CLASSIC, spade_leads="any-time"))
    fails, survives = outcome("3136", "E", (6, 5)), outcome("3037", "E", (6, 5))
    better = trial(Card.S6, (41, 0.7, fails), (59, 0.4, survives))
    worse = trial(Card.S4, (29, 0.7, fails), (71, 0.4, survives))
    assert explained(view, better, worse) == (
        "East's nil fails 41% of the time after the 6♠, and 29% after the 4♠."
    )
    assert explained(view, better, replace_action(worse, Card.SA)).endswith(
        "A low card in a suit that East may still hold is hard to duck."
    )


def replace_action(tried, action):
    return SimpleNamespace(**vars(tried) | {"action": action})


def test_an_underbid_is_explained_by_the_bags_carried_and_the_spades_held():
    view = view_of("AKT87542.9.43.86", standing=Standing((237, 252), (7, 2)))
    better = trial(7, (50, 0.6, outcome("3172", contracts=(10, 3))))
    worse = trial(2, (50, 0.3, outcome("3172", contracts=(5, 3), penalty=1)))
    text = explained(view, better, worse)
    assert "With 7 bags already, your side pays the bag penalty 0% of the time if you bid 7" in text
    assert "The contract is worth about 50 points more if you bid 7 than if you bid 2" in text
    assert "With 8 spades" in text


def test_the_end_of_the_game_is_named_beside_its_cause():
    view = view_of(CARDS, "3 3 3 3", standing=Standing((450, 450), (0, 0), 8))
    won, lost = outcome("4333", winner="NS"), outcome("2434", winner="EW")
    better = trial(Card.DA, (80, 1, won), (20, 0, lost))
    worse = trial(Card.D3, (60, 1, won), (40, 0, lost))
    text = explained(view, better, worse)
    assert text.startswith("Your side makes its bid 80% of the time after the A♦, and 60% after")
    assert "Your side wins the game in this hand 80% of the time" in text


def test_a_gap_is_not_told_twice_where_one_side_or_the_other_must_be_set():
    made, failed = outcome("4333", contracts=(7, 7)), outcome("3433", contracts=(7, 7))
    better = trial(Card.DA, (80, 0.7, made), (20, 0.3, failed))
    worse = trial(Card.D3, (60, 0.7, made), (40, 0.3, failed))
    assert explained(view_of(CARDS, "4 4 3 3"), better, worse).count("80%") == 1


def test_a_slight_gap_explains_a_mistake_but_not_a_close_call():
    exact, over = outcome("3334"), outcome("4333")
    better = trial(Card.D3, (100, 0.5, exact))
    worse = trial(Card.DA, (90, 0.5, exact), (10, 0.4, over))
    comparison = Comparison(view_of(CARDS, "3 3 3 3"), better, worse)
    assert comparison.consequences() != comparison.consequences(only_sure=True) == ()


def test_a_boston_is_a_consequence_where_it_counts():
    view = view_of(CARDS, "5 1 5 1", replace(CLASSIC, boston="bonus", bags="no-penalty"))
    boston, plain = outcome("7060", contracts=(10, 2)), outcome("6160", contracts=(10, 2))
    better, worse = trial(Card.DA, (30, 0.9, boston)), trial(Card.D3, (30, 0.7, plain))
    assert explained(view, better, worse).startswith("Your side takes every trick, for a Boston")


def test_a_close_call_beside_a_partners_nil_speaks_of_the_nil():
    view = view_of(CARDS, "3 5 0 3")
    same = (50, 0.5, outcome("0445", "N", (3, 8)))
    shared = Comparison(view, trial(Card.DA, same), trial(Card.HK, same)).either_way()
    assert in_words(view, Reason(Card.DA, Card.HK, True, either_way=shared)) == (
        "The A♦ and the K♥ are about equal. "
        "Either way, your partner's nil survives 100% of the time."
    )


@pytest.mark.parametrize(
    ("failures", "said"),
    [
        ((0, 0), "Either way, your partner's nil survives 100% of the time."),
        ((0, 10), "Your partner's nil survives 100% of the time after the A♦, and 90% after"),
        ((10, 0), "But your partner's nil survives 100% of the time after the K♥, and 90% after"),
    ],
)
def test_a_partners_nil_is_spoken_of_even_where_something_else_makes_the_gap(failures, said):
    view = view_of(CARDS, "3 5 0 3")
    better, worse = (
        trial(
            card,
            (failed, chance, outcome(fails, "N", (3, 8))),
            (100 - failed, chance, outcome(survives, "N", (3, 8))),
        )
        for card, failed, chance, fails, survives in (
            (Card.DA, failures[0], 0.7, "1435", "0535"),
            (Card.HK, failures[1], 0.3, "1525", "0625"),
        )
    )
    comparison = Comparison(view, better, worse)
    text = in_words(view, reason_from(view, (Card.DA, Card.HK), comparison, is_close=False))
    assert text.startswith("Your side makes its bid 100%")
    assert said in text


def test_a_hidden_answer_is_not_given_away_as_a_nil():
    reason = Reason(0, 1, False, (Consequence("nil", "S", 0.8, None),))
    text = in_words(view_of(CARDS), reason, hides_better=True)
    assert text == "The best choice succeeds 80% of the time."


def test_a_higher_bid_and_its_risk_are_one_sentence():
    stake, risk = Consequence("stake", "NS", 70, 60, 0.9), Consequence("contract", "NS", 0.97, 0.9)
    assert in_words(view_of(CARDS), Reason(4, 3, True, (stake,), risk)).endswith(
        "10 points more if you bid 4, but is made 90% of the time, against 97% if you bid 3."
    )


def test_one_reason_is_worded_for_either_speaker_and_any_table():
    reason = Reason(Card.DA, Card.D3, False, (Consequence("contract", "NS", 0.8, 0.6),))
    assert in_words(view_of(CARDS, "3 3 3 3"), reason, PLAYER).startswith("My side makes its bid")
    solo = view_of(CARDS, "3 3 3 3", PRESETS["solo"])
    facts = (Consequence("contract", "S", 0.8, 0.6), Consequence("contract", "W", 0.5, 0.75))
    assert in_words(solo, replace(reason, consequences=facts), PLAYER) == (
        "I make my bid 80% of the time after the A♦, and 60% after the 3♦. "
        "West is set 50% of the time after the A♦, and 25% after the 3♦."
    )


@pytest.fixture(scope="module")
def followed():
    """For each rule of thumb, whole hands in which a card follows it."""
    rng, found = Random(7), defaultdict(list)
    for number in range(24):
        rules = random_rules(rng) if number % 2 else CLASSIC
        for hand in played_states(rules, rng):
            if hand.progress.phase is Phase.PLAY:
                view = hand.view(hand.progress.turn)
                card = rng.choice(view.legal_actions)
                for rule in rules_followed(view, card):
                    found[rule.name].append((hand, view, card, rule))
    return found


def is_winning_after(hand, card):
    after = hand.act(card).progress
    return (after.trick or after.tricks[-1]).winner is hand.progress.turn


WINNING = ("cover", "trump", "take-over", "cheapest", "win-high")
LOSING = (
    "duck",
    "duck-high",
    "discard-high",
    "attack-under",
    "attack-low",
    "partner-winning",
    "keep-trumps",
)


@pytest.mark.parametrize("name", WINNING + LOSING)
def test_a_card_that_is_said_to_win_or_to_lose_does_so(followed, name):
    assert followed[name]
    assert all(is_winning_after(h, card) == (name in WINNING) for h, _, card, _ in followed[name])


def test_trumping_in_front_of_a_partners_nil_covers_it():
    view = view_of("A642.K873..QT652", "3 3 0 3 C2 C3 C4 CA D2", W="...3", N="...4", E="..2.A")
    assert rules_followed(view, Card.S2)[0].name == "cover-trump"
    assert "covering" not in [rule.aim for rule in rules_followed(view, Card.H3)]


def test_what_a_rule_says_of_hidden_cards_holds_in_the_real_deal(followed):
    def held(hand, seat, card):
        pack = hand.progress.rules.pack
        return pack.in_suit(hand.cards_of(seat), pack.suit_of(card))

    for hand, view, card, _ in followed["top-card"]:
        others = [c for s in view.rules.seats if s is not view.seat for c in held(hand, s, card)]
        assert not any(view.rules.pack.beats(other, card) for other in others)
    for hand, view, card, _ in followed["cover-void"] + followed["partner-void"]:
        assert not held(hand, view.rules.partner_of(view.seat), card)
    assert followed["top-card"]
    assert followed["partner-void"]


def test_a_rule_names_only_cards_in_the_hand_or_the_trick(followed):
    assert set(followed) <= set(wording._RULES)
    for _, view, card, rule in (case for cases in followed.values() for case in cases[:20]):
        text = in_words(view, Reason(card, card, rule=rule))
        trick = view.progress.trick.cards if view.progress.trick else ()
        named = set(re.findall(r"(?:10|[2-9AKQJ])[♠♥♦♣]", text))
        assert named <= {one.label for one in (*view.cards, *trick)}


def test_a_bid_that_wins_the_game_is_known_by_what_it_is_worth():
    rules = replace(CLASSIC, ten_for_200=True, blind_nil="never")
    view = view_of("AKQJ2.AK.A73.652", "3 5 1", rules, Standing((310, 0), (0, 0), 1))
    assert [rule.name for rule in rules_followed(view, 5)][:2] == ["bid-for-game", "for-200"]
    assert "bid-for-game" not in [rule.name for rule in rules_followed(view, 4)]
    assert rules_followed(view, Choice.THROW_IN) == []
