"""Seeded positions for the coach's tests."""

from dataclasses import replace
from random import Random

from spades import CLASSIC, Game, Phase, Standing
from spades.bots.counting import advise
from spades.rules.dealing import shuffle
from spades.rules.hand import Hand
from tests.support import random_action


def played_states(rules, rng, standing=None):
    """Every state of a hand, played at random, with bids that are both made and set."""
    standing = standing or Standing.opening(rules)
    hand = Hand.deal(rules, shuffle(rules, str(rng.random()), 1), standing)
    yield hand
    while seat := hand.progress.turn:
        view = hand.view(seat)
        is_bid = view.phase is Phase.BID
        hand = hand.act(rng.choice(view.legal_actions[:7]) if is_bid else random_action(view, rng))
        yield hand


def played_hand(seed, rules=CLASSIC):
    *_, hand = played_states(rules, Random(seed))
    return hand


def played_game(rules, seed):
    game = Game.new(rules, seed)
    while game.turn:
        game = game.act(advise(game.view(game.turn)).action)
    return game


def with_unseen_cards_moved(hand, seat, rng):
    """The same position, with the other seats' cards dealt again among them."""
    seats = hand.progress.rules.seats
    cards = [card for other in seats if other is not seat for card in hand.cards_of(other)]
    rng.shuffle(cards)
    holdings = tuple(
        holding
        if other is seat
        else replace(holding, cards=tuple(cards.pop() for _ in holding.cards))
        for other, holding in zip(seats, hand.holdings, strict=True)
    )
    return replace(hand, holdings=holdings, deck=tuple(reversed(hand.deck)))
