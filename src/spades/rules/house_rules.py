"""The house rules: one value that holds every option."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from reprlib import repr as short_repr
from typing import Annotated, Literal, get_args, get_origin

from spades.rules.decks import DECKS, THREE_PLAYER_DECK, Deck
from spades.rules.errors import RulesError
from spades.rules.seats import Seat, Side
from spades.rules.terms import Term, joined

_SIDES = {
    "partners": ("NS", "EW"),
    "solo": ("N", "E", "S", "W"),
    "three-player": ("E", "S", "W"),
    "two-player": ("N", "S"),
}


@dataclass(frozen=True)
class BagRule:
    """What bags are worth: `each` at once, and `penalty` off for every `limit` of them."""

    each: int = 1
    limit: int = 0
    """0 where no count is kept."""
    penalty: int = 0
    carries: bool = True
    """Whether the bags past the limit stay on the count."""

    @property
    def hurts(self) -> bool:
        """Whether a side is better off without bags."""
        return self.each < 0 or bool(self.limit)


BAG_RULES = {
    "ten-carry": BagRule(limit=10, penalty=100),
    "ten-reset": BagRule(limit=10, penalty=100, carries=False),
    "five-carry": BagRule(limit=5, penalty=50),
    "no-penalty": BagRule(),
    "minus-one": BagRule(each=-1),
    "seven-carry": BagRule(limit=7, penalty=100),
    "minus-ten": BagRule(each=-10),
    "ignored": BagRule(each=0),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """Every option of a game. The defaults are Classic; docs/rules.md explains each.

    An option's type lists its values: checking, rules files and the page's picker all read it.
    """

    target: Annotated[int, range(100, 2001)] = 500
    floor: Annotated[int | None, range(-2000, 0)] = None
    hand_limit: Annotated[int, range(1, 101)] = 100
    bags: Literal[
        "ten-carry",
        "ten-reset",
        "five-carry",
        "no-penalty",
        "minus-one",
        "seven-carry",
        "minus-ten",
        "ignored",
    ] = "ten-carry"
    nil: Annotated[int, range(0, 201, 10)] = 100
    failed_nil: Literal["bags", "partner", "nothing"] = "bags"
    blind_nil: Literal["any-time", "behind", "never"] = "any-time"
    card_pass: Literal["none", "blind-nil", "any-nil"] = "none"
    board: Annotated[int, range(7)] = 0
    ten_for_200: bool = False
    first_hand_bids_itself: bool = False
    spade_leads: Literal["broken", "forced-breaks", "any-time"] = "broken"
    bidding: Literal["free", "whiz", "mirror", "suicide"] = "free"
    deck: Literal[
        "standard",
        "jokers",
        "joker-joker-deuce-ace",
        "joker-joker-deuce-deuce",
        "joker-joker-spade-deuce",
    ] = "standard"
    table: Literal["partners", "solo", "three-player", "two-player"] = "partners"
    team_bidding: bool = False
    blind_bid: Literal[0, 6, 7] = 0
    boston: Literal["nothing", "bonus", "wins"] = "nothing"
    two_sets: bool = False
    throw_in: bool = False
    first_trick: Literal["free", "low-club-leads", "low-clubs"] = "free"
    pass_size: Annotated[int, range(1, 5)] = 2
    set_score: Literal["minus-bid", "zero", "minus-short"] = "minus-bid"
    ten_stake: Annotated[int, range(100, 301, 10)] = 200
    thirteen_for_200: bool = False
    set_limit: Literal[0, 2, 3] = 0
    blind_behind: Annotated[int, range(50, 301, 50)] = 100

    def __post_init__(self) -> None:
        for name in OPTIONS:
            _check_value(name, getattr(self, name))
        if conflict := self._conflict():
            raise _fault(*conflict)

    def _conflict(self) -> tuple[str, str] | None:
        """An option that cannot be played with the others, and why."""
        style = self.bidding.title()
        if self.bidding != "free" and not self.nil:
            return "bidding", f"{style} can force a nil, so nil must be allowed"
        if self.bidding in ("whiz", "mirror") and self.board:
            return "board", f"{style} fixes the bids, so a side may not reach {self.board}"
        if self.bidding != "free" and (self.team_bidding or self.blind_bid):
            option = "team_bidding" if self.team_bidding else "blind_bid"
            return option, f"in {style} each player makes a bid of their own"
        if self.table == "two-player" and self.first_trick != "free":
            return "first_trick", "two players may discard the clubs that it needs"
        if self.table == "three-player" and self.deck != "standard":
            return "deck", "three players use the standard deck"
        needs_partners = {
            "bidding": ("Suicide", self.bidding == "suicide"),
            "board": ("the board", self.board),
            "card_pass": ("passing cards", self.card_pass != "none"),
            "failed_nil": ("counting toward the partner's bid", self.failed_nil == "partner"),
            "team_bidding": ("bidding as a team", self.team_bidding),
            "blind_bid": ("a blind bid", self.blind_bid),
        }
        for option, (what, chosen) in needs_partners.items():
            if chosen and self.table != "partners":
                return option, f"{what} needs a table with partners"
        return None

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        """Who keeps a score: two partnerships, or each seat."""
        return _SIDES[self.table]

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        """The seats in use, clockwise."""
        return tuple(seat for seat in Seat if seat in "".join(self.sides))

    @cached_property
    def pack(self) -> Deck:
        """The cards in play at this table, and their ranks."""
        return THREE_PLAYER_DECK if self.table == "three-player" else DECKS[self.deck]

    @cached_property
    def hand_size(self) -> int:
        """The cards that each seat plays, and so the tricks in a hand."""
        return 17 if self.table == "three-player" else 13

    @property
    def bag_rule(self) -> BagRule:
        """What bags are worth."""
        return BAG_RULES[self.bags]

    @cached_property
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
RANGES: dict[str, range] = {
    field.name: get_args(field.type)[1]
    for field in fields(Rules)
    if get_origin(field.type) is Annotated
}


def allows(name: str, value: object) -> bool:
    """Whether an option can take a value."""
    # Types are compared too, because True == 1 and 500.0 == 500.
    if name in CHOICES:
        return value in CHOICES[name] and type(value) is type(CHOICES[name][0])
    if value is None:
        return getattr(Rules, name) is None
    return type(value) is int and value in RANGES[name]


def _check_value(name: str, value: object) -> None:
    if allows(name, value):
        return
    if name in CHOICES:
        wanted = "one of " + ", ".join(str(choice).lower() for choice in CHOICES[name])
    else:
        span = RANGES[name]
        kind = "a whole number" if span.step == 1 else f"a multiple of {span.step}"
        wanted = f"{kind} from {span[0]} to {span[-1]}"
    if value is None:
        raise _fault(name, f"it cannot be left empty: give {wanted}")
    raise _fault(name, f"{short_repr(value)} is not {wanted}")


def _fault(option: str, why: str) -> RulesError:
    return RulesError(joined(Term("option", option), ": ", why))


CLASSIC = Rules()
