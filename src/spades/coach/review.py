"""What each choice of a finished hand cost, judged from what its seat could see then."""

from dataclasses import replace

from spades.bots.levels import bots_version
from spades.coach.evaluation import Evaluation
from spades.coach.findings import MISTAKES, Explanation, HandReview, ReviewedChoice
from spades.coach.habits import habit_of
from spades.coach.luck import luck_of
from spades.coach.played_hands import choices_of, trick_number
from spades.coach.slices import Slices, finish
from spades.coach.voices import PLAYER
from spades.coach.wording import can_word, in_words
from spades.rules.actions import Action
from spades.rules.errors import IllegalActionError
from spades.rules.hand import Hand
from spades.rules.seats import Seat
from spades.rules.terms import joined
from spades.rules.view import View


def review_hand(hand: Hand, seat: Seat) -> HandReview:
    """Judge a seat's choices."""
    return finish(review_in_slices(hand, seat))


def review_in_slices(hand: Hand, seat: Seat) -> Slices[HandReview]:
    """`review_hand`, for a host that has other things to do."""
    score = hand.progress.score
    if score is None:
        raise IllegalActionError("A hand can be reviewed only once it is over")
    choices, reviewed = list(choices_of(hand, seat)), []
    for done, (step, view, action) in enumerate(choices):
        evaluation = Evaluation(view, also=[action])
        for _ in evaluation.prepare(action):
            yield done / len(choices)
        reviewed.append(review_choice(evaluation, action, step))
        yield (done + 1) / len(choices)
    luck = luck_of(hand, score.standing)
    return HandReview(hand.progress.number, seat, tuple(reviewed), luck, bots_version())


def without_words(review: HandReview) -> HandReview:
    """A review as it is stored, so that later wording reaches it."""
    choices = (replace(choice, reason="") if choice.why else choice for choice in review.prices)
    return replace(review, prices=tuple(choices))


def with_words(review: HandReview, hand: Hand) -> HandReview:
    """A stored review, in today's words. One from before reasons were values keeps its own."""
    views = {step: view for step, view, _ in choices_of(hand, review.seat)}

    def worded(choice: ReviewedChoice) -> ReviewedChoice:
        view, why = views.get(choice.step), choice.why
        if view and why and can_word(view, why):
            return replace(choice, reason=in_words(view, why))
        return choice

    return replace(review, prices=tuple(map(worded, review.prices)))


def explain(view: View, action: Action, step: int) -> Explanation:
    """An action's reason in its seat's own voice, and what the coach makes of it."""
    evaluation = Evaluation(view, also=[action])
    choice = review_choice(evaluation, action, step)
    reason = in_words(view, evaluation.reason(action), PLAYER)
    if choice.verdict in MISTAKES:
        reason = joined("That was a mistake. ", reason)
    return Explanation(view.seat, reason, choice if len(view.legal_actions) > 1 else None)


def review_choice(evaluation: Evaluation, action: Action, step: int) -> ReviewedChoice:
    """What an action lost against the best, and why."""
    view, rating, reason = evaluation.view, evaluation.rate(action), evaluation.reason(action)
    return ReviewedChoice(
        hand=view.progress.number,
        step=step,
        phase=view.phase,
        trick=trick_number(view),
        action=action,
        best=reason.better,
        verdict=rating.verdict,
        loss=round(rating.loss, 4),
        noise=round(rating.noise, 4),
        points=round(evaluation.rate(reason.better).points - rating.points, 1),
        chance=round(rating.chance, 4),
        reason=in_words(view, reason),
        habit=habit_of(view, reason) if rating.verdict in MISTAKES else None,
        why=reason,
    )
