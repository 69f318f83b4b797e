"""Help with the choice at hand: a hint, and what a hand is worth."""

from collections.abc import Sequence
from statistics import fmean

from spades.bots.counting import count_tricks
from spades.coach.findings import BidHelp, Estimate, Hint
from spades.coach.reasons import name_of, reason_for
from spades.coach.weighing import DEALS, Weighing, gap
from spades.core import Rollouts
from spades.rules.actions import NIL, Action, Phase
from spades.rules.errors import IllegalActionError
from spades.rules.view import View

_SHOWN_ACTIONS = 3
_BID_DEALS = 400


def hint(view: View) -> Hint:
    """The best action for a seat on turn, and why."""
    if not view.legal_actions:
        raise IllegalActionError("It is not your turn")
    weighing = Weighing(view)
    actions = weighing.ranked()[:_SHOWN_ACTIONS]
    outcomes = weighing.measure(actions)
    # The review, which measures on these deals too, would call such a rival the best.
    for row in range(1, len(actions)):
        gain, noise = gap(outcomes, row, 0)
        if gain > noise:
            actions.insert(0, actions.pop(row))
            outcomes = weighing.measure(actions)
            break
    estimates = tuple(
        Estimate(action, round(fmean(one.chances), 4), round(fmean(one.points), 1))
        for action, one in zip(actions, outcomes, strict=True)
    )
    return Hint(actions[0], justify(view, actions, outcomes), estimates * (len(actions) > 1))


def justify(
    view: View, actions: Sequence[Action], outcomes: Sequence[Rollouts], row: int = 0
) -> str:
    """The reason for one of some measured actions. Where none applies, the numbers."""
    if reason := reason_for(view, actions[row]):
        return reason.text
    if len(actions) == 1:
        if view.phase is Phase.BLIND:
            return "Blind nil is a gamble for a side that is far behind, or about to lose."
        return "No unseen card lies between your choices, so they all do the same work."
    other = 0 if row else 1
    ours, theirs = fmean(outcomes[row].chances), fmean(outcomes[other].chances)
    gain, noise = gap(outcomes, row, other)
    start = f"Over {DEALS} deals that fit what you can see, {name_of(view, actions[row])}"
    rival = name_of(view, actions[other])
    if abs(gain) <= noise:
        chance = f"a {(ours + theirs) / 2:.0%} chance of winning the game"
        return f"{start} and {rival} are too close to call: each gives about {chance}."
    return f"{start} gives a {ours:.1%} chance of winning the game, and {rival} gives {theirs:.1%}."


def bid_help(view: View) -> BidHelp:
    """The count of a hand, and how it fares when played out, for a seat on turn to bid."""
    if view.phase is not Phase.BID or not view.legal_actions:
        raise IllegalActionError("It is not your turn to bid")
    weighing, count = Weighing(view), count_tricks(view.rules, view.cards)
    ordinary = next((bid for bid in weighing.actions if bid != NIL), NIL)
    may_bid_nil = NIL in view.legal_actions
    bids = weighing.measure([ordinary, NIL] if may_bid_nil else [ordinary], _BID_DEALS)
    taken = [bids[0].tricks.count(n) / _BID_DEALS for n in range(view.rules.hand_size + 1)]
    return BidHelp(
        passes=count.passes,
        total=count.total,
        trick_chances=tuple(taken),
        nil_chance=bids[1].tricks.count(0) / _BID_DEALS if may_bid_nil else None,
    )
