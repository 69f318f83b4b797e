"""A game's parts as plain lines, for the commands that print them."""

from collections.abc import Iterable, Iterator

from spades.rules.actions import NIL, Action
from spades.rules.cards import Card, Suit
from spades.rules.house_rules import Rules
from spades.rules.progress import Trick
from spades.rules.scoring import HandScore, count_of
from spades.rules.seats import Seat, Side
from spades.rules.standing import Ending
from spades.rules.wording import ending_words


def side_name(side: Side) -> str:
    """A side in a sentence: "North-South"."""
    return "-".join(Seat(letter).label for letter in side)


def card_text(card: Card) -> str:
    """A card as a player can type it back."""
    return card if card.is_joker else card.label


def action_text(action: Action) -> str:
    """Any action, as a player can type it back."""
    if isinstance(action, Card):
        return card_text(action)
    return "nil" if action == NIL else str(action)


def cards_text(rules: Rules, cards: Iterable[Card]) -> str:
    """Cards in their suits, with promoted cards among the spades."""
    held = rules.pack.sort(cards)
    suits = (" ".join(map(card_text, rules.pack.in_suit(held, suit))) for suit in Suit)
    return "   ".join(filter(None, suits))


def trick_text(trick: Trick) -> str:
    """Who played what."""
    plays = zip(trick.seats, trick.cards, strict=True)
    return "  ".join(f"{seat} {card_text(card):<3}" for seat, card in plays)


def score_lines(rules: Rules, score: HandScore) -> Iterator[str]:
    """Each side's sum, line by line, and the winner if the game is over."""
    for side in score.sides:
        yield side_name(side.side)
        yield f"  {'Before the hand':<44}{side.total - side.points:>6}"
        for line in side.lines:
            text = f"{line.seat.label}: {line.text}" if line.seat else line.text
            yield f"  {text:<44}{line.points:>+6}"
        total = f"Score, carrying {count_of(side.bags, 'bag')}"
        yield f"  {total:<44}{side.total:>6}"
    if (ending := score.standing.ending(rules)) and ending is not Ending.TARGET:
        yield ending_words(rules, ending)
    if score.winner:
        yield f"{side_name(score.winner)} won the game."
