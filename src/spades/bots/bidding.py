"""The network's bids, checked by arithmetic, with rollouts where it has little experience."""

from spades.bots.arithmetic import (
    bids_for_other_stakes,
    bids_that_matter,
    expected_bid,
    is_last_hand,
    is_near_the_end,
    numbers_to_say,
    sure_tricks,
    wins_if_made,
)
from spades.bots.search import Candidate, search
from spades.core import Position
from spades.rules.actions import MOST_POSSIBLES, NIL, Action, Choice, Estimate

_DEALS = 192
"""The most for a call that the network cannot be left to make. Every level spends them."""
_PRIOR_ERROR = 0.08
_UNUSUAL = 0.002
_CLOSE_LOGITS = 2.5
_LATE_SPREAD = 3
"""Near the end the network misjudges the score, so Expert tries bids this far from its own."""
_STRAYING_MARGIN = 0.003
_BLIND_MARGIN = 0.01
_ESTIMATE_DEALS = 24
_SURE, _POSSIBLE = 0.8, 0.3
"""How often a trick must come to be called each."""


def choose_blind(position: Position, seed: int) -> Candidate:
    """Whether to look. A blind bid is weighed against the network's choice."""
    candidates = [Candidate(next(iter(position.policy())))]
    if Choice.BLIND_BID in position.view.legal_actions:
        candidates.append(Candidate(Choice.BLIND_BID, margin=_BLIND_MARGIN))
    return search(position, candidates, _PRIOR_ERROR, _DEALS, seed)


def choose_bid(position: Position, deals: int, seed: int) -> Candidate:
    """A bid or a throw-in. With a budget of `deals`, any bid is searched near the end."""
    view, policy = position.view, position.policy()
    numbers = numbers_to_say(view)
    liked = [bid for bid in policy if isinstance(bid, int) and bid in numbers] or numbers
    usual = liked[0]
    expected = expected_bid(view, usual, numbers)
    rivals: list[Action] = [*bids_that_matter(view, usual, numbers)]
    rivals += bids_for_other_stakes(view, usual, numbers)
    if Choice.THROW_IN in view.legal_actions:
        rivals.append(Choice.THROW_IN)
    if rivals:
        top = policy.get(usual, 0)
        rivals += [bid for bid in liked[1:3] if top - policy.get(bid, top) < _CLOSE_LOGITS]
    # Where the arithmetic overrules the network, no other bid is chosen on a hunch.
    trusted = [expected, *rivals] if expected == usual else [expected]
    tried = [*trusted, usual, *rivals]
    if is_near_the_end(view) and (deals or usual == NIL):
        tried += _bids_in_an_ending(liked, _LATE_SPREAD if deals else 0)
    candidates = [
        Candidate(
            bid,
            prior=_prior(position, bid, expected),
            margin=0 if bid in trusted else _margin(bid, expected),
        )
        for bid in dict.fromkeys(tried)
    ]
    best = search(position, candidates, _PRIOR_ERROR, max(deals, _DEALS), seed)
    if isinstance(best.action, int) and best.action and view.progress.gives_estimate(view.seat):
        best.action = as_estimate(position, best.action, seed)
    return best


def _bids_in_an_ending(liked: list[int], spread: int) -> list[int]:
    """Nil, and the numbers within so many tricks of the likeliest."""
    middle = next((bid for bid in liked if bid != NIL), NIL)
    return [bid for bid in liked if bid == NIL or abs(bid - middle) <= spread]


def _margin(bid: Action, expected: int) -> float:
    """A bid that misleads a partner must gain more, the further it strays."""
    return _STRAYING_MARGIN * (abs(bid - expected) if isinstance(bid, int) else 1)


def _prior(position: Position, bid: Action, expected: int) -> float:
    """On a last hand, a bid that can win by being made starts ahead."""
    view = position.view
    if isinstance(bid, int) and is_last_hand(view) and wins_if_made(view, bid):
        return _PRIOR_ERROR / 2
    return 0 if bid == expected else -_UNUSUAL


def as_estimate(position: Position, tricks: int, seed: int) -> Estimate:
    """The sure tricks and possibles that come to so many tricks, and are truest to the rollouts.

    A partner counts the first possible and the third, as the core does.
    """
    view = position.view
    taken = position.roll_out(tricks, position.sample(_ESTIMATE_DEALS, seed)).tricks

    def reached(share: float) -> int:
        return sorted(taken, reverse=True)[int(share * (len(taken) - 1))]

    estimates = [Estimate(tricks - (n + 1) // 2, n) for n in range(MOST_POSSIBLES + 1)]
    floor = min(sure_tricks(view), tricks)
    return min(
        (said for said in estimates if said in view.legal_actions and said.sure >= floor),
        key=lambda said: (
            abs(said.sure - reached(_SURE)) + abs(said.sure + said.possibles - reached(_POSSIBLE))
        ),
    )
