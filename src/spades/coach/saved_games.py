"""What a game record means to the player who keeps it."""

from hashlib import sha256

from spades.rules.errors import RecordError
from spades.rules.game import Game
from spades.rules.records import Record
from spades.rules.seats import Seat

SEAT_TAG, HELPED_TAG, PRACTICE_TAG = "Seat", "Helped", "Practice"


def tag_of(record: Record, name: str) -> str:
    """A free tag, whose name may be in any letter case; empty if there is none."""
    values = (value for tag, value in record.tags.items() if tag.lower() == name.lower())
    return next(values, "").strip()


def own_seat(record: Record, wanted: str | None) -> Seat:
    """The seat that is asked for, or else the record's own, or else South."""
    seat = Seat.parse(wanted or tag_of(record, SEAT_TAG) or Seat.SOUTH)
    if seat not in record.game.rules.seats:
        raise RecordError(f"This game has no {seat.label} seat")
    return seat


def fingerprint(game: Game) -> str:
    """The same for two copies of a game, whatever their tags and layout."""
    dealing = game.seed or " ".join(card for deck in game.deals for card in deck)
    steps = [str(one) for one in game.actions]
    if start := game.start:
        before = start.standing
        steps.append(f"{before.hands_played} {start.dealer} {before.scores} {before.bags}")
    course = (sorted(game.rules.changes().items()), dealing, steps)
    return sha256(ascii(course).encode()).hexdigest()
