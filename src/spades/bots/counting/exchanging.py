"""Changing cards before play: the pass on a nil, and the two-player draw."""

from collections.abc import Sequence
from statistics import fmean

from spades.bots.counting.advice import Advice
from spades.bots.counting.nil_risk import nil_chance
from spades.rules.actions import Choice, is_nil
from spades.rules.cards import Card, Suit
from spades.rules.house_rules import Rules
from spades.rules.view import View

_DRAWN_SIDE_WORTH = (0.9, 0.7, 0.45, 0.3, 0.2)
"""A side card in the draw, with no, one, two and so on higher cards against it."""


def pass_card(view: View) -> Advice:
    """A nil bidder passes its greatest danger, and the partner returns its lowest side card."""
    pack = view.rules.pack
    if is_nil(view.progress.bids[view.seat]):
        card = _greatest_danger(view.rules, view.cards)
        return Advice(card, f"The {card.label} is a danger to your nil: give it to your partner.")

    def cost(card: Card) -> tuple[bool, int, int]:
        suit = pack.suit_of(card)
        height = pack.in_suit(pack.cards, suit)[::-1].index(card)
        return suit is Suit.SPADES, height, len(pack.in_suit(view.cards, suit))

    card = min(view.cards, key=cost)
    return Advice(card, f"Your partner bid nil: pass the {card.label}, and keep your high cards.")


def without_dangers(rules: Rules, cards: Sequence[Card]) -> Sequence[Card]:
    """What a nil bidder would keep after passing."""
    for _ in range(rules.pass_size):
        cards = _without(cards, _greatest_danger(rules, cards))
    return cards


def draw(view: View) -> Advice:
    """Keep the card on offer if it is worth more than the average card still unseen."""
    card = view.offered
    assert card is not None
    if _draw_worth(view, card) < fmean(_draw_worth(view, other) for other in view.unseen):
        return Advice(Choice.DISCARD, f"The average unseen card is worth more than {card.label}.")
    is_trump = view.rules.pack.suit_of(card) is Suit.SPADES
    why = "is a $trump_card" if is_trump else "is worth more than the average unseen card"
    return Advice(Choice.KEEP, f"The {card.label} {why}: keep it.")


def _draw_worth(view: View, card: Card) -> float:
    pack = view.rules.pack
    suit = pack.suit_of(card)
    ranking = pack.in_suit(pack.cards, suit)
    seen = view.cards + view.discards
    against = sum(other not in seen for other in ranking[: ranking.index(card)])
    if suit is Suit.SPADES:
        return max(1.2 - 0.07 * against, 0.7)
    return _DRAWN_SIDE_WORTH[against] if against < len(_DRAWN_SIDE_WORTH) else 0.1


def _greatest_danger(rules: Rules, cards: Sequence[Card]) -> Card:
    # Ties go to the first card, the highest trump: two sure trumps leave no chance either way.
    return max(cards, key=lambda card: nil_chance(rules, _without(cards, card)))


def _without(cards: Sequence[Card], card: Card) -> list[Card]:
    return [held for held in cards if held is not card]
