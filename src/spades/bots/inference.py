"""Choosing the deals that best explain what the other chairs have bid and played.

`sampling` places each card by itself, so it often gives a nil two aces, or a bid of five nothing.
"""

from typing import NamedTuple

import numpy as np

from spades.bots.features.observation import NO_ACTION, observe
from spades.bots.kernel.compiling import jit
from spades.bots.kernel.encoding import encode_course
from spades.bots.kernel.options import list_options, listed_as
from spades.bots.kernel.state import FIRST_BID, GO_BLIND, MOST_OPTIONS, Floats, Ints, States
from spades.bots.network import Network, softmax
from spades.bots.sampling import sample_deals
from spades.rules.progress import Progress

_DRAWN_FOR_EACH_KEPT = 4
_POSITIONS_AT_ONCE = 512
_RECENT_CARDS = 6
"""Weighing the older ones too costs three times as much, and adds little."""

# People do not choose as the network would, so no action rules a deal out.
_MISCOUNTS = 0.2 ** np.arange(GO_BLIND + 1)
"""How much less likely a bid is, by the tricks that it lies from the network's."""
_WILD_BID, _WILD_CARD = 0.01, 0.2
_TRUST_IN_CARDS = 0.6
_COUNTED_TWICE = 0.6
"""The share of the sampler's own weight that is taken back: it drew on the same actions."""


class Evidence(NamedTuple):
    """Other chairs' actions, and what the table knew before each."""

    moments: States
    actions: Ints


def gather_evidence(progress: Progress, known: States) -> Evidence:
    """The actions that tell the chair on turn something of the unseen cards."""
    course, actions = encode_course(progress)
    course["chances"] = known["chances"]
    telling = (course["turn"][:-1] != known["turn"]) & (actions != GO_BLIND)
    rows = np.flatnonzero(telling & (actions < FIRST_BID))[-_RECENT_CARDS:]
    if not progress.passes:  # Otherwise the bids were made on other cards.
        rows = np.append(rows, np.flatnonzero(telling & (actions >= FIRST_BID)))
    return Evidence(course.take(rows), actions[rows])


def likely_deals(
    network: Network, known: States, evidence: Evidence, count: int, rng: np.random.Generator
) -> States:
    """Draw more deals than are wanted, and keep each by how well it explains the evidence."""
    if not len(evidence.actions):
        return sample_deals(network, known, count, rng)[0]
    deals, log_weights = sample_deals(network, known, _DRAWN_FOR_EACH_KEPT * count, rng)
    step = _POSITIONS_AT_ONCE // len(evidence.actions)
    batches = np.split(deals, range(step, len(deals), step))
    fits = np.concatenate([_log_fits(network, batch, evidence) for batch in batches])
    # Gumbel noise makes the top scores a weighted draw without replacement.
    scores = fits - _COUNTED_TWICE * log_weights + rng.gumbel(size=len(deals))
    return deals.take(np.sort(np.argsort(-scores)[:count]))


def _log_fits(network: Network, deals: States, evidence: Evidence) -> Floats:
    """For each deal, the log-chance that the network would have acted so with its cards."""
    each = np.tile(np.arange(len(evidence.actions)), len(deals))
    states, taken = evidence.moments.take(each), evidence.actions[each]
    rows, fits = _give_cards(states, deals, taken), np.zeros(len(states), np.float32)
    if len(rows):
        seen, taken = observe(states, rows), taken[rows]
        policy, misses = softmax(network.logits(seen)), np.abs(seen.actions - taken[:, None])
        alike = (seen.actions == FIRST_BID) == (taken[:, None] == FIRST_BID)
        as_bid = (policy * alike * _MISCOUNTS[misses]).sum(1) + _WILD_BID
        as_card = (1 - _WILD_CARD) * (policy * (misses == 0)).sum(1)
        as_card += _WILD_CARD / (seen.actions != NO_ACTION).sum(1)
        fits[rows] = np.where(taken < FIRST_BID, _TRUST_IN_CARDS * np.log(as_card), np.log(as_bid))
    return np.asarray(fits.reshape(len(deals), -1).sum(1))


@jit
def _give_cards(states: States, deals: States, taken: Ints) -> Ints:
    """Give the chair on turn what it would have held. Returns the rows in which it had a choice."""
    options, rows, count = np.empty(MOST_OPTIONS, np.int64), np.empty(len(states), np.int64), 0
    for row, state in enumerate(states):
        deal, chair = deals[row * len(deals) // len(states)], state.turn
        state.held[chair] = deal.held[chair] | deal.played[chair] & state.unplayed
        state.discards[chair] = deal.discards[chair]
        if taken[row] < FIRST_BID:
            taken[row] = listed_as(state, taken[row])
        rows[count] = row
        count += list_options(state, options) > 1
    return rows[:count]
