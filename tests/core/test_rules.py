"""The core is held equal to the rules, and its features to what a seat can see."""

import random
from itertools import groupby

import numpy as np
import pytest

from spades import Game, Phase
from spades.core import Position, load_network
from spades.core.batch import NO_ACTION, Hands
from spades.core.encoding import (
    PHASE_CODES,
    action_codes,
    actions_by_code,
    encode_cards,
    sides_in_order,
)
from spades.core.records import NOBODY
from tests.support import random_action, random_rules


def positions(seed, most_hands=5):
    """Each position of a random game, with the core playing alongside and scoring alike."""
    rng = random.Random(seed)
    game = Game.new(random_rules(rng), str(seed))
    rules, pack = game.rules, game.rules.pack
    hands = Hands.before_deals([(rules, game.standing)])
    while game.turn and len(game.hands) <= most_hands:
        number, sides = len(game.hands), sides_in_order(rules, game.hand.progress.dealer)
        places = [pack.cards.index(card) for card in game.hand.deck]
        hands.deal(load_network(), np.array([[*places, *range(len(places), 52)]]))
        while game.turn and len(game.hands) == number:
            yield game, hands
            action = random_action(game.view(game.turn), rng)
            game = game.act(action)
            hands.act(np.array([action_codes(pack)[action]]), then_forced=False)
        assert hands.summary()["phase"] == PHASE_CODES[Phase.OVER]
        winner = hands.close(load_network())["winner"][0]
        assert (None if winner == NOBODY else sides[winner]) == game.winner
        assert_same_standing(game, hands.summary()[0])


def assert_same_standing(game, summary):
    sides = sides_in_order(game.rules, game.rules.dealer_of(game.standing.hands_played + 1))
    assert dict(zip(sides, summary["scores"], strict=False)) == game.scores
    assert dict(zip(sides, summary["bags"], strict=False)) == game.bags


@pytest.mark.parametrize("first_seed", range(0, 120, 40))
def test_the_core_agrees_with_the_rules_under_random_house_rules(first_seed):
    for seed in range(first_seed, first_seed + 40):
        for game, hands in positions(seed):
            progress, pack, summary = game.hand.progress, game.rules.pack, hands.summary()[0]
            assert summary["phase"] == PHASE_CODES[game.phase]
            assert progress.order[summary["turn"]] is game.turn
            held = encode_cards(pack, game.hand.cards_of(game.turn))
            assert summary["held"][summary["turn"]] == held
            legal = (actions_by_code(pack)[code] for code in np.flatnonzero(hands.legal()[0]))
            assert set(map(progress.meant, legal)) == set(game.legal_actions)


def test_the_networks_read_the_same_from_a_view_as_from_the_whole_truth():
    for seed in range(25):
        for game, hands in positions(seed, most_hands=2):
            view = game.view(game.turn)
            position = Position(load_network(), view)
            known = Hands.seen_from([position])
            from_view = (*known.observe(), *known.unseen()[:3])
            assert all(map(np.array_equal, from_view, (*hands.observe(), *hands.unseen()[:3])))
            assert (
                set() < set(map(view.progress.meant, position.policy())) <= set(view.legal_actions)
            )


def test_one_option_stands_for_each_run_of_cards_that_touch():
    for seed in range(20):
        for game, hands in positions(seed, most_hands=1):
            if game.phase is not Phase.PLAY:
                continue
            view, pack = game.view(game.turn), game.rules.pack
            trick = view.progress.trick
            best = [trick.cards[trick.seats.index(trick.winner)]] if trick else []
            live = pack.sort({*view.cards, *view.unseen, *best})
            groups = groupby(live, lambda card: (pack.suit_of(card), card in view.legal_actions))  # noqa: B023
            runs = [set(cards) for (_, is_legal), cards in groups if is_legal]
            listed = [
                actions_by_code(pack)[code] for code in hands.options()[0] if code != NO_ACTION
            ]
            assert [len(run.intersection(listed)) for run in runs] == [1] * len(listed)
