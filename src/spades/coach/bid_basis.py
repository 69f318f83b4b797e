"""What stands between the count of a hand and the bid that is advised."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from math import exp, fsum
from typing import Literal, TypeAlias

from spades.bots.counting.count import count_tricks, whole_tricks
from spades.bots.counting.team_bidding import expected_tricks, is_one_set_from_losing
from spades.coach.rules_of_thumb import counted_tricks
from spades.coach.sampling import Trial, mean
from spades.core import Position, load_network
from spades.rules.actions import NIL, Action, Choice, Estimate
from spades.rules.errors import SpadesError
from spades.rules.standing import Standing
from spades.rules.view import View

Pull: TypeAlias = Literal[
    "least", "barred", "weak-bids", "strong-bids", "partners-nil", "behind", "ahead", "bags",
    "one-set", "margin", "enough",
]  # fmt: skip
_NOTABLE_TRICKS = 0.3
_NOTABLE_LEAD, _NOTABLE_BAGS = 30, 3
_SPARE_TRICKS = 1.5
"""A table's bids usually add up to so many fewer tricks than there are."""


@dataclass(frozen=True)
class BidBasis:
    """The steps from the count to a bid of tricks."""

    played: float
    """The tricks that the seat's own hand averages when it is played out."""
    pulls: tuple[Pull, ...] = ()
    """What moves the bid from the count. Each pulls the way that the bid has gone."""
    nil: float | None = None
    """With `least`: how often a nil survives."""


def basis_of(view: View, bid: Action, trial: Trial) -> BidBasis | None:
    """The basis of a bid that names tricks."""
    if not isinstance(bid, int | Estimate) or bid == NIL:
        return None
    played = round(mean([outcome.tricks[view.seat] for outcome in trial.outcomes]), 1)
    if (
        isinstance(bid, int)
        and bid < whole_tricks(counted_tricks(view))
        and _is_enough(view, trial)
    ):
        return BidBasis(played, ("enough",))
    return BidBasis(played, tuple(_pulls(view, bid, played))[:2])


def is_moved(view: View, bid: Action) -> bool:
    """Whether a bid is not simply the count, rounded."""
    if isinstance(bid, Estimate):
        return abs(expected_tricks(bid) - counted_tricks(view)) > 0.5
    return bid != whole_tricks(counted_tricks(view))


def bids_heard(view: View) -> tuple[int, float]:
    """How many seats have bid, and their tricks. In team bidding a contract is for two."""
    shares = view.progress.shares
    return len(shares), sum(shares.values())


def _is_enough(view: View, trial: Trial) -> bool:
    """Whether the game is won on every deal on which the contract is made."""
    ours = view.rules.side_of(view.seat)
    return {outcome.winner for outcome in trial.outcomes if outcome.made[ours]} == {ours}


def _pulls(view: View, bid: int | Estimate, played: float) -> Iterator[Pull]:
    if not is_moved(view, bid):
        return
    progress, rules, count = view.progress, view.rules, counted_tricks(view)
    if isinstance(bid, int) and whole_tricks(count) == NIL and bid == 1:
        yield "least"
        return
    if isinstance(bid, int) and whole_tricks(count) not in view.legal_actions:
        yield "barred"
        return
    way = 1 if expected_tricks(bid) > count else -1
    yield from _of_the_score(view, way)
    gain = played - count_tricks(rules, view.cards).total
    if way * gain >= _NOTABLE_TRICKS:
        seats, heard = bids_heard(view)
        usual = seats * (rules.hand_size - _SPARE_TRICKS) / len(rules.seats)
        is_free = rules.bidding == "free" and not rules.team_bidding
        if way > 0 and progress.partner_bid(view.seat) in (NIL, Choice.BLIND):
            yield "partners-nil"
        elif is_free and Choice.BLIND_BID not in progress.calls and way * (usual - heard) >= 1:
            yield "weak-bids" if way > 0 else "strong-bids"
    if way < 0 and expected_tricks(bid) <= count + gain - 0.5:
        yield "margin"


def _of_the_score(view: View, way: int) -> Iterator[Pull]:
    """The score is named only if the network bids otherwise at a level one."""
    progress, rules = view.progress, view.rules
    level = replace(Standing.opening(rules), hands_played=progress.standing.hands_played)
    if level == progress.standing:
        return
    with suppress(SpadesError):  # A blind bid may be allowed only from behind.
        at_level = replace(view, progress=replace(progress, standing=level, looked=True))
        if way * (_networks_bid(view) - _networks_bid(at_level)) < _NOTABLE_TRICKS / 2:
            return
        limit, deficit = rules.bag_rule.limit, progress.deficit(view.seat)
        if way < 0 and is_one_set_from_losing(view):
            yield "one-set"
        elif way > 0 and limit and limit - progress.bags[rules.side_of(view.seat)] <= _NOTABLE_BAGS:
            yield "bags"
        elif way * deficit >= _NOTABLE_LEAD:
            yield "behind" if way > 0 else "ahead"


def _networks_bid(view: View) -> float:
    policy = Position(load_network(), view).policy()
    odds = {bid: exp(log) for bid, log in policy.items() if isinstance(bid, int) and bid}
    total = fsum(odds.values())
    return round(fsum(bid * chance for bid, chance in odds.items()) / total, 2) if total else 0
