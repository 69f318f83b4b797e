"""The three-pass count of a hand: high cards, spade length, then voids and singletons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum

from spades.bots.counting.nil_risk import is_worth_nil, nil_chance
from spades.rules.cards import Card, Suit
from spades.rules.house_rules import Rules
from spades.rules.terms import Text, with_terms

SIDE_SUITS = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
_ORDINALS = {2: "second", 3: "third", 4: "fourth"}
_RUFFS = {0: (0.9, 0.6), 1: (0.7, 0.3)}
"""What a first and a second spare spade are worth beside a void, and beside a singleton."""


@dataclass(frozen=True)
class CountPass:
    """One pass of the count: the cards that it counts, their worth in tricks, and a line on it."""

    title: str
    cards: tuple[Card, ...]
    worth: float
    text: Text


@dataclass(frozen=True)
class BidCount:
    """What a hand is worth on its own, before the other bids and the score are weighed."""

    passes: tuple[CountPass, CountPass, CountPass]
    nil: bool
    """Whether the hand is weak and safe enough for nil, under rules that allow it."""
    sure: int
    """The cards that win nine times in ten: top trumps, long trumps and safe aces."""

    @property
    def total(self) -> float:
        """The passes, added."""
        return round(fsum(one.worth for one in self.passes), 1)

    @property
    def tricks(self) -> int:
        """The total as a whole number of tricks."""
        return whole_tricks(self.total)


@dataclass(frozen=True)
class _Values:
    """What cards are worth at one size of table."""

    side: tuple[float, ...]
    """A guarded ace, king, queen and so on of a side suit."""
    trump: tuple[float, ...]
    """A guarded trump with no, one, two and so on higher trumps against it."""
    long_suit: int
    """The length at which a side ace starts to be trumped. Each lower honour does so sooner."""
    short_trumps: int = 3
    """Trumps past this many are counted for their length."""


_VALUES = {
    4: _Values(side=(1.0, 0.7, 0.3), trump=(1.0, 0.9, 0.6, 0.3), long_suit=6),
    3: _Values(side=(1.0, 0.9, 0.6, 0.3), trump=(1.0, 0.9, 0.7, 0.5, 0.3), long_suit=8),
    2: _Values((1.0, 0.8, 0.6, 0.4, 0.2), (1.0, 0.9, 0.7, 0.6, 0.4), long_suit=9),
}


def whole_tricks(estimate: float) -> int:
    """An estimate rounded as bidders do: one less when in doubt."""
    return int(estimate + 0.45)


def count_tricks(rules: Rules, cards: Iterable[Card]) -> BidCount:
    """Count a hand under these rules. No card is counted in more than one pass."""
    held = rules.pack.sort(cards)
    values = _VALUES[len(rules.seats)]
    trumps = rules.pack.in_suit(held, Suit.SPADES)
    worths = _high_card_worths(rules, held, values)
    winners = _winners(worths)
    spare = [card for card in trumps[: values.short_trumps] if card not in winners.cards]
    passes = (winners, _length(rules, trumps, values), _shortness(rules, held, spare))
    total = fsum(one.worth for one in passes)
    sure = sum(worth >= 0.9 for worth in worths.values()) + int(passes[1].worth + 0.2)
    return BidCount(passes, is_worth_nil(rules, nil_chance(rules, held), total), sure)


def top_trumps(rules: Rules, cards: Iterable[Card]) -> int:
    """How many trumps a hand holds in a run from the top. Nothing can stop them winning."""
    held, trumps = set(cards), rules.pack.in_suit(rules.pack.cards, Suit.SPADES)
    return next((place for place, card in enumerate(trumps) if card not in held), len(trumps))


def _high_card_worths(rules: Rules, held: Sequence[Card], values: _Values) -> dict[Card, float]:
    worths: dict[Card, float] = {}
    for suit in Suit:
        ranking, holding = (rules.pack.in_suit(cards, suit) for cards in (rules.pack.cards, held))
        for place, card in enumerate(holding):
            rank = ranking.index(card)
            against, guards = rank - place, len(holding) - place - 1
            if guards < against:
                continue
            if suit is not Suit.SPADES and rank < len(values.side):
                # A joker deck has more trumps and shorter side suits, so honours die sooner.
                excess = len(holding) + rank - values.long_suit + bool(rules.pack.promoted[2:])
                worth = values.side[rank] + (0.15 if rank and not against else 0)
                worths[card] = min(worth, 1) * (1 if excess < 0 else 0.75 - 0.25 * excess)
            elif suit is Suit.SPADES and place < values.short_trumps:
                worths[card] = values.trump[against] if against < len(values.trump) else 0
    return {card: round(worth, 1) for card, worth in worths.items() if worth >= 0.15}


def _winners(worths: dict[Card, float]) -> CountPass:
    listed = ", ".join(f"{card.label} {worth:g}" for card, worth in worths.items())
    text = f"Each counts for how often it wins: {listed}." if worths else None
    total = round(fsum(worths.values()), 1)
    return CountPass("High cards", tuple(worths), total, text or "No high card is likely to win.")


def _length(rules: Rules, trumps: Sequence[Card], values: _Values) -> CountPass:
    long = tuple(trumps[values.short_trumps :])
    past = f"past the {_ORDINALS[values.short_trumps]}"
    if not long:
        return CountPass("Spade length", (), 0.0, f"You have no spade {past}.")
    worth, text = 0.9 * len(long), f"Each spade {past} is a likely $trick: you have {len(long)}."
    if rules.pack.promoted:
        worth -= 0.4
        text += " This deck has more spades, so the first is worth less."
    return CountPass("Spade length", long, round(worth, 1), with_terms(text))


def _shortness(rules: Rules, held: Sequence[Card], spare: Sequence[Card]) -> CountPass:
    title = "Voids and singletons"
    lengths = {suit: len(rules.pack.in_suit(held, suit)) for suit in SIDE_SUITS}
    short = {suit: length for suit, length in lengths.items() if length in _RUFFS}
    if not short:
        return CountPass(title, (), 0.0, "You have no void or singleton in a side suit.")
    named = " and ".join(
        f"a {'singleton' if length else 'void'} in {suit.plural}" for suit, length in short.items()
    )
    ruffs = sorted((worth for length in short.values() for worth in _RUFFS[length]), reverse=True)
    used = tuple(reversed(spare))[: len(ruffs)]
    if not used:
        return CountPass(
            title, (), 0.0, with_terms(f"You have {named}, but no uncounted spade to $trump with.")
        )
    text = f"With {named}, you can $trump with the {' and '.join(card.label for card in used)}."
    return CountPass(title, used, round(fsum(ruffs[: len(used)]), 1), with_terms(text))
