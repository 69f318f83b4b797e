"""Finding puzzles in self-play: positions where one rule of thumb is clearly right."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from spades.bots.counting import advise
from spades.bots.levels import Level, make_bot
from spades.coach.puzzles import DIFFICULTIES, THEMES, Difficulty, Puzzle, Theme, deal_puzzle
from spades.coach.reasons import Reason, name_of, reason_for
from spades.coach.weighing import Weighing, gap
from spades.rules.actions import Action, Phase, is_nil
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
_GLANCE_DEALS, _FIRST_DEALS, _DEALS = 16, 32, 128
_WRONG = 0.01
"""The least chance of winning that a wrong answer gives up, in each sample."""
_BEGINNER_TRIES = 8


def mine(seed: str, each: int, most_hands: int) -> Iterator[Puzzle]:
    """Up to `each` puzzles of every theme and difficulty, from so many hands of Advanced's play."""
    found: Counter[tuple[Theme, Difficulty]] = Counter()
    for number in range(1, most_hands + 1):
        wanted = {one for one in THEMES if any(found[one, level] < each for level in DIFFICULTIES)}
        if not wanted:
            return
        hand_seed = f"{seed}/{number}"
        standing = _close_game(Random(hand_seed))
        for hand, view, action in _self_play(deal_puzzle(hand_seed, standing), wanted):
            reason = reason_for(view, action)
            if reason is None or (theme := _THEME_OF.get(reason.kind)) not in wanted:
                continue
            weighing = Weighing(view)
            difficulty, trap = _trap(weighing, action, reason)
            if trap is None or found[theme, difficulty] >= each:
                continue
            if losses := _wrong_answers(weighing, action, trap, reason):
                found[theme, difficulty] += 1
                wanted.remove(theme)
                yield Puzzle(
                    theme=theme,
                    difficulty=difficulty,
                    seed=hand_seed,
                    hands_played=standing.hands_played,
                    scores=list(standing.scores),
                    bags=list(standing.bags),
                    actions=" ".join(map(str, hand.actions)),
                    best=str(action),
                    losses={str(wrong): loss for wrong, loss in losses.items()},
                    explanation=(
                        f"{reason.text} With {name_of(view, trap)} instead, you would win about "
                        f"{100 * losses[trap]:.0f} in 100 games fewer."
                    ),
                )


def _close_game(rng: Random) -> Standing:
    """A score at which a hand matters. In a game that is all but decided, no choice does."""
    tens, bags = rng.randint(25, 40), (rng.randrange(10), rng.randrange(10))
    ours, theirs = (10 * (tens + rng.randint(-3, 3)) + extra for extra in bags)
    return Standing((ours, theirs), bags, tens // 6 + rng.randrange(3))


def _self_play(hand: Hand, wanted: set[Theme]) -> Iterator[tuple[Hand, View, Action]]:
    """Each turn with the action taken, for as long as a wanted theme can still come up."""
    bot = make_bot(Level.ADVANCED)
    while seat := hand.progress.turn:
        view, taken = hand.view(seat), hand.progress.taken
        has_nil = any(is_nil(bid) and not taken[one] for one, bid in hand.progress.bids.items())
        possible = {"setting", "bags", *(("nil", "covering", "attacking") if has_nil else ())}
        if view.phase is Phase.PLAY and not wanted & possible:
            return
        action = bot.choose(view, 0)
        yield hand, view, action
        hand = hand.act(action)


def _trap(weighing: Weighing, answer: Action, reason: Reason) -> tuple[Difficulty, Action | None]:
    """How hard a position is, and the answer that tempts. It must be wrong, for a puzzle.

    The counting bot falls for a hard one, Beginner at times for a medium one, and neither for an
    easy one.
    """
    view, beginner = weighing.view, make_bot(Level.BEGINNER)
    tempted: dict[Difficulty, Iterator[Action]] = {
        "hard": iter([advise(view).action]),
        "medium": (beginner.choose(view, seed) for seed in range(_BEGINNER_TRIES)),
        "easy": iter(weighing.actions),
    }
    for difficulty, actions in tempted.items():
        for action in map(weighing.standing_for, actions):
            if action != answer and not _shares_reason(view, action, answer, reason):
                return difficulty, action
    return "easy", None


def _wrong_answers(
    weighing: Weighing, answer: Action, trap: Action, reason: Reason
) -> dict[Action, float]:
    """What each wrong action loses, or nothing if the position makes no fair puzzle.

    The answer was chosen before any sample. A wrong action is clearly worse in each of two
    independent samples, and every other must be about as good.
    """
    view = weighing.view
    if gap(weighing.measure([answer, trap], _GLANCE_DEALS, "glance"), 0, 1)[0] < 2 * _WRONG:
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
    return other.text.replace(name_of(view, action), name_of(view, answer)) == reason.text
