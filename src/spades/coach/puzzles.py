"""The puzzles that ship with the package. `spades puzzles` mines them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from spades.coach.voices import COACH, side_name
from spades.rules.actions import parse_action
from spades.rules.dealing import seed_hash, shuffle
from spades.rules.errors import SpadesError
from spades.rules.hand import Hand
from spades.rules.house_rules import CLASSIC
from spades.rules.scoring import count_of
from spades.rules.standing import Standing
from spades.rules.terms import with_terms
from spades.rules.view import View

Theme: TypeAlias = Literal["bidding", "making", "nil", "covering", "attacking", "setting", "bags"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]

THEMES: dict[Theme, str] = {
    "bidding": "Bidding",
    "making": "Making your bid",
    "nil": "Making nil",
    "covering": "Covering a nil",
    "attacking": "Attacking a nil",
    "setting": "Setting",
    "bags": "Shedding bags",
}
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
SHIPPED_PUZZLES = Path(__file__).with_name("puzzles.jsonl")

_COUNT_THE_TRICKS = with_terms("Count the $tricks that each side needs. Which card do you play?")
_QUESTIONS: dict[Theme, str] = {
    "bidding": "What do you bid?",
    "making": _COUNT_THE_TRICKS,
    "nil": with_terms("You bid $nil. Which card gives it the best chance?"),
    "covering": with_terms("Your partner bid $nil. Which card do you play?"),
    "attacking": with_terms("An opponent bid $nil. Which card do you play?"),
    "setting": _COUNT_THE_TRICKS,
    "bags": _COUNT_THE_TRICKS,
}


@dataclass(frozen=True)
class Puzzle:
    """A position under Classic rules. Actions are held as text."""

    theme: Theme
    difficulty: Difficulty
    seed: str
    hands_played: int
    scores: list[int]
    bags: list[int]
    actions: str
    """Those of this hand so far, with spaces between."""
    best: str
    losses: Mapping[str, float]
    """The chance of winning that each wrong action gave up, when the puzzle was mined."""

    @property
    def id(self) -> str:
        """A name that follows from the position, so that it outlasts a new mining run."""
        return seed_hash(f"{self.seed}/{self.scores}/{self.actions}")[:10]

    @property
    def question(self) -> str:
        """What the solver is asked."""
        return _QUESTIONS[self.theme]

    def hand(self) -> Hand:
        """The position, with the solver on turn."""
        standing = Standing(tuple(self.scores), tuple(self.bags), self.hands_played)
        hand = deal_puzzle(self.seed, standing)
        for action in self.actions.split():
            hand = hand.act(parse_action(action))
        return hand


def bags_carried(view: View) -> str:
    """The bags on which a puzzle about them turns, to go before its question."""
    progress, rule, own = view.progress, view.rules.bag_rule, view.rules.side_of(view.seat)
    counts = {side: progress.bags[side] + progress.new_bags(side) for side in view.rules.sides}
    ours = count_of(counts.pop(own), "$bag")
    others = " and ".join(f"{side_name(view, side, COACH)} {n}" for side, n in counts.items())
    cost = f"Every {rule.limit} cost {rule.penalty} points. " if rule.limit else ""
    return with_terms(f"Counting this hand, you have {ours}, and {others}. {cost}")


def deal_puzzle(seed: str, standing: Standing) -> Hand:
    """The Classic hand that a seed deals at a score."""
    return Hand.deal(CLASSIC, shuffle(CLASSIC, seed, standing.hands_played + 1), standing)


@cache
def load_puzzles(path: Path = SHIPPED_PUZZLES) -> dict[str, Puzzle]:
    """The puzzles in a file, by id."""
    try:
        lines = path.read_text(encoding="utf-8").splitlines()
        return {puzzle.id: puzzle for puzzle in (Puzzle(**json.loads(line)) for line in lines)}
    except (ValueError, TypeError):
        raise SpadesError(f"{path} is not a file of puzzles") from None


def format_puzzles(puzzles: Iterable[Puzzle]) -> str:
    """A puzzle a line, by theme and then from the easiest. Ids shuffle those that are alike."""
    ordered = sorted(
        puzzles,
        key=lambda one: (list(THEMES).index(one.theme), DIFFICULTIES.index(one.difficulty), one.id),
    )
    return "".join(json.dumps(asdict(puzzle), ensure_ascii=False) + "\n" for puzzle in ordered)
