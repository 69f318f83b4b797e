"""What the coach reports. A chance is a side's chance of winning the game, from 0 to 1."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum
from typing import Literal, TypeAlias, get_args

from spades.bots.counting.count import CountPass
from spades.coach.habits import Habit
from spades.coach.reasons import Reason
from spades.rules.actions import Action, Phase
from spades.rules.seats import Seat
from spades.rules.terms import Text

Verdict: TypeAlias = Literal["best", "close", "mistake", "blunder"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
MISTAKES: tuple[Verdict, ...] = ("mistake", "blunder")
KEY_MOMENTS = 5


@dataclass(frozen=True)
class Rating:
    """How an action compares with the best, over deals that fit the seat's view."""

    action: Action
    verdict: Verdict
    chance: float
    """Never above the best's: an action that is ahead only by noise is given the same figure."""
    points: float
    """The side's points for the hand, less the other sides'. A bag counts as the cost to come."""
    loss: float
    """The chance lost against the best. In a close call it can be a little below 0."""
    noise: float
    """The largest loss that would be called close."""


@dataclass(frozen=True)
class RatedChoice:
    """An action as the player is shown it. `Rating` explains the figures."""

    action: Action
    win: float
    verdict: Verdict
    points: int
    reason: Text


@dataclass(frozen=True)
class Analysis:
    """The best action and why, then every choice from the best down."""

    action: Action
    reason: Text
    options: tuple[RatedChoice, ...]


@dataclass(frozen=True)
class HintFigures:
    """An action beside a hint. `Rating` explains the figures."""

    action: Action
    chance: float
    points: float
    verdict: Verdict


@dataclass(frozen=True)
class Hint:
    """The best choice, and why."""

    action: Action
    reason: Text
    estimates: tuple[HintFigures, ...]
    """The best choice, then its nearest rivals. Empty when there is no other."""


@dataclass(frozen=True)
class BidHelp:
    """What a hand is worth."""

    passes: tuple[CountPass, ...]
    """The three passes of the count. No card is in more than one."""
    total: float
    trick_chances: tuple[float, ...]
    """How often the hand takes 0, 1, 2... tricks after an ordinary bid."""
    nil_chance: float | None
    """How often a nil survives; null where it may not be bid."""
    advice: Action
    reason: Text
    """What leads from the count to `advice`, which is the hint's."""


@dataclass(frozen=True)
class ReviewedChoice:
    """What a choice cost, judged from what its seat could see."""

    hand: int
    step: int
    """How many actions of the hand came before it."""
    phase: Phase
    trick: int | None
    action: Action
    best: Action
    verdict: Verdict
    """`close` is within the noise, and no mistake."""
    loss: float
    """The chance lost against `best`. In a close call it can be a little below 0."""
    noise: float
    """The largest loss that would be called close."""
    points: float
    """The points lost, counted as in `Rating`."""
    chance: float
    """The chance after `action`, as it looked from the seat."""
    reason: Text
    """Why `best` is better than `action` or, if they are the same, than its nearest rival."""
    habit: Habit | None = None
    """The kind of a mistake."""
    why: Reason | None = None
    """`reason` as a value, which is what is stored. Early releases stored the sentence alone."""


@dataclass(frozen=True)
class Luck:
    """A side's chance through one hand: `before + cards + choices = after`."""

    side: str
    before: float
    cards: float
    """What the deal was worth, with the same strong bot in every seat."""
    choices: float
    """What the choices of the whole table then gained or lost for this side."""
    after: float


@dataclass(frozen=True)
class HandReview:
    """One seat's choices in a finished hand. A forced action is no choice."""

    number: int
    seat: Seat
    prices: tuple[ReviewedChoice, ...]
    """The choices, each with what it cost."""
    luck: tuple[Luck, ...]
    bots: str | None = None
    """The version of the bots that judged them. Null for the first release's."""


@dataclass(frozen=True)
class SideLuck:
    """A side's `Luck`, added over hands."""

    side: str
    cards: float
    choices: float


@dataclass(frozen=True)
class GameReview:
    """One seat's choices in some hands of a game."""

    seat: Seat
    key_moments: tuple[ReviewedChoice, ...]
    """The few mistakes that cost most, the costliest first."""
    choices: int
    mistakes: int
    mean_loss: float
    luck: tuple[SideLuck, ...]
    hands: tuple[HandReview, ...]


@dataclass(frozen=True)
class Explanation:
    """A bot's answer to "Why did you play that?"."""

    seat: Seat
    reason: Text
    """In the bot's own voice."""
    price: ReviewedChoice | None
    """The coach's verdict; null for a forced action."""


def sum_up(seat: Seat, reviews: Iterable[HandReview]) -> GameReview:
    """The review of a game, from those of its hands."""
    hands = tuple(sorted(reviews, key=lambda hand: hand.number))
    choices = [choice for hand in hands for choice in hand.prices]
    mistakes = [choice for choice in choices if choice.verdict in MISTAKES]
    luck = tuple(
        SideLuck(
            side[0].side,
            round(fsum(hand.cards for hand in side), 4),
            round(fsum(hand.choices for hand in side), 4),
        )
        for side in zip(*(hand.luck for hand in hands), strict=True)
    )
    return GameReview(
        seat=seat,
        key_moments=tuple(sorted(mistakes, key=lambda choice: -choice.loss)[:KEY_MOMENTS]),
        choices=len(choices),
        mistakes=len(mistakes),
        mean_loss=mean_loss(fsum(choice.loss for choice in choices), len(choices)),
        luck=luck,
        hands=hands,
    )


def mean_loss(total: float, choices: int) -> float:
    """The loss for each choice. Losses are added with their signs, so that noise cancels."""
    return round(max(total, 0) / max(choices, 1), 5)


def whole_percent(chance: float) -> float:
    """A chance with no more digits than a sample supports."""
    return round(chance, 2)
