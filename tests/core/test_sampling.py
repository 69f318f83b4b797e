"""Sampled deals fit all that the seat has seen, and are played out as the rules would."""

import random
from dataclasses import replace

import pytest

from spades import Card, Phase, Rules, Suit, format_hand
from spades.bots.counting import count_tricks
from spades.core import Position, load_network
from spades.rules.hand import Holding
from tests.support import act, deal, random_rules, random_states, view_of


def sampled_hands(view, count, **options):
    position = Position(load_network(), view)
    deals, action = position.sample(count, 1, **options), next(iter(position.policy()))
    return [position.example(action, deals, index).hands for index in range(count)]


def sampled_positions(seed, **options):
    rng = random.Random(seed)
    for _ in range(6):
        *games, _ = random_states(random_rules(rng, hand_limit=1, **options), rng)
        for game in games[::3]:
            for hands in sampled_hands(game.view(game.turn), 3):
                yield game, {seat: set(cards) for seat, cards in hands.items()}


@pytest.mark.parametrize("table", ["partners", "solo", "three-player", "two-player"])
def test_a_sampled_deal_keeps_hand_sizes_and_voids(table):
    for game, hands in sampled_positions(1, table=table):
        view, pack = game.view(game.turn), game.rules.pack
        dealt = [card for cards in hands.values() for card in cards]
        assert len(dealt) == len(set(dealt))
        assert set(dealt) <= {*view.unseen, *view.cards}
        assert hands[view.seat] >= set(view.cards)
        for seat, cards in hands.items():
            assert not {pack.suit_of(card) for card in cards} & view.progress.voids[seat]
            assert view.phase is Phase.PASS or len(cards) == len(game.hand.cards_of(seat))


def test_passed_cards_stay_with_the_partner():
    checked = 0
    for game, hands in sampled_positions(
        2, table="partners", card_pass="any-nil", bidding="suicide"
    ):
        view = game.view(game.turn)
        with_partner = set(view.passed) & set(view.unseen)
        assert with_partner <= hands[game.rules.partner_of(view.seat)]
        checked += bool(with_partner)
    assert checked > 50


def test_a_mirror_bid_fixes_the_number_of_spades():
    for game, hands in sampled_positions(3, table="partners", card_pass="none", bidding="mirror"):
        spades = game.rules.pack.in_suit
        for seat in game.hand.progress.bids:
            truth = spades(game.hand.cards_of(seat), Suit.SPADES)
            assert len(spades(hands[seat], Suit.SPADES)) == len(truth)


def test_nobody_holds_a_club_below_the_lowest_that_they_had_to_play():
    checked = 0
    for game, hands in sampled_positions(4, table="solo", first_trick="low-clubs"):
        for trick in game.hand.progress.tricks[:1]:
            for seat, played in zip(trick.seats, trick.cards, strict=True):
                clubs = game.rules.pack.in_suit(hands[seat], Suit.CLUBS)
                assert all(game.rules.pack.beats(club, played) for club in clubs)
                checked += len(clubs)
    assert checked > 500


def test_the_deals_that_are_kept_explain_the_bids_better_than_those_first_drawn():
    view = view_of("T94.J8.T73.QT652", "1 6 nil 3")

    def hands_worth_six(**options):
        held = (hands["W"] for hands in sampled_hands(view, 600, **options))
        return sum(abs(count_tricks(view.rules, cards).total - 6) <= 1 for cards in held)

    assert hands_worth_six() > 1.1 * hands_worth_six(likely=False)


def test_what_a_position_remembers_of_one_sample_does_not_change_the_next():
    *games, _ = random_states(Rules(hand_limit=1), random.Random(0))
    for game in games[-24:-4:3]:
        used, fresh = (Position(load_network(), game.view(game.turn)) for _ in range(2))
        used.sample(200, 1)
        assert bytes(used.sample(40, 2).memory) == bytes(fresh.sample(40, 2).memory)


def test_a_rollout_tells_what_the_rules_make_of_its_example():
    view = view_of("A94.K8.A73.QT652", "3 4 nil 3")
    position = Position(load_network(), view)
    deals = position.sample(10, 0)
    for index, outcome in enumerate(position.roll_out(Card.DA, deals).outcomes):
        example = position.example(Card.DA, deals, index)
        hand = deal(**{seat: format_hand(cards) for seat, cards in example.hands.items()})
        progress = act(hand, " ".join(["3 4 nil 3 DA", *example.actions])).progress
        assert (outcome.tricks, outcome.nils) == (progress.taken, ("N",))
        assert outcome.scored == {side.side: side.points for side in progress.score.sides}
        assert outcome.made == {side.side: not side.was_set for side in progress.score.sides}


def test_the_solver_agrees_with_minimax_over_the_rules():
    def best_for(side, hand):
        if score := hand.progress.score:
            worths = {one.side: one.total - 9 * one.bags for one in score.sides}
            return 2 * worths[side] - sum(worths.values())
        view = hand.view(hand.progress.turn)
        worths = (best_for(side, hand.act(card)) for card in view.legal_actions)
        return (max if view.seat in side else min)(worths)

    for seed in range(5):
        game = list(random_states(Rules(hand_limit=1), random.Random(seed)))[47 + seed % 2]
        view = game.view(game.turn)
        position = Position(load_network(), view)
        deals = position.sample(1, 0)
        hands = position.example(view.legal_actions[0], deals, 0).hands
        holdings = tuple(Holding(hands[seat]) for seat in game.rules.seats)
        for card in view.legal_actions:
            truth = best_for(
                game.rules.side_of(view.seat), replace(game.hand, holdings=holdings).act(card)
            )
            assert round(position.solve(card, deals, worth_of_point=100)[0] / 100) == truth
