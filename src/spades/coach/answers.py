"""Marking an answer to a puzzle, by the same evaluation as a hint or a review."""

from dataclasses import dataclass

from spades.coach.evaluation import Evaluation
from spades.coach.examples import WorkedExample, example_of
from spades.coach.findings import MISTAKES, whole_percent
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

    def is_wrong(action: Action) -> bool:
        rating = evaluation.rate(action)
        return rating.verdict in MISTAKES or (
            str(action) in known_wrong and whole_percent(rating.loss) > 0
        )

    best, wrong = evaluation.best, is_wrong(answer)
    reason = evaluation.compare(best, answer) if wrong else evaluation.reason(best)
    return Solution(
        correct=not wrong,
        best=best,
        accepted=[action for action in view.legal_actions if not is_wrong(action)],
        loss=whole_percent(evaluation.rate(answer).loss) if wrong else 0,
        explanation=in_words(view, reason),
        why_not=in_words(view, reason, hides_better=True) if wrong else None,
    )


def example_for_answer(view: View, answer: Action) -> WorkedExample:
    """An example of the explanation that `mark_answer` gives."""
    evaluation = Evaluation(view, also=view.legal_actions)
    return example_of(evaluation, *evaluation.pair(answer))
