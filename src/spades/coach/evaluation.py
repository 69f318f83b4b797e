"""The one judgement of a position, behind hints, the bid helper, review, puzzles and analysis."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from math import ceil, sqrt

from spades.bots.bidding import as_estimate
from spades.bots.counting.team_bidding import expected_tricks
from spades.bots.levels import Level, make_bot
from spades.coach.bid_basis import BidBasis, basis_of
from spades.coach.causes import DEALS_REPLAYED, Events, Line, commonest, of_a_bid_nil, of_a_card
from spades.coach.consequences import Comparison
from spades.coach.findings import MISTAKES, Rating, Verdict, whole_percent
from spades.coach.lines import Rollout
from spades.coach.reasons import Reason, reason_from
from spades.coach.rules_of_thumb import counted_tricks
from spades.coach.sampling import BATCHES, Sample, Trial, gap, mean
from spades.rules.actions import NIL, Action, Choice, Estimate, Phase
from spades.rules.errors import IllegalActionError
from spades.rules.view import View

BLUNDER = 0.05
_NOISE_ERRORS = 2.5
_LEAST_NOISE = 0.01
"""A rare swing may not show in a sample, and a smaller gap would not show in whole percents."""
_DISPLACING_ERRORS, _LEAST_GAIN = 1.5, 0.002
"""What an action must gain to be advised in place of the network's own choice."""
_RARE_SWING = 0.1
"""Before an action is dropped, allow for one deal that would have swung this far."""
_LIKELIEST_BIDS = 3
_MOST_FOR_NIL = 3
"""A hand that counts more tricks than this races nil only if the network likes it."""


