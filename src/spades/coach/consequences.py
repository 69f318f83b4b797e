"""What really differs between two actions that were played out on the same deals.

On each deal, the change in the chance of winning is shared among the parts of the score that
moved the same way. Added over the deals, that says how much of the gap each part accounts for.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import fsum, isclose
from statistics import median
from typing import Literal, TypeAlias

from spades.coach.sampling import Trial, gap, mean
from spades.core import Outcome
from spades.rules.actions import Action, Bid, Choice, Phase, is_nil
from spades.rules.scoring import BOSTON_BONUS, contract_stakes, is_blind_bid, nil_stake
from spades.rules.seats import Seat
from spades.rules.view import View

Kind: TypeAlias = Literal[
    "contract", "stake", "nil", "bags", "penalty", "tricks", "boston", "win", "loss", "redeal"
]
Part: TypeAlias = tuple[Kind, str]
"""A part of the score, and the side that it belongs to. A nil belongs to a seat."""

COUNTED: tuple[Kind, ...] = ("bags", "tricks", "stake", "redeal")
"""The kinds whose figures are means. The others' are shares of the deals."""
_SURE_ERRORS = 2.0
_SLIGHT_MEAN, _SLIGHT_SHARE = 0.15, 0.025
"""A gap this small is not worth a sentence, unless it is all that explains a mistake."""
_SECOND_SHARE = 0.4
"""A second consequence is named when it accounts for this much of what the first does."""
_ENDING_SHARE = 0.6
"""The game's end is named when it changes by this much of the gap."""


@dataclass(frozen=True)
class Consequence:
    """One thing that goes better after the better action, with its figure after each."""

    kind: Kind
    who: str
    better: float | None
    worse: float | None
    """A figure is None where there is nothing to count, as for a nil that is not bid."""
    made: float = 0
    """With a higher `stake`: how often it is made."""


def shown(kind: Kind, figure: float) -> float:
    """A figure with no more digits than the sample supports."""
    if kind in ("stake", "redeal"):
        return round(figure)
    return round(figure, 1 if kind in COUNTED else 2)


def nearest_nils(view: View) -> list[Seat]:
    """The nils still alive: the seat's own, then its partner's, then the others'."""
    side = view.rules.side_of(view.seat)
    return sorted(view.progress.live_nils, key=lambda one: (one is not view.seat, one not in side))


def _mirrors(one: Consequence, other: Consequence) -> bool:
    """Whether two contracts are made on opposite deals, and so repeat each other's figures."""
    figures = zip((one.better, one.worse), (other.better, other.worse), strict=True)
    both = one.kind == other.kind == "contract"
    return both and all(isclose((ours or 0) + (theirs or 0), 1) for ours, theirs in figures)


def _with_blind_call(view: View, action: Action) -> dict[Seat, Bid]:
    """The bids so far, and an action that goes blind: an outcome does not say what was blind."""
    bids = view.progress.bids
    if action is Choice.BLIND or action is Choice.BLIND_BID:
        return {**bids, view.seat: action}
    return bids


def _tricks_of(outcome: Outcome, side: str) -> int:
    return sum(count for seat, count in outcome.tricks.items() if seat in side)


