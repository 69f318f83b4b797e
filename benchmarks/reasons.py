"""Whether the coach's reasons hold together: `python -m benchmarks.reasons`.

Beginner and Casual make the choices, so that there are mistakes to explain.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from spades import PRESETS, Action, Choice, Game, View, format_hand
from spades.bots import Level, make_bot
from spades.coach.evaluation import Evaluation
from spades.coach.findings import MISTAKES
from spades.coach.hints import hint_from
from spades.coach.rules_of_thumb import rules_followed
from spades.coach.sampling import Sample
from spades.coach.wording import in_words

NAMES = ("classic", "cookout", "kitchen-table", "solo", "suicide", "three-player", "1v1", "whiz")
SAMPLED = 0.15
"""The share of a game's choices that are judged, so that they come from many hands and scores."""
COMPARED_WITH_ANALYSIS = 11
"""One choice in so many is also given the full analysis, which is slower."""


def choices_under(name: str, seed: int) -> Iterator[tuple[View, Action]]:
    """Real choices from games under a preset, without end."""
    rng = Random(f"{name} {seed}")
    while True:
        game = Game.new(PRESETS[name], f"reasons {rng.getrandbits(32)}")
        bots = {s: make_bot(rng.choice([Level.BEGINNER, Level.CASUAL])) for s in game.rules.seats}
        while game.turn and len(game.hands) <= 8:
            view = game.view(game.turn)
            action = bots[view.seat].choose(view, rng.getrandbits(31))
            if len(view.legal_actions) > 1 and action is not Choice.LOOK and rng.random() < SAMPLED:
                yield view, action
            game = game.act(action)


def judge(view: View, action: Action, *, compare: bool) -> tuple[Counter[str], str]:
    """What to count for one choice, and what its player would read."""
    sample = Sample(view)  # Shared only to save playing the same deals out twice.
    for_hint, evaluation = Evaluation(view, (), sample), Evaluation(view, [action], sample)
    advice = hint_from(for_hint)
    shown = [for_hint.rate(one.action) for one in advice.estimates]
    rating, reason = evaluation.rate(action), evaluation.reason(action)
    is_mistake, figures = rating.verdict in MISTAKES, [one.chance for one in advice.estimates]
    differs = bool(for_hint.reason(for_hint.best).consequences)
    counts = {
        "choices": True,
        "hints beside a higher figure": bool(figures)
        and (advice.estimates[0].action != advice.action or figures[0] < max(figures)),
        # A rival that is ahead shows the hint's figure, which is fair only within the noise.
        "hints with a rival ahead, within the noise": any(
            -one.noise <= one.loss < 0 for one in shown
        ),
        "hints with a rival ahead, beyond the noise": any(one.loss < -one.noise for one in shown),
        "hints that say what differs": differs,
        "hints that say what happens either way": bool(figures) and not differs,
        "hints where all choices do the same": not figures,
        "mistakes": is_mistake,
        "mistakes explained by a consequence": is_mistake and bool(reason.consequences),
        "mistakes with a rule of thumb": is_mistake and bool(reason.rule),
        "rules of thumb that fit the worse choice": reason.worse is not None
        and reason.rule in rules_followed(view, reason.worse),
        "reviews whose best is not the hint": is_mistake and reason.better != advice.action,
        "analyses": compare,
        "analyses whose best is not the hint": compare
        and Evaluation(view, view.legal_actions, sample).best != advice.action,
    }
    progress = view.progress
    said = (
        f"{view.seat} holds {format_hand(view.cards)}; bids {' '.join(map(str, progress.calls))} "
        f"from {progress.order[0]}; taken {' '.join(map(str, progress.taken.values()))}; "
        f"on the table {' '.join(progress.trick.cards) if progress.trick else 'nothing'}\n"
        f"  {action}: {rating.verdict} {rating.loss:.1%}. {in_words(view, reason)}"
    )
    return Counter({name: int(holds) for name, holds in counts.items()}), said


def main() -> None:
    """Print the counts, and with `--read` some of the reasons."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", type=int, default=0, help="mistakes to print, and as many others")
    options = parser.parse_args()
    sources = {name: choices_under(name, options.seed) for name in NAMES}
    totals: Counter[str] = Counter()
    printed = [0, 0]
    for number, name in enumerate(islice(cycle(NAMES), options.choices)):
        counts, said = judge(*next(sources[name]), compare=number % COMPARED_WITH_ANALYSIS == 0)
        totals.update(counts)
        if printed[counts["mistakes"]] < options.read:
            printed[counts["mistakes"]] += 1
            print(f"{name}: {said}")
    for name, count in totals.items():
        print(f"{count:>6}  {name}")


if __name__ == "__main__":
    main()
