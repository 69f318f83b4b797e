"""Show me: one typical deal, played out after each of two actions."""

from dataclasses import dataclass
from functools import partial

from spades.coach.consequences import Comparison
from spades.coach.evaluation import Evaluation
from spades.coach.sampling import Trial
from spades.coach.wording import name_of
from spades.core import Example
from spades.rules.actions import Action, Phase
from spades.rules.cards import Card
from spades.rules.errors import IllegalActionError
from spades.rules.hand import Hand, Holding
from spades.rules.progress import Trick
from spades.rules.scoring import SideScore
from spades.rules.seats import Seat
from spades.rules.terms import Text, joined, with_terms
from spades.rules.view import View


@dataclass(frozen=True)
class ExampleLine:
    """How the rest of the hand goes after one action."""

    action: Action
    title: str
    tricks: tuple[Trick, ...]
    """From the one under way."""
    results: tuple[Text, ...]
    """Each side's sum."""


@dataclass(frozen=True)
class WorkedExample:
    """A deal that fits the seat's view. The other seats' cards are invented."""

    seat: Seat
    hands: dict[Seat, tuple[Card, ...]]
    first_trick: int
    lines: tuple[ExampleLine, ...]
    """After the better action, then after the other."""


def can_show(view: View) -> bool:
    """Whether a choice leads to lines of play. A draw or a pass still changes the hands."""
    return view.phase in (Phase.BLIND, Phase.BID, Phase.PLAY)


def work_example(view: View, action: Action | None = None) -> WorkedExample:
    """An example of the reason for an action, which is the best if none is given."""
    if action is not None and (refusal := view.refusal(action)):
        raise IllegalActionError(refusal)
    evaluation = Evaluation(view, also=() if action is None else [action])
    return example_of(evaluation, *evaluation.pair(evaluation.best if action is None else action))


def example_of(evaluation: Evaluation, better: Action, worse: Action | None) -> WorkedExample:
    """A deal on which the difference between two actions shows as it usually does."""
    view = evaluation.view
    if worse is None or not can_show(view):
        raise IllegalActionError("There are no two lines of play to compare here")
    trials = evaluation.trial(better), evaluation.trial(worse)
    deal = Comparison(view, *trials).typical_deal()
    played = [evaluation.sample.example(trial.action, deal) for trial in trials]
    lines = tuple(map(partial(_line, view), (better, worse), trials, played))
    return WorkedExample(view.seat, played[0].hands, len(view.progress.tricks) + 1, lines)


def _line(view: View, action: Action, trial: Trial, played: Example) -> ExampleLine:
    hand = Hand(view.progress, (), tuple(Holding(played.hands[s]) for s in view.rules.seats))
    hand = hand.act(action)
    for step in played.actions:
        # The rollout began with a card that touches this one, so the two change places.
        hand = hand.act(trial.action if isinstance(step, Card) and step is action else step)
    progress = hand.progress
    assert progress.score
    return ExampleLine(
        action=action,
        title=f"After {name_of(view, action)}",
        tricks=progress.tricks[len(view.progress.tricks) :],
        results=tuple(_result(view, side) for side in progress.score.sides if side.lines),
    )


def _result(view: View, score: SideScore) -> str:
    seats = sorted(score.side, key=lambda seat: seat != view.seat)
    who = " and ".join("You" if seat == view.seat else f"${seat}" for seat in seats)
    pieces = [with_terms(f"{who}, {'−' if score.points < 0 else '+'}{abs(score.points)}.")]
    for line in score.lines:
        bidder = f" ${line.seat}: " if line.seat and line.seat is not view.seat else " "
        pieces += [with_terms(bidder), line.text, "."]
    return joined(*pieces)
