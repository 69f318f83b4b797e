"""What each choice of a finished hand cost, judged from what its seat could see then."""

from collections.abc import Callable

from spades.coach.findings import Explanation, HandReview, Price, Verdict
from spades.coach.hints import justify
from spades.coach.luck import luck_of
from spades.coach.reasons import in_first_person
from spades.coach.steps import choices_of, trick_number
from spades.coach.weighing import Weighing, gap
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
    sample: int = 0,
    on_progress: Callable[[float], None] = lambda done: None,
) -> HandReview:
    """Price a seat's choices. Another `sample` does so on other deals."""
    score = hand.progress.score
    if score is None:
        raise IllegalActionError("A hand can be reviewed only once it is over")
    choices, prices = list(choices_of(hand, seat)), []
    for step, view, action in choices:
        prices.append(price_choice(view, action, step, sample)[0])
        on_progress(len(prices) / len(choices))
    return HandReview(hand.progress.number, seat, tuple(prices), luck_of(hand, score.standing))


def explain(view: View, action: Action, step: int) -> Explanation:
    """Why a seat might take an action, in its own voice, and what the coach makes of it."""
    price, reason = price_choice(view, action, step)
    had_choice = len(view.legal_actions) > 1
    return Explanation(view.seat, in_first_person(reason), price if had_choice else None)


def price_choice(view: View, action: Action, step: int, sample: int = 0) -> tuple[Price, str]:
    """What an action lost against the best, and the reason for the action itself."""
    weighing = Weighing(view, sample)
    ranked = weighing.ranked()
    agrees = weighing.standing_for(action) == ranked[0]
    actions = [action, *ranked[1:2]] if agrees else [action, ranked[0]]
    outcomes = weighing.measure(actions)
    best = 0 if agrees else 1
    loss, noise = gap(outcomes, best, 0)
    if loss < -noise:
        best, loss = 0, 0.0
    price = Price(
        hand=view.progress.number,
        step=step,
        phase=view.phase,
        trick=trick_number(view),
        action=action,
        best=actions[best],
        verdict=_verdict(loss, noise) if best else "best",
        loss=round(loss, 4),
        noise=round(noise, 4),
        points=round(float((outcomes.points[best] - outcomes.points[0]).mean()), 1),
        chance=round(float(outcomes.chances[0].mean()), 4),
        reason=justify(view, actions, outcomes, best),
    )
    return price, justify(view, actions, outcomes)


def _verdict(loss: float, noise: float) -> Verdict:
    if loss <= noise:
        return "close"
    return "blunder" if loss >= BLUNDER else "mistake"