class Comparison:
    """Two actions of one seat, on the same deals."""

    def __init__(self, view: View, better: Trial, worse: Trial) -> None:
        self._view, self._rules, self._side = view, view.rules, view.rules.side_of(view.seat)
        self._trials = (better, worse)
        self._outcomes = (better.outcomes, worse.outcomes)
        self._gains = [a - b for a, b in zip(better.worths, worse.worths, strict=True)]
        self._known_figures: dict[Part, tuple[list[float], list[float]]] = {}
        progress = view.progress
        self._counts_tricks = view.phase is Phase.DRAW or not self._rules.has_bidding(
            progress.number
        )
        self._bids = [_with_blind_call(view, trial.action) for trial in self._trials]

    def reversed(self) -> "Comparison":
        """The same actions, with the other taken as the better."""
        return Comparison(self._view, self._trials[1], self._trials[0])

    def consequences(self, *, only_sure: bool = False) -> tuple[Consequence, ...]:
        """The one or two that account for most of the gap. `only_sure` asks more of the first."""
        if Choice.THROW_IN in (trial.action for trial in self._trials):
            return self._of_a_throw_in()
        found: list[Consequence] = []
        least = 0.0
        for part, share in sorted(self._shares().items(), key=lambda item: -item[1]):
            if share <= least or len(found) == 2:
                break
            consequence = self._describe(part, only_sure=only_sure or bool(found))
            if consequence and not any(_mirrors(consequence, other) for other in found):
                found.append(consequence)
                least = _SECOND_SHARE * share
        if ending := self._ending(only_sure=only_sure or bool(found)):
            return (*found[:1], ending)
        return tuple(found)

    def either_way(self) -> Consequence:
        """How the nearest live nil fares, with one figure for both actions."""
        part: Part = ("nil", nearest_nils(self._view)[0])
        better, worse = self._figures(part)
        figure = shown(part[0], mean(better + worse))
        return Consequence(*part, figure, figure)

    def of_a_live_nil(self, seat: Seat) -> Consequence | None:
        """How often a nil of the seat's side survives, if that is surely more after the better."""
        return self._if_it_differs(("nil", seat), 1, only_sure=True)

    def of_bidding_nil(self) -> Consequence | None:
        """How often the seat's nil survives, if just one of the two actions bids it."""
        seat = self._view.seat
        better, worse = (
            shown("nil", mean(figures)) if all(seat in one.nils for one in outcomes) else None
            for figures, outcomes in zip(self._figures(("nil", seat)), self._outcomes, strict=True)
        )
        differ = (better is None) != (worse is None)
        return Consequence("nil", seat, better, worse) if differ else None

    def deals_showing(self, main: Consequence | None) -> list[int]:
        """The deals on which the better action gains as a consequence says, most typical first."""
        better, worse = self._trials
        places = [n for n, gain in enumerate(self._gains) if gain > 0]
        places = [n for n in places if better.chances[n] > worse.chances[n]]
        if main:
            ours, theirs = self._figures((main.kind, main.who))
            if main.better is None:  # The nil that is not bid fails.
                places = [n for n in places if not theirs[n]]
            else:
                way = 1 if main.worse is None else main.better - main.worse
                places = [n for n in places if way * (ours[n] - theirs[n]) > 0]
        middle = median(self._gains[n] for n in places) if places else 0
        return sorted(places, key=lambda n: abs(self._gains[n] - middle))

    def evenest_deal(self) -> int:
        """The deal on which the two actions differ least."""
        return min(range(len(self._gains)), key=lambda place: abs(self._gains[place]))

    def _shares(self) -> dict[Part, float]:
        shares: dict[Part, list[float]] = defaultdict(list)
        for gain, better, worse in zip(self._gains, *self._outcomes, strict=True):
            if gain:
                moved = [(p, n) for p, n in self._changes(better, worse) if n * gain > 0]
                total = fsum(points for _, points in moved)
                for part, points in moved:
                    shares[part].append(gain * points / total)
        return {part: fsum(gains) for part, gains in shares.items()}

    def _changes(self, better: Outcome, worse: Outcome) -> Iterator[tuple[Part, float]]:
        """The points that each part gains for the seat's side on one deal."""
        rules, rule = self._rules, self._rules.bag_rule
        bag = rule.each - (rule.penalty / rule.limit if rule.limit else 0)
        for side in rules.sides:
            weight = 1 if side == self._side else -1 / (len(rules.sides) - 1)
            if self._counts_tricks:
                if side == self._side:
                    yield ("tricks", side), _tricks_of(better, side) - _tricks_of(worse, side)
                continue
            both_made = better.made[side] and worse.made[side]
            change = self._contract_points(better, side, 0) - self._contract_points(worse, side, 1)
            yield ("stake" if both_made else "contract", side), weight * change
            yield ("bags", side), weight * bag * (better.new_bags[side] - worse.new_bags[side])
            for seat in dict.fromkeys(better.nils + worse.nils):
                if seat in side:
                    change = self._nil_points(better, seat, 0) - self._nil_points(worse, seat, 1)
                    yield ("nil", seat), weight * change
            if rules.boston != "nothing":
                ours, theirs = (_tricks_of(one, side) == rules.hand_size for one in (better, worse))
                yield ("boston", side), weight * BOSTON_BONUS * (ours - theirs)

    def _contract_points(self, outcome: Outcome, side: str, which: int) -> int:
        won, lost = self._stakes(outcome, side, which)
        return won if outcome.made[side] else -lost

    def _stakes(self, outcome: Outcome, side: str, which: int) -> tuple[int, int]:
        rules = self._rules
        blind = bool(rules.blind_bid) and is_blind_bid(rules, side, self._bids[which])
        short = max(outcome.contracts[side] - _tricks_of(outcome, side), 1)
        return contract_stakes(rules, outcome.contracts[side], blind=blind, short=short)

    def _nil_points(self, outcome: Outcome, seat: Seat, which: int) -> int:
        if seat not in outcome.nils:
            return 0
        stake = nil_stake(self._rules, self._bids[which].get(seat, 0))
        return -stake if outcome.tricks[seat] else stake

    def _figures(self, part: Part) -> tuple[list[float], list[float]]:
        if part not in self._known_figures:
            better, worse = (
                [self._figure(part, outcome, which) for outcome in self._outcomes[which]]
                for which in (0, 1)
            )
            self._known_figures[part] = better, worse
        return self._known_figures[part]

    def _figure(self, part: Part, outcome: Outcome, which: int) -> float:
        kind, who = part
        match kind:
            case "contract":
                return outcome.made[who]
            case "stake":
                return self._stakes(outcome, who, which)[0]
            case "nil":
                return who in outcome.nils and not outcome.tricks[Seat(who)]
            case "bags":
                return outcome.new_bags[who]
            case "penalty":
                return outcome.penalties[who] > 0
            case "win":
                return outcome.winner == who
            case "loss":
                return outcome.winner not in (None, who)
            case "redeal":
                others = [points for side, points in outcome.scored.items() if side != who]
                return outcome.scored[who] - mean(others)
        tricks = _tricks_of(outcome, who)
        return tricks if kind == "tricks" else tricks == self._rules.hand_size

    def _describe(self, part: Part, *, only_sure: bool) -> Consequence | None:
        kind, who = part
        ours = who in self._side
        if kind == "nil" and not is_nil(self._view.progress.bids.get(Seat(who))):
            return self.of_bidding_nil() if who == self._view.seat else None
        if kind == "stake":
            # What the opponents go on to bid is not a consequence that a player can use.
            higher = self._if_it_differs(part, 1, only_sure=True) if ours else None
            return higher and replace(higher, made=self._share_made())
        if kind == "contract" and not all(one[0].contracts[who] for one in self._outcomes):
            return None
        is_gain = kind != "bags" or not self._rules.bag_rule.hurts
        direction = 1 if is_gain == ours else -1
        if kind == "bags" and (penalty := self._of_the_penalty(who, direction)):
            return penalty
        return self._if_it_differs(part, direction, only_sure=only_sure)

    def _share_made(self) -> float:
        return shown("contract", mean(self._figures(("contract", self._side))[0]))

    def _if_it_differs(self, part: Part, direction: int, *, only_sure: bool) -> Consequence | None:
        better, worse = self._figures(part)
        ours, theirs = shown(part[0], mean(better)), shown(part[0], mean(worse))
        difference = gap(better, worse)
        is_sure = abs(difference.mean) > _SURE_ERRORS * difference.error
        slight = _SLIGHT_MEAN if part[0] in COUNTED else _SLIGHT_SHARE
        gain = direction * (ours - theirs)
        if (is_sure and gain > slight) if only_sure else gain > 0:
            return Consequence(*part, ours, theirs)
        return None

    def _of_the_penalty(self, side: str, direction: int) -> Consequence | None:
        """The bag penalty, where most of the extra bags bring it on in this very hand."""
        penalty = self._if_it_differs(("penalty", side), direction, only_sure=True)
        if penalty is None:
            return None
        rate, bags = (abs(gap(*self._figures((k, side))).mean) for k in ("penalty", "bags"))
        return penalty if rate * self._rules.bag_rule.limit >= bags else None

    def _ending(self, *, only_sure: bool) -> Consequence | None:
        endings: tuple[tuple[Kind, int], ...] = (("win", 1), ("loss", -1))
        changes = [(way * gap(*self._figures((k, self._side))).mean, k, way) for k, way in endings]
        change, kind, direction = max(changes)
        if change <= 0 or change < _ENDING_SHARE * mean(self._gains):
            return None
        return self._if_it_differs((kind, self._side), direction, only_sure=only_sure)

    def _of_a_throw_in(self) -> tuple[Consequence, ...]:
        points = self._if_it_differs(("redeal", self._side), 1, only_sure=False)
        return tuple(filter(None, (points, self._ending(only_sure=bool(points)))))
