"""What a hand scores, line by line, and when the game is won."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from spades.rules.actions import Bid, Choice, is_nil, tricks_bid
from spades.rules.errors import IllegalActionError
from spades.rules.house_rules import Rules
from spades.rules.seats import Seat, Side

BAG_LIMITS = {"ten-carry": 10, "ten-reset": 10, "five-carry": 5}
"""The bags that bring a penalty, of 10 points each. Other bag rules keep no count."""


@dataclass(frozen=True)
class Standing:
    """The game between two hands. Scores and bags are in the order of `Rules.sides`."""

    scores: tuple[int, ...]
    bags: tuple[int, ...]
    hands_played: int = 0

    @classmethod
    def opening(cls, rules: Rules) -> "Standing":
        """The standing before the first hand."""
        zeros = (0,) * len(rules.sides)
        return cls(zeros, zeros)

    def winner(self, rules: Rules) -> Side | None:
        """The side that has won, or None while the game goes on."""
        best = max(self.scores)
        floored = rules.floor is not None and min(self.scores) <= rules.floor
        ending = best >= rules.target or floored or self.hands_played >= rules.hand_limit
        if ending and self.scores.count(best) == 1:
            return rules.sides[self.scores.index(best)]
        return None


@dataclass(frozen=True)
class ScoreLine:
    """One line of a side's sum. A nil's line names its bidder in `seat`, not in the text."""

    kind: Literal["contract", "nil", "bags", "penalty", "tricks"]
    text: str
    points: int
    seat: Seat | None = None


@dataclass(frozen=True)
class SideScore:
    """What one side made of a hand. `total` and `bags` are what it carries on."""

    side: Side
    lines: tuple[ScoreLine, ...]
    new_bags: int
    total: int
    bags: int

    @property
    def points(self) -> int:
        """The hand's sum."""
        return sum(line.points for line in self.lines)


@dataclass(frozen=True)
class HandScore:
    """A scored hand: each side's sum, the standing after it, and the game's winner if any."""

    sides: tuple[SideScore, ...]
    standing: Standing
    winner: Side | None


def score_hand(
    rules: Rules,
    bids: Mapping[Seat, Bid],
    tricks: Mapping[Seat, int],
    before: Standing | None = None,
) -> HandScore:
    """Score a hand from each seat's bid and tricks. A hand that bids itself has no bids."""
    before = before or Standing.opening(rules)
    _check_tricks(rules, tricks)
    bidders = rules.seats if rules.has_bidding(before.hands_played + 1) else ()
    if set(bids) != set(bidders):
        raise IllegalActionError(
            "Every player needs a bid" if bidders else "The first hand bids itself: it has no bids"
        )
    sides = tuple(
        _score_side(rules, side, bids, tricks, score, bags)
        for side, score, bags in zip(rules.sides, before.scores, before.bags, strict=True)
    )
    after = Standing(
        tuple(side.total for side in sides),
        tuple(side.bags for side in sides),
        before.hands_played + 1,
    )
    return HandScore(sides, after, after.winner(rules))


def contract_of(rules: Rules, side: Side, bids: Mapping[Seat, Bid]) -> int:
    """A side's bids so far, added."""
    return sum(tricks_bid(bids.get(seat)) for seat in rules.seats_of(side))


def tricks_toward_contract(
    rules: Rules, side: Side, bids: Mapping[Seat, Bid], tricks: Mapping[Seat, int]
) -> int:
    """A side's tricks, less those of a failed nil where they do not help."""
    return sum(
        tricks[seat]
        for seat in rules.seats_of(side)
        if rules.failed_nil == "partner" or not is_nil(bids.get(seat))
    )


def count_of(number: int, noun: str) -> str:
    """A number with its noun: "1 bag", "2 bags"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _check_tricks(rules: Rules, tricks: Mapping[Seat, int]) -> None:
    if set(tricks) != set(rules.seats):
        raise IllegalActionError("Every player needs a count of tricks")
    if min(tricks.values()) < 0:
        raise IllegalActionError("A count of tricks cannot be negative")
    if (total := sum(tricks.values())) != rules.hand_size:
        raise IllegalActionError(f"The tricks add up to {total}, but a hand has {rules.hand_size}")


def _score_side(
    rules: Rules,
    side: Side,
    bids: Mapping[Seat, Bid],
    tricks: Mapping[Seat, int],
    score: int,
    bags: int,
) -> SideScore:
    seats = rules.seats_of(side)
    taken = tricks_toward_contract(rules, side, bids, tricks)
    if not bids:
        line = ScoreLine("tricks", f"{count_of(taken, 'trick')} at 10 each", 10 * taken)
        return SideScore(side, (line,), 0, score + line.points, bags)

    contract = contract_of(rules, side, bids)
    new_bags = max(taken - contract, 0)
    if rules.failed_nil == "bags":
        new_bags += sum(tricks[seat] for seat in seats) - taken
    penalties, bags = _carry_bags(rules, bags + new_bags)
    lines = (
        *([_contract_line(rules, contract, taken)] if contract else []),
        *(_nil_line(rules, seat, bids[seat], tricks[seat]) for seat in seats if is_nil(bids[seat])),
        *_bag_lines(rules, new_bags, penalties),
    )
    return SideScore(side, lines, new_bags, score + sum(line.points for line in lines), bags)


def _contract_line(rules: Rules, contract: int, taken: int) -> ScoreLine:
    for_200 = rules.ten_for_200 and contract >= 10
    stake = 200 if for_200 else 10 * contract
    made = taken >= contract
    text = f"Bid {contract}{' for 200' if for_200 else ''}, took {taken}: "
    return ScoreLine("contract", text + ("made" if made else "set"), stake if made else -stake)


def _nil_line(rules: Rules, seat: Seat, bid: Bid, taken: int) -> ScoreLine:
    name, stake = ("Blind nil", 2 * rules.nil) if bid == Choice.BLIND else ("Nil", rules.nil)
    if taken:
        return ScoreLine("nil", f"{name} failed with {count_of(taken, 'trick')}", -stake, seat)
    return ScoreLine("nil", f"{name} made", stake, seat)


def _carry_bags(rules: Rules, bags: int) -> tuple[int, int]:
    """The penalties that a count of bags brings, and the bags left."""
    limit = BAG_LIMITS.get(rules.bags)
    if limit is None:
        return 0, 0
    if rules.bags == "ten-reset" and bags >= limit:
        return 1, 0
    return divmod(bags, limit)


def _bag_lines(rules: Rules, new_bags: int, penalties: int) -> Iterator[ScoreLine]:
    if new_bags:
        each = -1 if rules.bags == "minus-one" else 1
        yield ScoreLine("bags", count_of(new_bags, "bag"), each * new_bags)
    for _ in range(penalties):
        limit = BAG_LIMITS[rules.bags]
        yield ScoreLine("penalty", f"Penalty for {limit} bags", -10 * limit)
