"""Every choice of a position, with its worth and its reason."""

from spades.coach.evaluation import Evaluation
from spades.coach.examples import WorkedExample, example_of
from spades.coach.findings import VERDICTS, Analysis, RatedChoice, whole_percent
from spades.coach.wording import in_words
from spades.rules.actions import Action
from spades.rules.view import View


def analyse(view: View) -> Analysis:
    """What a seat on turn should do and why, judged from its view alone."""
    evaluation = Evaluation(view, also=view.legal_actions)
    best = evaluation.best
    ratings = sorted(
        map(evaluation.rate, evaluation.choices),
        key=lambda one: (one.action != best, -one.chance, VERDICTS.index(one.verdict)),
    )
    options = tuple(
        RatedChoice(
            action=one.action,
            win=whole_percent(one.chance),
            verdict=one.verdict,
            points=round(one.points),
            reason=in_words(view, evaluation.reason(one.action)),
        )
        for one in ratings
    )
    return Analysis(best, options[0].reason, options)


def example_for_option(view: View, action: Action) -> WorkedExample:
    """An example of the reason that `analyse` gives for a legal action."""
    evaluation = Evaluation(view, also=view.legal_actions)
    return example_of(evaluation, evaluation.reason(action))
