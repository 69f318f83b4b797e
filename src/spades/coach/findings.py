"""What the coach reports. A chance is a side's chance of winning the game, from 0 to 1."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from spades.bots.counting.count import CountPass
from spades.rules.actions import Action, Phase
from spades.rules.seats import Seat

Verdict: TypeAlias = Literal["best", "close", "mistake", "blunder"]
MISTAKES: tuple[Verdict, ...] = ("mistake", "blunder")
KEY_MOMENTS = 5


@dataclass(frozen=True)
class Estimate:
    """How an action turns out on average, over deals that fit the seat's view."""

    action: Action
    chance: float
    points: float
    """The side's points for the hand, less the other sides'. A bag counts as the cost to come."""


@dataclass(frozen=True)
class Hint:
    """The best choice, and why."""

    action: Action
    reason: str
    """True of the position. Where no rule of thumb applies, it gives the numbers."""
    estimates: tuple[Estimate, ...]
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


@dataclass(frozen=True)
class Price:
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
    """The points lost, counted as in `Estimate`."""
    chance: float
    """The chance after `action`, as it looked from the seat."""
    reason: str
    """Why `best` is best."""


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
    prices: tuple[Price, ...]
    luck: tuple[Luck, ...]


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
    key_moments: tuple[Price, ...]
    """The few mistakes that cost most, dearest first."""
    choices: int
    mistakes: int
    mean_loss: float
    luck: tuple[SideLuck, ...]
    hands: tuple[HandReview, ...]


@dataclass(frozen=True)
class Explanation:
    """A bot's answer to "Why did you play that?"."""

    seat: Seat
    reason: str
    """In the bot's own voice."""
    price: Price | None
    """The coach's verdict; null for a forced action."""


def sum_up(seat: Seat, reviews: Iterable[HandReview]) -> GameReview:
    """The review of a game, from those of its hands."""
    hands = tuple(sorted(reviews, key=lambda hand: hand.number))
    prices = [price for hand in hands for price in hand.prices]
    mistakes = [price for price in prices if price.verdict in MISTAKES]
    luck = tuple(
        SideLuck(
            side[0].side,
            round(sum(hand.cards for hand in side), 4),
            round(sum(hand.choices for hand in side), 4),
        )
        for side in zip(*(hand.luck for hand in hands), strict=True)
    )
    return GameReview(
        seat=seat,
        key_moments=tuple(sorted(mistakes, key=lambda price: -price.loss)[:KEY_MOMENTS]),
        choices=len(prices),
        mistakes=len(mistakes),
        mean_loss=mean_loss(sum(price.loss for price in prices), len(prices)),
        luck=luck,
        hands=hands,
    )


def mean_loss(total: float, choices: int) -> float:
    """The loss for each choice. Losses are added with their signs, so that noise cancels."""
    return round(max(total, 0) / max(choices, 1), 5)
