"""Finding puzzles in self-play: positions where one rule of thumb is clearly right."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from spades.bots.counting import advise
from spades.bots.levels import Level, make_bot
from spades.coach.puzzles import DIFFICULTIES, THEMES, Puzzle, Theme, deal_puzzle
from spades.coach.reasons import Reason, name_of, reason_for
from spades.coach.weighing import Weighing, gap
from spades.rules.actions import Action, Phase
from spades.rules.hand import Hand
from spades.rules.scoring import Standing
from spades.rules.view import View

_KINDS: dict[Theme, tuple[str, ...]] = {
    "bidding": ("count", "nil-hand", "bid-for-game"),
    "nil": ("nil-lead", "nil-duck", "nil-discard"),
    "covering": ("cover", "cover-later", "cover-void", "cover-trump", "cover-high"),
    "attacking": ("attack-under", "attack-lead", "attack-low"),
    "setting": ("set", "try-to-set"),
    "bags": ("shed", "shed-lead", "shed-winning"),
}
_THEME_OF = {kind: theme for theme, kinds in _KINDS.items() for kind in kinds}
_GLANCES = ((16, 0.4), (48, 0.8))
_FIRST_DEALS, _DEALS = 32, 128
_WRONG = 0.01
"""The least chance of winning that a wrong answer gives up, in each sample."""
_BEGINNER_TRIES = 8
_CHOOSY_HANDS = 100


class _Find(NamedTuple):
    """A puzzle before it is graded. The greater its `hardness`, the harder it is."""

    puzzle: Puzzle
    kind: str
    hardness: tuple[int, float]


def mine(
    seed: str, each: int, most_hands: int, on_find: Callable[[int], None] = lambda found: None
) -> list[Puzzle]:
    """Up to `each` puzzles of every theme and difficulty, from so many hands of Advanced's play.

    A theme's puzzles are ranked by hardness, and cut into thirds.
    """
    finds: dict[Theme, list[_Find]] = {theme: [] for theme in THEMES}
    for number in range(1, most_hands + 1):
        wanted = {theme for theme in THEMES if len(finds[theme]) < len(DIFFICULTIES) * each}
        # For variety, one kind of reason may at first fill only two thirds of its theme.
        kinds = Counter(find.kind for theme in wanted for find in finds[theme])
        is_early = number <= _CHOOSY_HANDS
        spent = {kind for kind, uses in kinds.items() if is_early and uses >= 2 * each}
        if not wanted:
            break
        for find in _search_hand(f"{seed}/{number}", wanted, spent):
            finds[find.puzzle.theme].append(find)
            on_find(sum(map(len, finds.values())))
    return [
        replace(find.puzzle, difficulty=DIFFICULTIES[len(DIFFICULTIES) * place // len(some)])
        for some in finds.values()
        for place, find in enumerate(sorted(some, key=lambda find: find.hardness))
    ]


def _search_hand(seed: str, wanted: set[Theme], spent: set[str]) -> Iterator[_Find]:
    """At most one puzzle of each wanted theme."""
    standing = _close_game(Random(seed))
    for hand, view, action in _self_play(deal_puzzle(seed, standing), wanted):
        reason = reason_for(view, action)
        theme = _THEME_OF.get(reason.kind) if reason and reason.kind not in spent else None
        if reason is None or theme is None or theme not in wanted:
            continue
        weighing = Weighing(view)
        fooled, trap = _trap(weighing, action, reason)
        if trap is not None and (losses := _wrong_answers(weighing, action, trap, reason)):
            wanted.remove(theme)
            puzzle = Puzzle(
                theme=theme,
                difficulty="easy",
                seed=seed,
                hands_played=standing.hands_played,
                scores=list(standing.scores),
                bags=list(standing.bags),
                actions=" ".join(map(str, hand.actions)),
                best=str(action),
                losses={str(wrong): loss for wrong, loss in losses.items()},
                explanation=(
                    f"{reason.text} With {name_of(view, trap)} instead, of 100 games you would "
                    f"win about {100 * losses[trap]:.0f} fewer."
                ),
            )
            yield _Find(puzzle, reason.kind, (fooled, -losses[trap]))


def _close_game(rng: Random) -> Standing:
    """A score at which a hand matters. In a game that is all but decided, no choice does."""
    tens, bags = rng.randint(25, 40), (rng.randrange(10), rng.randrange(10))
    ours, theirs = (10 * (tens + rng.randint(-3, 3)) + extra for extra in bags)
    return Standing((ours, theirs), bags, tens // 6 + rng.randrange(3))


def _self_play(hand: Hand, wanted: set[Theme]) -> Iterator[tuple[Hand, View, Action]]:
    """Each turn with the action taken, for as long as a wanted theme can still come up."""
    bot = make_bot(Level.ADVANCED)
    while seat := hand.progress.turn:
        view, has_nil = hand.view(seat), bool(hand.progress.live_nils)
        possible = {"setting", "bags", *(("nil", "covering", "attacking") if has_nil else ())}
        if view.phase is Phase.PLAY and not wanted & possible:
            return
        action = bot.choose(view, 0)
        yield hand, view, action
        hand = hand.act(action)


def _trap(weighing: Weighing, answer: Action, reason: Reason) -> tuple[int, Action | None]:
    """Whom another answer tempts, and that answer. For a puzzle, it must prove wrong.

    2 is the flawless counting bot, 1 is Beginner at times, and 0 is neither.
    """
    view, beginner = weighing.view, make_bot(Level.BEGINNER)
    tempted: dict[int, Iterable[Action]] = {
        2: [advise(view).action],
        1: (beginner.choose(view, seed) for seed in range(_BEGINNER_TRIES)),
        0: weighing.actions,
    }
    for fooled, actions in tempted.items():
        for action in map(weighing.standing_for, actions):
            if action != answer and not _shares_reason(view, action, answer, reason):
                return fooled, action
    return 0, None


def _wrong_answers(
    weighing: Weighing, answer: Action, trap: Action, reason: Reason
) -> dict[Action, float]:
    """What each wrong action loses, or nothing if the position makes no fair puzzle.

    The answer was chosen before any sample. A wrong action is clearly worse in each of two
    independent samples, and every other must be about as good.
    """
    view = weighing.view
    # Most positions have little at stake, which a few deals of the trap alone will show.
    for deals, share_of_noise in _GLANCES:
        loss, noise = gap(weighing.measure([answer, trap], deals, f"glance {deals}"), 0, 1)
        if loss < max(share_of_noise * noise, _WRONG):
            return {}
    losses = {action: 0.0 for action in weighing.actions if action != answer}
    wrong = set(losses)
    for name in ("first", "second"):
        for rival, (loss, noise) in _gaps(weighing, answer, list(losses), name).items():
            losses[rival] += loss / 2
            if loss <= max(noise, _WRONG):
                wrong.discard(rival)
        if trap not in wrong:
            return {}
    if any(abs(loss) >= _WRONG for rival, loss in losses.items() if rival not in wrong):
        return {}
    # A reason that a wrong answer shares explains nothing.
    if any(_shares_reason(view, rival, answer, reason) for rival in wrong):
        return {}
    alike = {action: weighing.standing_for(action) for action in view.legal_actions}
    return {action: round(losses[one], 4) for action, one in alike.items() if one in wrong}


def _gaps(
    weighing: Weighing, answer: Action, rivals: list[Action], name: str
) -> dict[Action, tuple[float, float]]:
    """Each rival's loss and its noise. Those that are hopeless on a few deals get no more."""
    gaps: dict[Action, tuple[float, float]] = {}
    for deals in (_FIRST_DEALS, _DEALS):
        outcomes = weighing.measure([answer, *rivals], deals, f"{name} {deals}")
        gaps |= {rival: gap(outcomes, 0, row) for row, rival in enumerate(rivals, 1)}
        rivals = [one for one in rivals if gaps[one][0] < 1.5 * max(gaps[one][1], _WRONG)]
        if not rivals:
            break
    return gaps


def _shares_reason(view: View, action: Action, answer: Action, reason: Reason) -> bool:
    other = reason_for(view, action)
    if other is None or other.kind != reason.kind:
        return False
    # Only a duck's reason says why one card is better than another that ducks too.
    return (
        reason.kind != "nil-duck"
        or other.text.replace(name_of(view, action), name_of(view, answer)) == reason.text
    )
