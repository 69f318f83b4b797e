"""Finding puzzles in self-play: positions where a tempting choice is clearly wrong."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from spades.bots.counting import advise
from spades.bots.levels import Level, make_bot
from spades.coach.evaluation import Evaluation
from spades.coach.findings import MISTAKES
from spades.coach.habits import HABITS, habit_of
from spades.coach.puzzles import DIFFICULTIES, THEMES, Puzzle, Theme, deal_puzzle
from spades.coach.sampling import Sample
from spades.rules.actions import NIL, Action, Phase
from spades.rules.hand import Hand
from spades.rules.standing import Standing
from spades.rules.view import View

_LEAST_TRAP = 0.025
"""The chance of winning that the tempting answer must give up, in each sample."""
_BEGINNER_TRIES = 4


class _Find(NamedTuple):
    """A puzzle before it is graded. The greater its `hardness`, the harder it is."""

    puzzle: Puzzle
    hardness: tuple[int, float]


def mine(
    seed: str, each: int, most_hands: int, on_find: Callable[[int], None] = lambda found: None
) -> list[Puzzle]:
    """Up to `each` puzzles of every theme and difficulty, from so many hands of Advanced's play.

    A theme's puzzles are ranked by hardness, and cut into thirds.
    """
    finds: dict[Theme, list[_Find]] = {theme: [] for theme in THEMES}
    answers: Counter[str] = Counter()
    for number in range(1, most_hands + 1):
        wanted = {theme for theme in THEMES if len(finds[theme]) < len(DIFFICULTIES) * each}
        if not wanted:
            break
        for find in _search_hand(f"{seed}/{number}", wanted):
            answers[find.puzzle.best] += 1
            # Nil is the easiest bid to prove right, and would otherwise answer most of its theme.
            if find.puzzle.best != str(NIL) or answers[str(NIL)] <= each:
                finds[find.puzzle.theme].append(find)
                on_find(sum(map(len, finds.values())))
    return [
        replace(find.puzzle, difficulty=DIFFICULTIES[len(DIFFICULTIES) * place // len(some)])
        for some in finds.values()
        for place, find in enumerate(sorted(some, key=lambda find: find.hardness))
    ]


def renew(puzzle: Puzzle) -> Puzzle | None:
    """A puzzle as the present bots judge it, or None if they no longer agree with it."""
    hand = puzzle.hand()
    assert hand.progress.turn
    view = hand.view(hand.progress.turn)
    evaluation = Evaluation(view, also=view.legal_actions)
    ratings = {str(action): evaluation.rate(action) for action in view.legal_actions}
    losses = {name: round(one.loss, 4) for name, one in ratings.items() if one.verdict in MISTAKES}
    # Its theme and difficulty came from its wrong answers, so most of those must still be wrong.
    if puzzle.best in losses or 2 * len(losses.keys() & puzzle.losses) <= len(puzzle.losses):
        return None
    return replace(puzzle, best=str(evaluation.best), losses=losses)


def _search_hand(seed: str, wanted: set[Theme]) -> Iterator[_Find]:
    """At most one puzzle of each wanted theme."""
    hand, bot = deal_puzzle(seed, _close_game(Random(seed))), make_bot(Level.ADVANCED)
    while seat := hand.progress.turn:
        view = hand.view(seat)
        action = bot.choose(view, 0)
        if wanted & _themes_in(view) and (find := find_puzzle(seed, hand, action, wanted)):
            wanted.remove(find.puzzle.theme)
            yield find
        hand = hand.act(action)


def _close_game(rng: Random) -> Standing:
    """A score at which a hand matters. In a game that is all but decided, no choice does."""
    tens, bags = rng.randint(25, 40), (rng.randrange(10), rng.randrange(10))
    ours, theirs = (10 * (tens + rng.randint(-3, 3)) + extra for extra in bags)
    return Standing((ours, theirs), bags, tens // 6 + rng.randrange(3))


def _themes_in(view: View) -> set[Theme]:
    if view.phase is not Phase.PLAY:
        return {"bidding"} if view.phase is Phase.BID else set()
    if view.progress.live_nils:
        return {"nil", "covering", "attacking"}
    return {"making", "setting", "bags"}


def find_puzzle(seed: str, hand: Hand, answer: Action, wanted: set[Theme]) -> _Find | None:
    """The puzzle of a position, if two samples agree on the right and the wrong answers."""
    progress = hand.progress
    assert progress.turn
    view = hand.view(progress.turn)
    fooled, trap = _trap(view, answer)
    if trap is None:
        return None
    first = Evaluation(view, also=[trap])
    lost, reason = first.rate(trap), first.reason(trap)
    if first.best != answer or lost.verdict not in MISTAKES or lost.loss < _LEAST_TRAP:
        return None
    habit = habit_of(view, reason)
    if habit is None or HABITS[habit].theme not in wanted & _themes_in(view):
        return None
    second = Evaluation(view, also=view.legal_actions, sample=Sample(view, 1))
    ratings = [(first.rate(action), second.rate(action)) for action in view.legal_actions]
    if second.best != answer or second.rate(trap).loss < _LEAST_TRAP:
        return None
    if any((one.verdict in MISTAKES) != (other.verdict in MISTAKES) for one, other in ratings):
        return None
    puzzle = Puzzle(
        theme=HABITS[habit].theme,
        difficulty="easy",
        seed=seed,
        hands_played=progress.standing.hands_played,
        scores=list(progress.standing.scores),
        bags=list(progress.standing.bags),
        actions=" ".join(map(str, hand.actions)),
        best=str(answer),
        losses={
            str(one.action): round((one.loss + other.loss) / 2, 4)
            for one, other in ratings
            if one.verdict in MISTAKES
        },
    )
    return _Find(puzzle, (fooled, -lost.loss))


def _trap(view: View, answer: Action) -> tuple[int, Action | None]:
    """Whom another answer tempts, and that answer: 1 is the flawless counting bot, 0 Beginner."""
    beginner = make_bot(Level.BEGINNER)
    tempted: dict[int, Iterable[Action]] = {
        1: [advise(view).action],
        0: (beginner.choose(view, seed) for seed in range(_BEGINNER_TRIES)),
    }
    traps = ((who, one) for who, actions in tempted.items() for one in actions if one != answer)
    return next(traps, (0, None))
