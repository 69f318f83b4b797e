"""Show me: one typical deal, played out after each of two actions."""

from dataclasses import dataclass

from spades.coach.causes import Places, places_of
from spades.coach.evaluation import Evaluation
from spades.coach.findings import whole_percent
from spades.coach.reasons import Reason
from spades.coach.voices import name_of
from spades.coach.wording import in_words
from spades.rules.actions import NIL, Action, Phase
from spades.rules.cards import Card
from spades.rules.errors import IllegalActionError
from spades.rules.progress import Trick
from spades.rules.scoring import SideScore, count_of
from spades.rules.seats import Seat
from spades.rules.terms import Text, joined, with_terms
from spades.rules.view import View
from spades.rules.wording import bid_words


@dataclass(frozen=True)
class ExampleLine:
    """How the rest of the hand goes after one action."""

    action: Action
    title: str
    bids: dict[Seat, str]
    """In the order made."""
    tricks: tuple[Trick, ...]
    """From the one under way."""
    key_trick: int | None
    """The number of the trick that shows the reason's cause."""
    results: tuple[Text, ...]
    """Each side's sum."""
    scores: tuple[Text, ...]
    """Each side's score and bags afterwards, the seat's own first."""
    chance: float
    """The side's chance of winning the game from there."""


@dataclass(frozen=True)
class WorkedExample:
    """A deal that fits the seat's view. The other seats' cards are invented."""

    seat: Seat
    reason: Text
    hands: dict[Seat, tuple[Card, ...]]
    first_trick: int
    parting: int | None
    """The number of the first trick that another seat wins in each line, if there is one."""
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
    return example_of(evaluation, evaluation.reason(evaluation.best if action is None else action))


def example_of(evaluation: Evaluation, reason: Reason) -> WorkedExample:
    """A deal on which a reason's cause happens, and its better action comes out ahead."""
    view = evaluation.view
    if reason.worse is None or not can_show(view):
        raise IllegalActionError("There are no two lines of play to compare here")
    actions, first = (reason.better, reason.worse), len(view.progress.tricks) + 1
    deal, places = _deal_for(evaluation, reason, reason.worse)
    lines = tuple(
        _line(evaluation, action, deal, None if place is None else first + place)
        for action, place in zip(actions, places, strict=True)
    )
    pairs = enumerate(zip(lines[0].tricks, lines[1].tricks, strict=False), first)
    return WorkedExample(
        seat=view.seat,
        reason=in_words(view, reason),
        hands=evaluation.rollout(reason.better, deal).hands,
        first_trick=first,
        parting=next((number for number, (a, b) in pairs if a.winner is not b.winner), None),
        lines=lines,
    )


def _deal_for(evaluation: Evaluation, reason: Reason, worse: Action) -> tuple[int, Places]:
    comparison = evaluation.comparison(reason.better, worse)
    if reason.is_close and not reason.main:
        return comparison.evenest_deal(), (None, None)
    deals, cause = comparison.deals_showing(reason.main), reason.cause
    # The danger to a nil that is advised is no argument for it.
    if cause and cause.example in deals and reason.better != NIL:
        return cause.example, places_of(cause, evaluation.events(reason, cause.example))
    deals = deals or comparison.deals_showing(None) or [comparison.evenest_deal()]
    return deals[0], (None, None)


def _line(evaluation: Evaluation, action: Action, deal: int, key_trick: int | None) -> ExampleLine:
    view, rollout = evaluation.view, evaluation.rollout(action, deal)
    hand = rollout.start(view)
    for step in rollout.actions:
        hand = hand.act(step)
    progress = hand.progress
    assert progress.score
    sides = sorted(progress.score.sides, key=lambda score: view.seat not in score.side)
    return ExampleLine(
        action=action,
        title=f"After {name_of(view, action)}",
        bids={seat: bid_words(view.rules, bid) for seat, bid in progress.bids.items()},
        tricks=progress.tricks[len(view.progress.tricks) :],
        key_trick=key_trick,
        results=tuple(_result(view, side) for side in sides if side.lines),
        scores=tuple(_total(view, side) for side in sides),
        chance=whole_percent(evaluation.trial(action).chances[deal]),
    )


def _who(view: View, score: SideScore) -> str:
    seats = sorted(score.side, key=lambda seat: seat != view.seat)
    return " and ".join("You" if seat == view.seat else f"${seat}" for seat in seats)


def _total(view: View, score: SideScore) -> str:
    bags = f" ({count_of(score.bags, 'bag')})" if score.bags and view.rules.bag_rule.limit else ""
    return with_terms(f"{_who(view, score)}: {str(score.total).replace('-', '−')}{bags}")


def _result(view: View, score: SideScore) -> str:
    who = _who(view, score)
    pieces = [with_terms(f"{who}, {'−' if score.points < 0 else '+'}{abs(score.points)}.")]
    for line in score.lines:
        bidder = f" ${line.seat}: " if line.seat and line.seat is not view.seat else " "
        pieces += [with_terms(bidder), line.text, "."]
    return joined(*pieces)
