"""Deals: from a seed, by a method that any program can repeat, or from the hands themselves."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from spades.rules.cards import Card
from spades.rules.errors import SpadesError
from spades.rules.house_rules import Rules
from spades.rules.seats import Seat


def shuffle(rules: Rules, seed: str, hand_number: int) -> tuple[Card, ...]:
    """The deck for a hand, top card first: sorted by the SHA-256 of `seed/number/CARD`."""

    def digest(card: Card) -> bytes:
        return sha256(f"{seed}/{hand_number}/{card}".encode()).digest()

    return tuple(sorted(rules.pack.cards, key=digest))


def stack(rules: Rules, hands: Mapping[Seat, Sequence[Card]], dealer: Seat) -> tuple[Card, ...]:
    """A deck that deals these hands."""
    if set(hands) != set(rules.seats):
        raise SpadesError(f"A deal needs a hand for each of {', '.join(rules.seats)}")
    for seat, cards in hands.items():
        if len(cards) != rules.hand_size:
            raise SpadesError(f"{seat.label} has {len(cards)} cards, not {rules.hand_size}")
    order = [rules.seat_after(dealer, steps + 1) for steps in range(len(rules.seats))]
    check_deck(rules, [card for seat in order for card in hands[seat]])
    rows = zip(*(rules.pack.sort(hands[seat]) for seat in order), strict=True)
    return tuple(card for row in rows for card in row)


def check_deck(rules: Rules, deck: Sequence[Card]) -> None:
    """Refuse a deck that does not hold each card of the rules' pack once."""
    if sorted(deck) == sorted(rules.pack.cards):
        return
    faults = [
        *(f"{card} is not in this deck" for card in deck if card not in rules.pack.cards),
        *(f"{card} appears twice" for card in rules.pack.cards if deck.count(card) > 1),
        *(f"{card} is missing" for card in rules.pack.cards if card not in deck),
    ]
    raise SpadesError(f"A deal must hold each card of the deck once: {faults[0]}")


def seed_hash(seed: str) -> str:
    """The SHA-256 of a seed in hex. Shown before play, it commits a host to every deal."""
    return sha256(seed.encode()).hexdigest()