class Evaluation:
    """The actions of a seat on turn. The same view always gives the same figures.

    The likely actions race for `best`. Those in `also` are tried on every deal, and may beat it.
    """

    def __init__(
        self, view: View, also: Iterable[Action] = (), sample: Sample | None = None
    ) -> None:
        if not view.legal_actions:
            raise IllegalActionError("It is not your turn")
        self.view, self.sample = view, sample or Sample(view)
        self._estimates = view.phase is Phase.BID and view.progress.gives_estimate(view.seat)
        self._favourite = make_bot(Level.ADVANCED).choose(view, 0)
        self._batches_raced: dict[Action, int] = {}
        self._comparisons: dict[tuple[Action, Action], Comparison] = {}
        self._also = [self._tried_as(action) for action in also]
        self._winner: Action | None = None

    def prepare(self, action: Action) -> Iterator[None]:
        """Do now, with pauses, the slow work that an action's rating and reason would do."""
        yield from self._race()
        pair = [self._tried_as(one) for one in self.pair(action) if one is not None]
        yield from self.sample.play_out(pair)

    @property
    def best(self) -> Action:
        """The action to advise."""
        return self._as_said(self._best)

    @cached_property
    def choices(self) -> tuple[Action, ...]:
        """The legal actions, but of team bidding's many estimates one for each number."""
        if not self._estimates:
            return self.view.legal_actions
        return tuple(dict.fromkeys(map(self._as_said, self._distinct)))

    def trial(self, action: Action) -> Trial:
        """How a legal action fares on every deal."""
        return self.sample.trial(self._tried_as(action))

    def rate(self, action: Action) -> Rating:
        """A legal action's figures, and its verdict."""
        best, trial = self.sample.trial(self._best), self.trial(action)
        loss, error = gap(best.chances, trial.chances)
        noise = max(_NOISE_ERRORS * error, _LEAST_NOISE)
        verdict: Verdict = "close" if loss <= noise else "mistake" if loss < BLUNDER else "blunder"
        return Rating(
            action=action,
            verdict="best" if trial.action == self._best else verdict,
            chance=mean(best.chances) - max(loss, 0),
            points=mean(trial.points),
            loss=loss,
            noise=noise,
        )

    @cached_property
    def rivals(self) -> list[Action]:
        """The other actions that raced, from the nearest to the best."""
        best = self._best
        losses = {
            action: gap(self.sample.trial(best).worths, self._as_raced(action).worths).mean
            for action in self._batches_raced
            if action != best
        }
        return [self._as_said(action) for action in sorted(losses, key=losses.__getitem__)]

    def foil(self, action: Action) -> Action | None:
        """What an action is explained against. For the best, the nearest bid, or wrong card."""
        if self._tried_as(action) != self._best:
            return self.best
        if self.view.phase is Phase.BID:  # A far worse bid is easy to find, and tempts nobody.
            return next(iter(self.rivals), None)
        for rival in self.rivals:
            raced = self._as_raced(self._tried_as(rival))
            loss, error = gap(self.sample.trial(self._best).chances, raced.chances)
            if loss > max(_DISPLACING_ERRORS * error, _LEAST_NOISE):
                return rival
        return next(reversed(self.rivals), None)

    def pair(self, action: Action) -> tuple[Action, Action | None]:
        """The better and the worse of an action and its foil."""
        if self._tried_as(action) == self._best:
            return action, self.foil(action)
        return self.best, action

    def reason(self, action: Action) -> Reason:
        """Why an action is the best, or how it falls short of the best."""
        better, worse = self.pair(action)
        if worse is None:
            return Reason(better)
        return self.compare(better, worse, is_close=self.rate(worse).verdict not in MISTAKES)

    def compare(self, better: Action, worse: Action, *, is_close: bool = False) -> Reason:
        """What speaks for one action against another."""
        view, comparison = self.view, self.comparison(better, worse)
        reason = reason_from(view, (better, worse), comparison, is_close=is_close)
        if view.phase is Phase.BID:
            reason = replace(reason, basis=self._basis(better))
        return reason.with_cause(commonest(self.replayed_for(reason), partial(self.events, reason)))

    def comparison(self, better: Action, worse: Action) -> Comparison:
        """Two actions on every deal."""
        if (better, worse) not in self._comparisons:
            trials = self.trial(better), self.trial(worse)
            self._comparisons[better, worse] = Comparison(self.view, *trials)
        return self._comparisons[better, worse]

    def rollout(self, action: Action, deal: int) -> Rollout:
        """Every step after an action, on the deal at this place in the sample."""
        tried = self._tried_as(action)
        return Rollout.of(self.sample.example(tried, deal), action, tried)

    def events(self, reason: Reason, deal: int) -> Events:
        """What could be a reason's cause, on one deal."""

        def line(action: Action) -> Line:
            tricks = self.rollout(action, deal).tricks(self.view)
            return Line(action, tricks, action == reason.better)

        if self.view.phase is Phase.BID:
            return of_a_bid_nil(self.view, line(NIL))
        assert reason.main
        assert reason.worse is not None
        return of_a_card(self.view, reason.main, line(reason.better), line(reason.worse))

    def replayed_for(self, reason: Reason) -> list[int]:
        """The deals in which a reason's cause is sought."""
        assert reason.worse is not None
        comparison = self.comparison(reason.better, reason.worse)
        if self.view.phase is Phase.BID and NIL in (reason.better, reason.worse):
            outcomes = self.trial(NIL).outcomes
            failed = [n for n, outcome in enumerate(outcomes) if outcome.tricks[self.view.seat]]
            # Where it is the worse bid, a deal on which it loses can serve as the example.
            losing = comparison.deals_showing(reason.main) if reason.worse == NIL else []
            return sorted(failed, key=lambda deal: deal not in losing)[:DEALS_REPLAYED]
        if self.view.phase is Phase.PLAY and reason.main and not reason.is_close:
            return comparison.deals_showing(reason.main)[:DEALS_REPLAYED]
        return []

    def _basis(self, bid: Action) -> BidBasis | None:
        basis = basis_of(self.view, bid, self.trial(bid))
        if basis and "least" in basis.pulls and NIL in self.view.legal_actions:
            made = [not outcome.tricks[self.view.seat] for outcome in self.trial(NIL).outcomes]
            return replace(basis, nil=whole_percent(mean(made)))
        return basis

    @cached_property
    def _distinct(self) -> list[Action]:
        """The actions that differ in effect, those that the network likes first."""
        liked, legal = list(self.sample.position.policy()), self.view.legal_actions
        if self.view.phase not in (Phase.BLIND, Phase.BID):
            return liked
        return liked + [one for one in legal if one not in liked and not isinstance(one, Estimate)]

    def _entrants(self) -> list[Action]:
        if self.view.phase is not Phase.BID:
            return self._distinct
        count = counted_tricks(self.view)
        return [
            action
            for place, action in enumerate(self._distinct)
            if place < _LIKELIEST_BIDS
            or action in (Choice.THROW_IN, round(count))
            or (action == NIL and count < _MOST_FOR_NIL)
        ]

    @property
    def _best(self) -> Action:
        if self._winner is None:
            list(self._race())
        assert self._winner is not None
        return self._winner

    def _race(self) -> Iterator[None]:
        running = list(dict.fromkeys([self._tried_as(self._favourite), *self._entrants()]))
        leader = running[0]
        for batches in range(1, len(BATCHES) + 1):
            if len(running) == 1:
                break
            self._batches_raced |= dict.fromkeys(running, batches)
            yield from self.sample.play_out(running, batches)
            leader = self._leader(running, batches)
            running = [one for one in running if one == leader or self._may_pass(one, leader)]
        if self._also:
            yield from self.sample.play_out([leader, *self._also])
            leader = self._leader([leader, *self._also], len(BATCHES))
        self._winner = leader

    def _leader(self, actions: list[Action], batches: int) -> Action:
        """The first action, or the one that most surely gains on it."""
        first, margins = self.sample.trial(actions[0], batches), {actions[0]: 0.0}
        for action in actions[1:]:
            gain, error = gap(self.sample.trial(action, batches).worths, first.worths)
            margins.setdefault(action, gain - max(_DISPLACING_ERRORS * error, _LEAST_GAIN))
        return max(margins, key=margins.__getitem__)

    def _may_pass(self, action: Action, leader: Action) -> bool:
        worths = self._as_raced(action).worths
        gain, error = gap(worths, self._as_raced(leader).worths)
        rare = _RARE_SWING / len(worths)
        return gain + sqrt(error * error + rare * rare) > _LEAST_GAIN

    def _as_raced(self, action: Action) -> Trial:
        return self.sample.trial(action, self._batches_raced.get(action, len(BATCHES)))

    def _tried_as(self, action: Action) -> Action:
        """What is played out for an action. Touching cards share one, as do like estimates."""
        if isinstance(action, Estimate):
            return ceil(expected_tricks(action)) or action
        return self.sample.position.option_for(action)

    def _as_said(self, tried: Action) -> Action:
        if tried == self._tried_as(self._favourite):
            return self._favourite
        if self._estimates and isinstance(tried, int) and tried != NIL:
            return as_estimate(self.sample.position, tried, 0)
        return tried
