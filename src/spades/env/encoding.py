"""Views and actions as arrays, of one shape under all rules."""

from collections.abc import Collection, Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spades.rules.actions import (
    MOST_POSSIBLES,
    NIL,
    Action,
    Choice,
    Estimate,
    Phase,
    tricks_bid,
)
from spades.rules.cards import Card, Suit
from spades.rules.legality import ESTIMATES
from spades.rules.seats import Seat
from spades.rules.view import View

Observation: TypeAlias = dict[str, NDArray[Any]]

_MOST_TRICKS = 17
ACTIONS: tuple[Action, ...] = (*Card, *range(_MOST_TRICKS + 1), *Choice, *ESTIMATES)
"""What each action number means."""
_PER_SEAT = 2 * len(Card) + len(Suit) + 13
FEATURES = 5 * len(Card) + len(Phase) + 2 + len(Seat) * _PER_SEAT


def observe(view: View) -> Observation:
    """What the environment shows a seat: `observation`, from -1 to 1, and `action_mask`."""
    features = np.zeros(FEATURES, np.float32)
    values = list(_features(view))
    features[: len(values)] = values
    legal = set(view.legal_actions)
    return {
        "observation": features.clip(-1, 1),
        "action_mask": np.array([action in legal for action in ACTIONS], np.int8),
    }


def _features(view: View) -> Iterator[float]:
    progress, rules = view.progress, view.rules
    for cards in (view.cards, view.passed, view.received, view.discards, (view.offered,)):
        yield from _marks(cards)
    yield from (phase is view.phase for phase in Phase)
    yield progress.spades_broken
    yield progress.number / rules.hand_limit
    for steps in range(len(rules.seats)):
        yield from _seat_features(view, rules.seat_after(view.seat, steps))


def _seat_features(view: View, seat: Seat) -> Iterator[float]:
    progress, rules = view.progress, view.rules
    side, bid, size = rules.side_of(seat), progress.bids.get(seat), rules.hand_size
    for tricks in (progress.tricks, filter(None, [progress.trick])):
        yield from _marks([t.cards[t.seats.index(seat)] for t in tricks if seat in t.seats])
    voids = progress.voids[seat]
    yield from (suit in voids for suit in Suit)
    yield from (seat is progress.dealer, seat is progress.turn)
    yield from (bid is not None, bid == NIL, bid is Choice.BLIND, bid is Choice.BLIND_BID)
    yield tricks_bid(bid) / size
    yield bid.possibles / MOST_POSSIBLES if isinstance(bid, Estimate) else 0
    yield progress.taken[seat] / size
    yield progress.contract(side) / size
    yield progress.scores[side] / (2 * rules.target)
    yield progress.bags[side] / 10
    yield progress.standing.sets_running(rules)[side]


def _marks(cards: Collection[Card | None]) -> Iterator[bool]:
    return (card in cards for card in Card)
