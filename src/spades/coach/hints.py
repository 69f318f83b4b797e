"""Help with the choice at hand: a hint, and what a hand is worth."""

from spades.bots.counting import count_tricks
from spades.coach.evaluation import Evaluation
from spades.coach.findings import BidHelp, Hint, HintFigures, whole_percent
from spades.coach.sampling import DEALS
from spades.coach.wording import basis_in_words, in_words
from spades.rules.actions import NIL, Action, Choice, Phase
from spades.rules.errors import IllegalActionError
from spades.rules.view import View

_RIVALS_SHOWN = 2


def hint(view: View) -> Hint:
    """The best action for a seat on turn, and why."""
    return hint_from(Evaluation(view))


def hint_from(evaluation: Evaluation) -> Hint:
    """An evaluation's best action, with its reason and its nearest rivals."""
    view, reason = evaluation.view, evaluation.reason(evaluation.best)
    if reason.worse is None:
        return Hint(reason.better, in_words(view, reason), ())
    rivals = list(dict.fromkeys([reason.worse, *evaluation.rivals]))[:_RIVALS_SHOWN]
    ratings = sorted(map(evaluation.rate, [reason.better, *rivals]), key=lambda one: -one.chance)
    figures = tuple(
        HintFigures(one.action, whole_percent(one.chance), round(one.points), one.verdict)
        for one in ratings
    )
    return Hint(reason.better, in_words(view, reason), figures)


def bid_help(view: View) -> BidHelp:
    """The count of a hand, and how it fares on the deals of its hint."""
    if view.phase is not Phase.BID or not view.legal_actions:
        raise IllegalActionError("It is not your turn to bid")
    evaluation, count = Evaluation(view), count_tricks(view.rules, view.cards)

    def tricks_after(bid: Action) -> list[int]:
        return [outcome.tricks[view.seat] for outcome in evaluation.trial(bid).outcomes]

    bids = (evaluation.best, *evaluation.rivals, *view.legal_actions)
    taken = tricks_after(next((bid for bid in bids if bid not in (NIL, Choice.THROW_IN)), NIL))
    may_bid_nil = NIL in view.legal_actions
    return BidHelp(
        passes=count.passes,
        total=count.total,
        trick_chances=tuple(taken.count(n) / DEALS for n in range(view.rules.hand_size + 1)),
        nil_chance=whole_percent(tricks_after(NIL).count(0) / DEALS) if may_bid_nil else None,
        advice=evaluation.best,
        reason=basis_in_words(view, evaluation.reason(evaluation.best)),
    )
