"""Sampled deals fit all that the seat has seen."""

import random

import numpy as np
import pytest
from spades.bots.kernel.encoding import actions_by_code, encode_view
from spades.bots.network import load_network
from spades.bots.rollouts import Position
from spades.bots.sampling import sample_deals

from spades import Phase, Suit
from spades.bots.counting import count_tricks
from tests.support import random_rules, random_states, view_of


def cards_in(mask, pack):
    return {card for code, card in actions_by_code(pack).items() if int(mask) >> code & 1}


def sampled_positions(seed, **options):
    rng = random.Random(seed)
    for _ in range(6):
        *games, _ = random_states(random_rules(rng, hand_limit=1, **options), rng)
        for game in games[::3]:
            position = Position(load_network(), game.view(game.turn))
            for deal in position.sample(3, np.random.default_rng(seed)):
                masks = zip(game.hand.progress.order, deal["held"], strict=False)
                yield game, {seat: cards_in(mask, game.rules.pack) for seat, mask in masks}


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


def test_the_deals_that_are_kept_explain_the_bids_better_than_those_first_drawn():
    view, rng = view_of("T94.J8.T73.QT652", "1 6 nil 3"), np.random.default_rng(0)
    drawn, _ = sample_deals(load_network(), encode_view(view), 400, rng)
    kept = Position(load_network(), view).sample(400, rng)

    def hands_worth_six(deals):
        held = (cards_in(mask, view.rules.pack) for mask in deals["held"][:, 1])
        return sum(abs(count_tricks(view.rules, tuple(cards)).total - 6) <= 1 for cards in held)

    assert hands_worth_six(kept) > 1.15 * hands_worth_six(drawn)
