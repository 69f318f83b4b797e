"""The kernel is held equal to the rules, and its features to what a seat can see."""

import random
from itertools import groupby

import numpy as np
import pytest

from spades import Game, Phase
from spades.bots.features import game as game_features
from spades.bots.features.observation import observe
from spades.bots.features.options import OPTION_FEATURES, put_card
from spades.bots.features.suits import SUIT_FEATURES, put_suit
from spades.bots.features.table import TABLE_FEATURES, put_table
from spades.bots.features.unseen import UNSEEN_FEATURES, put_unseen, read_unseen
from spades.bots.kernel import steps
from spades.bots.kernel.encoding import (
    action_codes,
    actions_by_code,
    encode_actions,
    encode_cards,
    encode_standing,
    encode_view,
    side_order,
)
from spades.bots.kernel.options import legal_bids, legal_cards
from spades.bots.kernel.scoring import close_hands, game_winner
from spades.bots.kernel.state import NOBODY, PLAY
from tests.support import random_action, random_rules

ONE_ROW = np.arange(1)


def positions(seed, hands=5):
    """Each position of a random game, with the kernel's record played alongside."""
    rng = random.Random(seed)
    game = Game.new(random_rules(rng), str(seed))
    rules, pack = game.rules, game.rules.pack
    states = encode_standing(rules, game.standing, game.hand.progress.dealer)
    while game.turn and len(game.hands) <= hands:
        number = len(game.hands)
        steps.deal(states[0], encode_actions(pack, game.hand.deck))
        while game.turn and len(game.hands) == number:
            yield game, states
            action = random_action(game.view(game.turn), rng)
            game = game.act(action)
            steps.act(states[0], action_codes(pack)[action])
        close_hands(states)
    yield game, states


@pytest.mark.parametrize("first_seed", range(0, 120, 40))
def test_the_kernel_agrees_with_the_rules_under_random_house_rules(first_seed):
    for seed in range(first_seed, first_seed + 40):
        *playing, (game, states) = ((game, states.copy()) for game, states in positions(seed))
        for position, record in playing:
            assert_same_choice(position, record[0])
            assert_same_standing(position, record[0])
        assert_same_standing(game, states[0])


def assert_same_choice(game, state):
    progress, pack = game.hand.progress, game.rules.pack
    assert list(Phase)[state["phase"]] is game.phase
    assert progress.order[state["turn"]] is game.turn
    assert state["held"][state["turn"]] == encode_cards(pack, game.hand.cards_of(game.turn))
    if game.phase is Phase.BID:
        assert legal_bids(state) == sum(1 << bid for bid in game.legal_actions)
    elif game.phase in (Phase.PASS, Phase.PLAY):
        assert legal_cards(state) == encode_cards(pack, game.legal_actions)


def assert_same_standing(game, state):
    rules, standing = game.rules, game.standing
    order = side_order(rules, rules.dealer_of(standing.hands_played + 1))
    assert list(state["scores"][: len(order)]) == [standing.scores[side] for side in order]
    assert list(state["bags"][: len(order)]) == [standing.bags[side] for side in order]
    winner = game_winner(state)
    assert (None if winner == NOBODY else rules.sides[order[winner]]) == game.winner


def test_the_networks_read_the_same_from_a_view_as_from_the_whole_truth():
    for seed in range(40):
        for game, states in [(g, s.copy()) for g, s in positions(seed, hands=2)][:-1]:
            view = game.view(game.turn)
            known = encode_view(view)
            seen = observe(known, ONE_ROW)
            from_view = (*seen, *read_unseen(known))
            from_truth = (*observe(states, ONE_ROW), *read_unseen(states))
            assert all(map(np.array_equal, from_view, from_truth))
            listed = {
                actions_by_code(game.rules.pack)[code] for code in seen.actions[0] if code >= 0
            }
            assert listed and listed <= set(view.legal_actions)


def test_each_row_of_features_is_exactly_filled():
    state = next(s[0] for _, s in positions(0) if s[0]["phase"] == PLAY and s[0]["place"])
    row = np.zeros(1000, np.float32)
    assert put_table(row, state) == TABLE_FEATURES
    assert put_suit(row, state, 1) == SUIT_FEATURES
    assert put_card(row, state, 20) == OPTION_FEATURES
    assert put_unseen(row, state, 20) == UNSEEN_FEATURES
    assert game_features.put_standing(row, state, 0) == game_features.STANDING_FEATURES


def test_one_option_stands_for_each_run_of_cards_that_touch():
    for seed in range(20):
        for game, states in positions(seed, hands=1):
            if game.phase is not Phase.PLAY:
                continue
            view, pack = game.view(game.turn), game.rules.pack
            best = [pack.best(view.progress.trick.cards)] if view.progress.trick else []
            live = pack.sort({*view.cards, *view.unseen, *best})
            groups = groupby(live, lambda card: (pack.suit_of(card), card in view.legal_actions))  # noqa: B023
            runs = [set(cards) for (_, is_legal), cards in groups if is_legal]
            codes = observe(states, ONE_ROW).actions[0]
            listed = [actions_by_code(pack)[code] for code in codes if code >= 0]
            assert [len(run.intersection(listed)) for run in runs] == [1] * len(listed)
