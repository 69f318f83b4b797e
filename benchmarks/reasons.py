"""Whether the coach's reasons hold together: `python -m benchmarks.reasons`.

Beginner and Casual make the choices, so that there are mistakes to explain.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from random import Random

from spades import PRESETS, Action, Choice, Game, Hand, Phase, View, format_hand
from spades.bots import Level, make_bot
from spades.coach.evaluation import Evaluation
from spades.coach.examples import can_show, example_of
from spades.coach.findings import MISTAKES
from spades.coach.hints import hint_from
from spades.coach.reasons import Reason
from spades.coach.rules_of_thumb import rules_followed
from spades.coach.sampling import Sample
from spades.coach.wording import in_words
from spades.rules.progress import Trick
from tests.coach.truth import judge_claim, judge_rules, sentences, stated_cause

SAMPLED = 0.15
"""The share of a game's choices that are judged, so that they come from many hands and scores."""
COMPARED_WITH_ANALYSIS = 11
"""One choice in so many is also given the full analysis, which is slower."""


def choices_under(name: str, seed: int) -> Iterator[tuple[Hand, Action]]:
    """Real choices from games under a preset, without end."""
    rng = Random(f"{name} {seed}")
    while True:
        game = Game.new(PRESETS[name], f"reasons {rng.getrandbits(32)}")
        bots = {s: make_bot(rng.choice([Level.BEGINNER, Level.CASUAL])) for s in game.rules.seats}
        while game.turn and len(game.hands) <= 8:
            view = game.view(game.turn)
            action = bots[view.seat].choose(view, rng.getrandbits(31))
            if len(view.legal_actions) > 1 and action is not Choice.LOOK and rng.random() < SAMPLED:
                yield game.hand, action
            game = game.act(action)


def judge_reason(hand: Hand, evaluation: Evaluation, reason: Reason) -> tuple[Counter[str], str]:
    """A reason's claims and its example, each put to a test of its own; and any that fail."""
    view, text = evaluation.view, in_words(evaluation.view, reason)
    verdicts = [v[1] for one in sentences(text) if (v := judge_claim(hand, reason.better, one))]
    if cause := stated_cause(view, text):
        deals, of, happens = cause
        tried = evaluation.replayed_for(reason)
        found = sum(bool(happens(_both_ways(evaluation, reason, deal))) for deal in tried)
        verdicts.append((found, len(tried)) == (deals, of))
    matters = view.phase is Phase.PLAY and reason.worse is not None and not reason.is_close
    counts = Counter(
        {
            "claims": len(verdicts),
            "claims that their own test finds false": len(verdicts) - sum(map(bool, verdicts)),
            "card choices that matter": int(matters),
            "of those, with a cause from the rollouts": int(matters and bool(cause)),
            "of those, with such a cause or a rule": int(matters and bool(cause or reason.rule)),
        }
    )
    is_sound = True
    if reason.worse is not None and can_show(view) and not reason.is_close:
        ours, theirs = lines = example_of(evaluation, reason).lines
        shows = not cause or reason.better == 0 or cause[2]({x.action: x.tricks for x in lines})
        is_sound = bool(shows) and ours.chance > theirs.chance
        counts.update({"examples": 1, "examples that show the cause and agree": int(is_sound)})
    return counts, "" if all(verdicts) and is_sound else text


def _both_ways(
    evaluation: Evaluation, reason: Reason, deal: int
) -> dict[Action, tuple[Trick, ...]]:
    assert reason.worse is not None
    lines = {}
    for action in (reason.better, reason.worse):
        rollout = evaluation.rollout(action, deal)
        hand = rollout.start(evaluation.view)
        for step in rollout.actions:
            hand = hand.act(step)
        lines[action] = hand.progress.tricks[len(evaluation.view.progress.tricks) :]
    return lines


def judge(hand: Hand, action: Action, *, compare: bool) -> tuple[Counter[str], str]:
    """What to count for one choice, and what its player would read."""
    assert hand.progress.turn
    view = hand.view(hand.progress.turn)
    sample = Sample(view)  # Shared only to save playing the same deals out twice.
    for_hint, evaluation = Evaluation(view, (), sample), Evaluation(view, [action], sample)
    advice = hint_from(for_hint)
    shown = [for_hint.rate(one.action) for one in advice.estimates]
    rating, reason = evaluation.rate(action), evaluation.reason(action)
    is_mistake, figures = rating.verdict in MISTAKES, [one.chance for one in advice.estimates]
    hinted = for_hint.reason(for_hint.best)
    differs = bool(hinted.consequences)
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
        "hints that say that nothing does": bool(figures) and not differs,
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
    totals = Counter({name: int(holds) for name, holds in counts.items()})
    reasons = {hinted: for_hint} | {reason: evaluation}
    for one, source in reasons.items():
        more, fault = judge_reason(hand, source, one)
        totals.update(more)
        if fault:
            print(f"FAULT: {_position(view)}\n  {fault}")
    said = f"{action}: {rating.verdict} {rating.loss:.1%}. {in_words(view, reason)}"
    return totals, f"{_position(view)}\n  {said}"


def _position(view: View) -> str:
    progress = view.progress
    return (
        f"{view.seat} holds {format_hand(view.cards)}; bids {' '.join(map(str, progress.calls))} "
        f"from {progress.order[0]}; taken {' '.join(map(str, progress.taken.values()))}; "
        f"on the table {' '.join(progress.trick.cards) if progress.trick else 'nothing'}; "
        f"played {' '.join(progress.plays) or 'nothing'}; score {progress.scores}"
    )


def check_rules(choices: Iterable[tuple[Hand, Action]]) -> None:
    """Put every rule of thumb of every legal action to its test. This takes no rollouts."""
    counts: Counter[tuple[str, bool]] = Counter()
    for hand, _ in choices:
        counts.update(judge_rules(hand))
    for name in sorted({name for name, _ in counts}):
        print(f"{counts[name, True]:>7} true {counts[name, False]:>4} false  {name}")


def main() -> None:
    """Print the counts, and with `--read` some of the reasons."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", type=int, default=0, help="mistakes to print, and as many others")
    parser.add_argument("--rules-of-thumb", action="store_true", help="test only those")
    options = parser.parse_args()
    sources = {name: choices_under(name, options.seed) for name in PRESETS}
    names = islice(cycle(PRESETS), options.choices)
    if options.rules_of_thumb:
        check_rules(next(sources[name]) for name in names)
        return
    totals: Counter[str] = Counter()
    printed = [0, 0]
    for number, name in enumerate(names):
        counts, said = judge(*next(sources[name]), compare=number % COMPARED_WITH_ANALYSIS == 0)
        totals.update(counts)
        if printed[counts["mistakes"]] < options.read:
            printed[counts["mistakes"]] += 1
            print(f"{name}: {said}")
    for name, count in totals.items():
        print(f"{count:>6}  {name}")


if __name__ == "__main__":
    main()
