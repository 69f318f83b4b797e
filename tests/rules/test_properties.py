"""What holds in every game, under random rule sets."""

from dataclasses import fields, is_dataclass
from functools import cache
from random import Random

import pytest

from spades import (
    PRESETS,
    Card,
    Choice,
    Ending,
    Game,
    Hand,
    IllegalActionError,
    Phase,
    Standing,
    read_record,
    write_record,
)
from spades.rules.legality import ESTIMATES
from tests.support import random_action, random_rules, random_states

each_game = pytest.mark.parametrize("number", range(30))


@cache
def states_of(number):
    rng = Random(number)
    return list(random_states(random_rules(rng), rng))


def cards_in(value):
    """Every card that can be reached from a value, through cached attributes too."""
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        parts = {field.name: getattr(value, field.name) for field in fields(value)} | vars(value)
        return cards_in([part for name, part in parts.items() if name != "rules"])
    return set().union(*map(cards_in, value)) if isinstance(value, tuple | list) else set()


def test_the_random_games_reach_every_phase_and_table():
    games = [states_of(number) for number in range(30)]
    assert {state.phase for states in games for state in states} == set(Phase)
    assert {states[0].rules.table for states in games} == {r.table for r in PRESETS.values()}


@each_game
def test_a_game_ends_with_each_card_played_once_and_tricks_that_add_up(number):
    game = states_of(number)[-1]
    if game.ending not in (Ending.BOSTON, Ending.TWO_SETS):
        assert game.scores[game.winner] == max(game.scores.values())
    for hand in game.hands:
        if hand.progress.thrown_in:
            continue
        discards = [card for seat in game.rules.seats for card in hand.view(seat).discards]
        assert sorted([*hand.progress.plays, *discards]) == sorted(game.rules.pack.cards)
        assert sum(hand.progress.taken.values()) == game.rules.hand_size


@each_game
def test_the_actions_and_the_record_each_give_back_the_same_game(number):
    states = states_of(number)
    assert Game.replay(states[0].rules, states[0].seed, map(str, states[-1].actions)) == states[-1]
    for game in (states[0], states[1], Random(number).choice(states), states[-1]):
        assert read_record(write_record(game)).game == game


def test_no_bidding_under_any_rules_leaves_a_seat_without_a_legal_action():
    rng = Random(5)
    for _ in range(400):
        table = rng.choice(["partners", "partners", "solo"])
        rules = random_rules(rng, table=table)
        scores = tuple(rng.choice([-100, 0]) for _ in rules.sides)
        deck = rng.sample(rules.pack.cards, len(rules.pack.cards))
        hand = Hand.deal(rules, deck, Standing(scores, (0,) * len(scores), rng.randrange(4)))
        while hand.progress.turn and not hand.progress.tricks:
            view = hand.view(hand.progress.turn)
            assert view.legal_actions, (rules, hand.actions)
            hand = hand.act(random_action(view, rng))


@each_game
def test_every_action_that_is_not_listed_as_legal_is_refused(number):
    for game in Random(number).sample(states_of(number), 8):
        for action in {*Card, *Choice, *range(-1, 19), *ESTIMATES}:
            if game.hand.progress.meant(action) in game.legal_actions:
                continue
            with pytest.raises(IllegalActionError):
                game.act(action)


@each_game
def test_no_view_holds_a_card_that_its_seat_has_not_seen(number):
    """The test keeps its own account of what each seat saw, from the deck and the actions."""
    for hand in states_of(number)[-1].hands[:1]:
        state, rules = hand.rewound(0), hand.progress.rules
        order, stock, passing = state.progress.order, list(hand.deck), []
        drawn = rules.table == "two-player"
        seen = {s: set() if drawn else set(stock[i :: len(order)]) for i, s in enumerate(order)}
        for action in hand.actions:
            actor, phase = state.progress.turn, state.progress.phase
            if phase is Phase.DRAW:
                seen[actor].add(stock.pop(0))
            for seat in order:
                assert cards_in(state.view(seat)) <= seen[seat]
            if phase is Phase.BLIND:
                assert not cards_in(state.view(actor))
            elif phase is Phase.DRAW:
                seen[actor].add(stock.pop(0))
            elif phase is Phase.PLAY:
                seen = {seat: cards | {action} for seat, cards in seen.items()}
            elif phase is Phase.PASS and len(passing := [*passing, action]) == rules.pass_size:
                seen[rules.partner_of(actor)] |= set(passing)
                passing = []
            state = state.act(action)
