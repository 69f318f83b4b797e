"""Deals from a seed, by a method that any program can repeat."""

from hashlib import sha256

from spades.rules.cards import Card
from spades.rules.house_rules import Rules


def shuffle(rules: Rules, seed: str, hand_number: int) -> tuple[Card, ...]:
    """The deck for a hand, top card first: sorted by the SHA-256 of `seed/number/CARD`."""

    def digest(card: Card) -> bytes:
        return sha256(f"{seed}/{hand_number}/{card}".encode()).digest()

    return tuple(sorted(rules.pack.cards, key=digest))


def seed_hash(seed: str) -> str:
    """The SHA-256 of a seed in hex. Shown before play, it commits a host to every deal."""
    return sha256(seed.encode()).hexdigest()
