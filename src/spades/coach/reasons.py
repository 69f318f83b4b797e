"""Why one action is better than another, as a value. `wording` puts it into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from spades.coach.bid_basis import BidBasis
from spades.coach.causes import Cause
from spades.coach.consequences import Comparison, Consequence, nearest_nils
from spades.coach.rules_of_thumb import Aim, RuleOfThumb, rules_followed
from spades.rules.actions import Action, Phase
from spades.rules.seats import Seat
from spades.rules.view import View

_Points: TypeAlias = tuple[Consequence, ...]
_PLAIN_RULES = ("duck", "take-over", "trump", "keep-high", "keep-trumps")
"""These say only what a cause already implies."""


@dataclass(frozen=True)
class Reason:
    """A comparison of two actions. With no `worse`, there was nothing to choose between."""

    better: Action
    worse: Action | None = None
    is_close: bool = False
    """The gap is within the noise."""
    consequences: tuple[Consequence, ...] = ()
    drawback: Consequence | None = None
    """What goes better after `worse`: in a close call, or where it concerns the side's own nil."""
    either_way: Consequence | None = None
    """How a nil of the seat's side turns out, where it does not surely differ."""
    rule: RuleOfThumb | None = None
    """True of `better`, and false of `worse`."""
    cause: Cause | None = None
    """What in the cards brings the first consequence about. For a bid, the danger to its nil."""
    basis: BidBasis | None = None
    """What leads from the count to `better`, if that is a bid of tricks."""

    @property
    def main(self) -> Consequence | None:
        """The consequence that accounts for most of the gap."""
        return next(iter(self.consequences), None)

    def with_cause(self, cause: Cause | None) -> "Reason":
        """The reason with its cause. A rule of thumb stays if it adds something, and has room."""
        if cause and self.rule and self.rule.aim != "bidding":
            is_long = self.consequences[1:] or self.either_way
            if is_long or self.rule.name in _PLAIN_RULES:
                return replace(self, cause=cause, rule=None)
        return replace(self, cause=cause)


def reason_from(
    view: View, actions: tuple[Action, Action], forward: Comparison, *, is_close: bool
) -> Reason:
    """What speaks for the first of two actions, from how each fared on the same deals."""
    backward = forward.reversed()
    found = forward.consequences(only_sure=is_close)[: 1 if is_close else 2]
    against = backward.consequences(only_sure=True)[:1] if is_close and found else ()
    found, against = _with_bid_of_nil(forward, backward, found, against, is_close=is_close)
    if is_close and not found:
        # Nothing matters, so little is said. A nil's chance is still worth knowing.
        has_nil = view.phase is Phase.PLAY and _unmentioned_nil(view, ())
        return Reason(*actions, is_close, either_way=forward.either_way() if has_nil else None)
    shared = None
    # Whoever plays a nil or covers one wants its chance, even where something else makes the gap.
    if found and (seat := _unmentioned_nil(view, (*found, *against))):
        if safer := forward.of_a_live_nil(seat):
            found = (*found[:1], safer)
        elif riskier := backward.of_a_live_nil(seat):
            found, against = found[:1], (riskier,)
        else:
            found, shared = found[:1], forward.either_way()
    if against:
        return Reason(*actions, is_close, found, drawback=against[0], either_way=shared)
    rule = telling_rule(view, *actions, found)
    return Reason(*actions, is_close, found, either_way=shared, rule=rule)


def _with_bid_of_nil(
    forward: Comparison, backward: Comparison, found: _Points, against: _Points, *, is_close: bool
) -> tuple[_Points, _Points]:
    """The points for and against, with a nil's chance added if just one of two bids is nil."""
    nil, nil_against = forward.of_bidding_nil(), backward.of_bidding_nil()
    if not (nil and nil_against) or nil in found or nil_against in against:
        return found, against
    is_likely, is_better = (nil.better or nil.worse or 0) > 0.5, nil.better is not None
    is_drawback = not is_likely if is_better else is_likely and is_close
    if found and is_drawback:
        return found, (nil_against,)
    return (*found[:1], nil), against


def _unmentioned_nil(view: View, said: Sequence[Consequence]) -> Seat | None:
    """A live nil of the seat's side, if the cards are being played and nothing is said of one."""
    ours = [seat for seat in nearest_nils(view) if seat in view.rules.side_of(view.seat)]
    is_said = any(one.kind == "nil" and one.who in ours for one in said)
    return ours[0] if ours and view.phase is Phase.PLAY and not is_said else None


def aim_of(view: View, consequence: Consequence) -> Aim | None:
    """What a player who cares about a consequence is trying to do."""
    if view.phase is not Phase.PLAY:
        return "bidding"
    ours = consequence.who in view.rules.side_of(view.seat)
    match consequence.kind:
        case "nil":
            return "nil" if consequence.who == view.seat else "covering" if ours else "attacking"
        case "bags" | "penalty":
            return "bags" if view.rules.bag_rule.hurts else "tricks"
        case "contract" | "tricks" | "boston":
            return "tricks"
    return None


def telling_rule(
    view: View, better: Action, worse: Action, consequences: Sequence[Consequence]
) -> RuleOfThumb | None:
    """A rule of thumb that tells two actions apart, and serves one of the consequences."""
    shared, followed = rules_followed(view, worse), rules_followed(view, better)
    aims = [aim_of(view, consequence) for consequence in consequences]
    telling = (rule for aim in aims for rule in followed if rule.aim == aim and rule not in shared)
    return next(telling, None)
