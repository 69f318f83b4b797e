"""Helpers that tests of every part share. All randomness comes from the `rng` given."""

import json
import os
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from spades import CLASSIC, Choice, Game, Hand, Phase, Rules, RulesError, Seat, Standing, parse_hand
from spades.rules.house_rules import CHOICES, RANGES

SPADES_COMMAND = str(Path(sys.executable).with_name("spades"))

ONLY_IN_CI = pytest.mark.skipif(not os.environ.get("CI"), reason="slow: .ci/run does it")


def cases(name):
    """The objects in tests/cases/NAME.jsonl."""
    text = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def random_rules(rng, **fixed):
    """A valid rule set with every option drawn at random, except those given."""
    table = fixed.pop("table", None) or rng.choice(["partners", *CHOICES["table"]])
    for _ in range(10_000):
        options = {name: rng.choice(choices) for name, choices in CHOICES.items()} | {
            "table": table,
            "bidding": rng.choice(["free", "free", *CHOICES["bidding"]]),
            "target": rng.choice([100, 200, 500]),
            "floor": rng.choice([None, -200, -500]),
            "hand_limit": rng.randint(1, 4),
            "nil": rng.choice([0, 50, 100, rng.choice(RANGES["nil"])]),
            "board": rng.choice([0, 0, 4, rng.choice(RANGES["board"])]),
            "pass_size": rng.choice(RANGES["pass_size"]),
            "ten_stake": rng.choice([200, rng.choice(RANGES["ten_stake"])]),
            "blind_behind": rng.choice([50, 100, rng.choice(RANGES["blind_behind"])]),
            "blind_bid": rng.choice([0, *CHOICES["blind_bid"]]),
        }
        try:
            return Rules(**options | fixed)
        except RulesError:
            continue
    raise AssertionError(f"No valid rules have {fixed} at a {table} table")


def random_action(view, rng):
    """A legal action. Bids are mostly small, so that contracts are both made and set."""
    legal = view.legal_actions
    if view.phase is Phase.BLIND:
        return rng.choice(legal[1:]) if rng.random() < 0.15 else Choice.LOOK
    if Choice.THROW_IN in legal and rng.random() < 0.5:
        return Choice.THROW_IN
    if view.phase is Phase.BID and rng.random() < 0.9:
        return rng.choice(legal[: 16 if view.progress.gives_estimate(view.seat) else 5])
    return rng.choice(legal)


def random_states(rules, rng):
    """Every state of one game played at random, from the first deal to the end."""
    game = Game.new(rules, f"seed {rng.getrandbits(64)}")
    yield game
    while game.turn:
        game = game.act(random_action(game.view(game.turn), rng))
        yield game


def random_game(rules, rng):
    """A game played at random to its end. Give it rules with a small `hand_limit`."""
    *_, game = random_states(rules, rng)
    return game


def deal(rules=CLASSIC, *, standing=None, **hands):
    """A hand with chosen cards: `deal(S="AK.2..", W=...)`. The other cards fill it up in order."""
    standing = standing or Standing.opening(rules)
    held = {seat: list(parse_hand(hands.get(seat, "..."))) for seat in rules.seats}
    spare = [card for card in rules.pack.cards if not any(card in c for c in held.values())]
    while spare:
        min(held.values(), key=len).append(spare.pop())
    order = Hand.deal(rules, rules.pack.cards, standing).progress.order
    deck = [card for row in zip(*(held[seat] for seat in order), strict=True) for card in row]
    return Hand.deal(rules, deck, standing)


def act(state, actions):
    """A hand or a game after some actions, written with spaces between. Bidders look first."""
    for action in actions.split():
        progress = (state.hand if isinstance(state, Game) else state).progress
        if progress.phase is Phase.BLIND and action not in ("blind", "blind-bid", "look"):
            state = state.act(Choice.LOOK)
        state = state.act(action)
    return state


def view_of(cards, actions="", rules=CLASSIC, standing=None, **others):
    """South's view, holding these cards, after some actions and a look at them."""
    hand = act(deal(rules, standing=standing, S=cards, **others), actions)
    view = hand.view(Seat.SOUTH, waives_blind=True)
    return replace(view, progress=replace(view.progress, looked=view.phase is Phase.BLIND))
