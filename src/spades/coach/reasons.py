"""Why one action is better than another, as a value. `wording` puts it into words."""

from collections.abc import Sequence
from dataclasses import dataclass

from spades.coach.consequences import Consequence
from spades.coach.rules_of_thumb import Aim, RuleOfThumb, rules_followed
from spades.rules.actions import Action, Phase
from spades.rules.view import View


@dataclass(frozen=True)
class Reason:
    """A comparison of two actions. With no `worse`, there was nothing to choose between."""

    better: Action
    worse: Action | None = None
    is_close: bool = False
    """The gap is within the noise."""
    consequences: tuple[Consequence, ...] = ()
    drawback: Consequence | None = None
    """In a close call, what goes better after `worse`."""
    either_way: Consequence | None = None
    """In a close call where nothing surely differs, how the seat's main concern turns out."""
    rule: RuleOfThumb | None = None
    """True of `better`, and false of `worse`."""


def aim_of(view: View, consequence: Consequence) -> Aim | None:
    """What a player who cares about a consequence is trying to do."""
    if view.phase is not Phase.PLAY:
        return "bidding"
    ours = consequence.who in view.rules.side_of(view.seat)
    match consequence.kind:
        case "nil":
            return "nil" if consequence.who == view.seat else "covering" if ours else "attacking"
        case "bags" | "penalty":
            return "bags" if view.rules.bags != "no-penalty" else "tricks"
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
