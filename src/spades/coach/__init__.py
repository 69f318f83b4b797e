"""The coach: analysis, hints, review, the daily deal, lessons, puzzles and statistics.

`evaluation` judges a position from `sampling`'s rollouts. It explains itself by a `Reason`, made of
`consequences` and `rules_of_thumb`, which `wording` turns into sentences.
"""

from spades.coach.analysis import analyse
from spades.coach.findings import Analysis, RatedChoice

__all__ = ["Analysis", "RatedChoice", "analyse"]
