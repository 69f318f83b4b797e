"""What each choice of a finished hand cost, judged from what its seat could see then."""

from collections.abc import Callable, Sequence
from statistics import fmean

from spades.coach.findings import Explanation, HandReview, Price, Verdict
from spades.coach.hints import justify
from spades.coach.luck import luck_of
from spades.coach.reasons import in_first_person
from spades.coach.steps import choices_of, trick_number
from spades.coach.weighing import Weighing, gap
from spades.core import Rollouts
from spades.rules.actions import Action
from spades.rules.errors import IllegalActionError
from spades.rules.hand import Hand
from spades.rules.seats import Seat
from spades.rules.view import View

BLUNDER = 0.05


def review_hand(
    hand: Hand,
    seat: Seat,
    *,
    on_progress: Callable[[float], None] = lambda done: None,
) -> HandReview:
    """Price a seat's choices."""
    score = hand.progress.score
    if score is None:
        raise IllegalActionError("A hand can be reviewed only once it is over")
    choices, prices = list(choices_of(hand, seat)), []
    for step, view, action in choices:
        prices.append(price_choice(view, action, step)[0])
        on_progress(len(prices) / len(choices))
    return HandReview(hand.progress.number, seat, tuple(prices), luck_of(hand, score.standing))


def explain(view: View, action: Action, step: int) -> Explanation:
    """Why a seat might take an action, in its own voice, and what the coach makes of it."""
    price, reason = price_choice(view, action, step)
    had_choice = len(view.legal_actions) > 1
    return Explanation(view.seat, in_first_person(reason), price if had_choice else None)


def price_choice(view: View, action: Action, step: int, sample: int = 0) -> tuple[Price, str]:
    """What an action lost against the best, and the reason for the action itself.

    Another `sample` prices it on other deals.
    """
    return price_choices(view, [action], step, sample)[0]


def price_choices(
    view: View, actions: Sequence[Action], step: int, sample: int = 0
) -> list[tuple[Price, str]]:
    """As `price_choice`, for several actions at little more than the cost of one."""
    weighing = Weighing(view, sample)
    best, *rivals = weighing.ranked()
    alike = [weighing.standing_for(action) for action in actions]
    # The best action's own reason may be its numbers against the runner-up.
    measured = list(dict.fromkeys([best, *alike, *(rivals[:1] if best in alike else [])]))
    outcomes = weighing.measure(measured)
    prices = []
    for action, same in zip(actions, alike, strict=True):
        others = rivals[:1] if same == best else [best]
        rows = [measured.index(one) for one in (same, *others)]
        pair = [outcomes[row] for row in rows]
        prices.append(_price(view, step, [action, *others], pair, agrees=same == best))
    return prices


def _price(
    view: View, step: int, actions: Sequence[Action], outcomes: Sequence[Rollouts], *, agrees: bool
) -> tuple[Price, str]:
    """Price the first of some measured actions. Unless it `agrees`, the best is the second."""
    best = 0 if agrees else 1
    loss, noise = gap(outcomes, best, 0)
    if loss < -noise:
        best, loss = 0, 0.0
    price = Price(
        hand=view.progress.number,
        step=step,
        phase=view.phase,
        trick=trick_number(view),
        action=actions[0],
        best=actions[best],
        verdict=_verdict(loss, noise) if best else "best",
        loss=round(loss, 4),
        noise=round(noise, 4),
        points=round(fmean(outcomes[best].points) - fmean(outcomes[0].points), 1),
        chance=round(fmean(outcomes[0].chances), 4),
        reason=justify(view, actions, outcomes, best),
    )
    return price, justify(view, actions, outcomes)


def _verdict(loss: float, noise: float) -> Verdict:
    if loss <= noise:
        return "close"
    return "blunder" if loss >= BLUNDER else "mistake"
