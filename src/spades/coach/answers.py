"""Marking an answer to a puzzle, by the same evaluation as a hint or a review."""

from dataclasses import dataclass

from spades.coach.evaluation import Evaluation
from spades.coach.examples import WorkedExample, example_of
from spades.coach.findings import MISTAKES, whole_percent
from spades.coach.reasons import Reason
from spades.coach.wording import in_words
from spades.rules.actions import Action
from spades.rules.terms import Text
from spades.rules.view import View


@dataclass(frozen=True)
class Solution:
    """The verdict on an attempt."""

    correct: bool
    best: Action
    accepted: list[Action]
    """Every action that is as good as `best`, itself included."""
    loss: float
    explanation: Text
    why_not: Text | None
    """Why a wrong attempt is worse. It leaves the answer unnamed, for another try."""


def mark_answer(view: View, answer: Action, known_wrong: tuple[str, ...]) -> Solution:
    """An answer is wrong if it is a mistake, or was found wrong earlier and is still behind."""
    evaluation = Evaluation(view, also=view.legal_actions)
    wrong = _wrong_answers(evaluation, known_wrong)
    reason, is_wrong = _explanation(evaluation, answer, wrong), answer in wrong
    return Solution(
        correct=not is_wrong,
        best=evaluation.best,
        accepted=[action for action in view.legal_actions if action not in wrong],
        loss=whole_percent(evaluation.rate(answer).loss) if is_wrong else 0,
        explanation=in_words(view, reason),
        why_not=in_words(view, reason, hides_better=True) if is_wrong else None,
    )


def example_for_answer(view: View, answer: Action, known_wrong: tuple[str, ...]) -> WorkedExample:
    """An example of the explanation that `mark_answer` gives."""
    evaluation = Evaluation(view, also=view.legal_actions)
    wrong = _wrong_answers(evaluation, known_wrong)
    return example_of(evaluation, _explanation(evaluation, answer, wrong))


def _wrong_answers(evaluation: Evaluation, known_wrong: tuple[str, ...]) -> list[Action]:
    return [
        rating.action
        for rating in map(evaluation.rate, evaluation.view.legal_actions)
        if rating.verdict in MISTAKES
        or (str(rating.action) in known_wrong and whole_percent(rating.loss) > 0)
    ]


def _explanation(evaluation: Evaluation, answer: Action, wrong: list[Action]) -> Reason:
    best = evaluation.best
    return evaluation.compare(best, answer) if answer in wrong else evaluation.reason(best)
