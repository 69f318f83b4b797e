"""The house rules: one value that holds every option."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from reprlib import repr as short_repr
from typing import Literal, get_args, get_origin

from spades.rules.decks import DECKS, THREE_PLAYER_DECK, Deck
from spades.rules.errors import RulesError
from spades.rules.seats import Seat, Side

RANGES = {"target": range(100, 2001), "floor": range(-2000, 0), "hand_limit": range(1, 101)}
_SIDES = {
    "partners": ("NS", "EW"),
    "solo": ("N", "E", "S", "W"),
    "three-player": ("E", "S", "W"),
    "two-player": ("N", "S"),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """Every option of a game. The defaults are Classic; docs/rules.md explains each."""

    target: int = 500
    floor: int | None = None
    hand_limit: int = 100
    bags: Literal["ten-carry", "ten-reset", "five-carry", "no-penalty", "minus-one"] = "ten-carry"
    nil: Literal[100, 50, 0] = 100
    failed_nil: Literal["bags", "partner", "nothing"] = "bags"
    blind_nil: Literal["any-time", "behind", "never"] = "any-time"
    card_pass: Literal["none", "blind-nil", "any-nil"] = "none"
    board: Literal[0, 4] = 0
    ten_for_200: bool = False
    first_hand_bids_itself: bool = False
    spade_leads: Literal["broken", "forced-breaks", "any-time"] = "broken"
    bidding: Literal["free", "whiz", "mirror", "suicide"] = "free"
    deck: Literal["standard", "jokers", "joker-joker-deuce-ace", "joker-joker-deuce-deuce"] = (
        "standard"
    )
    table: Literal["partners", "solo", "three-player", "two-player"] = "partners"

    def __post_init__(self) -> None:
        for name in OPTIONS:
            _check_value(name, getattr(self, name))
        if conflict := self._conflict():
            raise RulesError(conflict)

    def _conflict(self) -> str | None:
        if self.bidding != "free" and not self.nil:
            return f"bidding: {self.bidding.title()} can force a nil, so nil must be allowed"
        if self.bidding in ("whiz", "mirror") and self.board:
            return f"board: {self.bidding.title()} fixes the bids, so a side may not reach 4"
        if self.table == "three-player" and self.deck != "standard":
            return "deck: three players use the standard deck"
        needs_partners = {
            "bidding: Suicide": self.bidding == "suicide",
            "board: the board": self.board,
            "card_pass: passing cards": self.card_pass != "none",
            "failed_nil: counting toward the partner's bid": self.failed_nil == "partner",
        }
        for option, chosen in needs_partners.items():
            if chosen and self.table != "partners":
                return f"{option} needs a table with partners"
        return None

    @property
    def sides(self) -> tuple[Side, ...]:
        """Who keeps a score: two partnerships, or each seat."""
        return _SIDES[self.table]

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        """The seats in use, clockwise."""
        return tuple(seat for seat in Seat if seat in "".join(self.sides))

    @property
    def pack(self) -> Deck:
        """The cards in play at this table, and their ranks."""
        return THREE_PLAYER_DECK if self.table == "three-player" else DECKS[self.deck]

    @property
    def hand_size(self) -> int:
        """The cards that each seat plays, and so the tricks in a hand."""
        return 17 if self.table == "three-player" else 13

    @property
    def has_blind_nil(self) -> bool:
        """Whether blind nil can ever be bid; other options rule it out."""
        ruled_out = not self.nil or self.bidding != "free" or self.table == "two-player"
        return self.blind_nil != "never" and not ruled_out

    def by_side(self, values: Iterable[int]) -> dict[Side, int]:
        """Values in the order of `sides`, under their sides' names."""
        return dict(zip(self.sides, values, strict=True))

    def side_of(self, seat: Seat) -> Side:
        """The side that a seat scores for."""
        return next(side for side in self.sides if seat in side)

    def seats_of(self, side: Side) -> tuple[Seat, ...]:
        """The seats that score for a side."""
        return tuple(seat for seat in self.seats if seat in side)

    def partner_of(self, seat: Seat) -> Seat | None:
        """A seat's partner, at a table that has them."""
        return self.seat_after(seat, 2) if self.table == "partners" else None

    def seat_after(self, seat: Seat, steps: int = 1) -> Seat:
        """The seat so many places clockwise."""
        return self.seats[(self.seats.index(seat) + steps) % len(self.seats)]

    def dealer_of(self, hand_number: int) -> Seat:
        """Who deals a hand. South always bids and leads first in hand 1."""
        return self.seat_after(Seat.SOUTH, hand_number - 2)

    def has_bidding(self, hand_number: int) -> bool:
        """False for a first hand that bids itself."""
        return hand_number > 1 or not self.first_hand_bids_itself

    def changes(self) -> dict[str, object]:
        """The options that differ from Classic."""
        values = {field: getattr(self, field.name) for field in fields(self)}
        return {field.name: value for field, value in values.items() if value != field.default}

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self.changes().items())})"


OPTIONS = tuple(field.name for field in fields(Rules))
CHOICES: dict[str, tuple[object, ...]] = {
    field.name: (False, True) if field.type is bool else get_args(field.type)
    for field in fields(Rules)
    if field.type is bool or get_origin(field.type) is Literal
}
"""The values of each option that is not a number in `RANGES`, the default first."""


def _check_value(name: str, value: object) -> None:
    # Types are compared too, because True == 1 and 500.0 == 500.
    if name in CHOICES:
        valid = value in CHOICES[name] and type(value) is type(CHOICES[name][0])
        wanted = "one of " + ", ".join(str(choice).lower() for choice in CHOICES[name])
    else:
        span = RANGES[name]
        valid = (type(value) is int and value in span) or (name == "floor" and value is None)
        wanted = f"a whole number from {span[0]} to {span[-1]}"
    if not valid:
        raise RulesError(f"{name}: {short_repr(value)} is not {wanted}")


CLASSIC = Rules()
