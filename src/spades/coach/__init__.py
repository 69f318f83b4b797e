"""The coach: analysis, hints, review, the daily deal, lessons, puzzles and statistics.

`evaluation` judges a position from `sampling`'s rollouts. It explains itself by a `Reason`, made of
`consequences`, `causes`, `rules_of_thumb` and `bid_basis`, which `wording` puts into words.
"""

from spades.coach.analysis import analyse
from spades.coach.findings import Analysis, RatedChoice

__all__ = ["Analysis", "RatedChoice", "analyse"]
