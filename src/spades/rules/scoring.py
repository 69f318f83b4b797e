"""What a hand scores, line by line."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from spades.rules.actions import Bid, Choice, Estimate, is_nil, tricks_bid
from spades.rules.errors import IllegalActionError
from spades.rules.house_rules import Rules
from spades.rules.seats import Seat, Side
from spades.rules.standing import Standing
from spades.rules.terms import with_terms

BOSTON_BONUS = 200


class Stakes(NamedTuple):
    """The points that a contract wins if made, and loses if set. Bags are apart."""

    won: int
    lost: int


@dataclass(frozen=True)
class Adjustment:
    """A penalty or an award agreed at a table with real cards, as for a renege."""

    side: Side
    tricks: int = 0
    """Added to the side's tricks before scoring. Two sides pass them between each other."""
    points: int = 0
    note: str = ""
    is_set: bool = False
    """The side is set outright, as if it had taken no trick toward its contract."""


@dataclass(frozen=True)
class ScoreLine:
    """One line of a side's sum. A nil's line names its bidder in `seat`, not in the text."""

    kind: Literal[
        "contract", "nil", "bags", "penalty", "tricks", "boston", "throw-in", "adjustment"
    ]
    text: str
    points: int
    seat: Seat | None = None
    note: str = ""
    """An adjustment's reason, in the players' own words."""


@dataclass(frozen=True)
class SideScore:
    """What one side made of a hand. `total` and `bags` are what it carries on."""

    side: Side
    lines: tuple[ScoreLine, ...]
    new_bags: int
    total: int
    bags: int
    was_set: bool = False
    boston: bool = False
    """Whether it took every trick, under rules where that counts."""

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
    adjustments: Sequence[Adjustment] = (),
) -> HandScore:
    """Score a hand from each seat's bid and tricks. A hand that bids itself has no bids."""
    before = before or Standing.opening(rules)
    _check_tricks(rules, tricks)
    bidders = rules.seats if rules.has_bidding(before.hands_played + 1) else ()
    if set(bids) != set(bidders):
        raise IllegalActionError(
            "Every player needs a bid" if bidders else "The first hand bids itself: it has no bids"
        )
    if any(change.side not in rules.sides for change in adjustments):
        raise IllegalActionError(f"An adjustment belongs to one of {', '.join(rules.sides)}")
    sides = tuple(
        _score_side(rules, side, bids, tricks, adjustments, score, bags)
        for side, score, bags in zip(rules.sides, before.scores, before.bags, strict=True)
    )
    runs, totals = before.sets_running(rules), before.sets_in_game(rules)
    after = Standing(
        tuple(side.total for side in sides),
        tuple(side.bags for side in sides),
        before.hands_played + 1,
        boston=next((side.side for side in sides if side.boston and rules.boston == "wins"), None),
    ).with_sets(
        rules,
        [runs[side.side] + 1 if side.was_set else 0 for side in sides],
        [totals[side.side] + side.was_set for side in sides],
    )
    return HandScore(sides, after, after.winner(rules))


def by_seat(
    rules: Rules, contracts: Mapping[Side, Bid], tricks: Mapping[Side, int]
) -> tuple[dict[Seat, Bid], dict[Seat, int]]:
    """A hand reported by side, as bids and tricks for `score_hand`. One seat is given them all."""
    bids: dict[Seat, Bid] = {}
    taken: dict[Seat, int] = {}
    for side in rules.sides:
        first, *partners = rules.seats_of(side)
        if side in contracts:
            bids |= {first: contracts[side]} | dict.fromkeys(partners, Estimate(0))
        if side in tricks:
            taken |= {first: tricks[side]} | dict.fromkeys(partners, 0)
    return bids, taken


def score_throw_in(rules: Rules, before: Standing, seat: Seat | None = None) -> HandScore:
    """A hand that was thrown in: it is counted, and nothing else changes."""
    lines = (ScoreLine("throw-in", with_terms("Thrown in, with no $trump_cards"), 0, seat),)
    sides = tuple(
        SideScore(side, lines if seat is None or seat in side else (), 0, score, bags)
        for side, score, bags in zip(rules.sides, before.scores, before.bags, strict=True)
    )
    after = replace(before, hands_played=before.hands_played + 1)
    return HandScore(sides, after, after.winner(rules))


def contract_of(rules: Rules, side: Side, bids: Mapping[Seat, Bid]) -> int:
    """A side's bids so far, added. Sure tricks stand only until the partner names a number."""
    if is_blind_bid(rules, side, bids):
        return rules.blind_bid
    said = [bids.get(seat) for seat in rules.seats_of(side)]
    named = sum(tricks_bid(bid) for bid in said if not isinstance(bid, Estimate))
    return named or sum(map(tricks_bid, said))


def is_blind_bid(rules: Rules, side: Side, bids: Mapping[Seat, Bid]) -> bool:
    """Whether a side has called blind six or seven."""
    return any(bids.get(seat) is Choice.BLIND_BID for seat in rules.seats_of(side))


def fixed_stake(rules: Rules, contract: int) -> int | None:
    """What a big contract is played for, in place of 10 a trick."""
    if rules.thirteen_for_200 and contract == 13:
        return 200
    return rules.ten_stake if rules.ten_for_200 and contract >= 10 else None


def earns_bonus(rules: Rules, contract: int) -> bool:
    """Whether a contract is played for more than 10 a trick."""
    return (fixed_stake(rules, contract) or 0) > 10 * contract


def contract_stakes(rules: Rules, contract: int, *, blind: bool = False, short: int = 1) -> Stakes:
    """What a contract wins, and what it loses when it is so many tricks short."""
    plain = fixed_stake(rules, contract) or 10 * contract
    lost = {"minus-bid": plain, "zero": 0, "minus-short": 10 * min(short, contract)}
    return Stakes(2 * plain if blind else plain, lost[rules.set_score])


def nil_stake(rules: Rules, bid: Bid) -> int:
    """What a nil or a blind nil wins or loses."""
    return 2 * rules.nil if bid is Choice.BLIND else rules.nil


def tricks_toward_contract(
    rules: Rules, side: Side, bids: Mapping[Seat, Bid], tricks: Mapping[Seat, int]
) -> int:
    """A side's tricks, less those of a failed nil where they do not help."""
    return sum(
        tricks[seat]
        for seat in rules.seats_of(side)
        if rules.failed_nil == "partner" or not is_nil(bids.get(seat))
    )


def bags_taken(
    rules: Rules, side: Side, bids: Mapping[Seat, Bid], tricks: Mapping[Seat, int], over: int
) -> int:
    """The bags of a side that is so many tricks over its contract, with those of a failed nil."""
    if rules.bags == "ignored":
        return 0
    on_nil = sum(tricks[seat] for seat in rules.seats_of(side) if is_nil(bids.get(seat)))
    return max(over, 0) + (on_nil if rules.failed_nil == "bags" else 0)


def count_of(number: int, noun: str) -> str:
    """A number with its noun: "1 bag", "2 bags"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _check_tricks(rules: Rules, tricks: Mapping[Seat, int]) -> None:
    if set(tricks) != set(rules.seats):
        raise IllegalActionError(with_terms("Every player needs a count of $tricks"))
    if min(tricks.values()) < 0:
        raise IllegalActionError(with_terms("A count of $tricks cannot be negative"))
    if (total := sum(tricks.values())) != rules.hand_size:
        raise IllegalActionError(
            with_terms(f"The $tricks add up to {total}, but a hand has {rules.hand_size}")
        )


def _score_side(
    rules: Rules,
    side: Side,
    bids: Mapping[Seat, Bid],
    tricks: Mapping[Seat, int],
    adjustments: Sequence[Adjustment],
    score: int,
    bags: int,
) -> SideScore:
    seats = rules.seats_of(side)
    won = sum(tricks[seat] for seat in seats)
    helping = tricks_toward_contract(rules, side, bids, tricks)
    moved = sum(_tricks_moved(rules, side, change) for change in adjustments)
    forfeits = any(change.is_set and change.side == side for change in adjustments)
    taken = 0 if forfeits else max(0, min(helping + moved, rules.hand_size))
    boston = rules.boston != "nothing" and won == rules.hand_size and moved >= 0 and not forfeits
    contract, blind = contract_of(rules, side, bids), is_blind_bid(rules, side, bids)
    lines = [line for change in adjustments for line in _adjustment_lines(rules, side, change)]
    new_bags = 0
    if bids:
        new_bags = bags_taken(rules, side, bids, tricks, over=taken - contract)
        penalties, bags = _carry_bags(rules, bags + new_bags)
        lines += (
            [_contract_line(rules, contract, taken, blind=blind, forfeits=forfeits)]
            if contract
            else []
        )
        lines += [_nil_line(rules, s, bids[s], tricks[s]) for s in seats if is_nil(bids[s])]
        lines += _bag_lines(rules, new_bags, penalties)
    else:
        lines.append(
            ScoreLine("tricks", with_terms(f"{count_of(taken, '$trick')} at 10 each"), 10 * taken)
        )
    if boston:
        lines.append(_boston_line(rules))
    total = score + sum(line.points for line in lines)
    return SideScore(
        side, tuple(lines), new_bags, total, bags, forfeits or taken < contract, boston
    )


def _tricks_moved(rules: Rules, side: Side, change: Adjustment) -> int:
    if change.side == side:
        return change.tricks
    return -change.tricks if len(rules.sides) == 2 else 0


def _adjustment_lines(rules: Rules, side: Side, change: Adjustment) -> Iterator[ScoreLine]:
    if moved := _tricks_moved(rules, side, change):
        text = with_terms(f"{count_of(abs(moved), '$trick')} {'gained' if moved > 0 else 'lost'}")
        yield ScoreLine("adjustment", text, 0, note=change.note)
    if change.side == side and change.is_set:
        yield ScoreLine("adjustment", "Set outright", 0, note=change.note)
    if change.side == side and (change.points or not (moved or change.is_set)):
        yield ScoreLine("adjustment", "Adjustment", change.points, note=change.note)


def _contract_line(
    rules: Rules, contract: int, taken: int, *, blind: bool, forfeits: bool
) -> ScoreLine:
    stakes = contract_stakes(rules, contract, blind=blind, short=contract - taken)
    text = f"{'Blind' if blind else 'Bid'} {contract}"
    text += f" for {stake}" if (stake := fixed_stake(rules, contract)) else ""
    text += ": " if forfeits else f", took {taken}: "
    if taken < contract:
        return ScoreLine("contract", text + "set", -stakes.lost)
    return ScoreLine("contract", text + "made", stakes.won)


def _boston_line(rules: Rules) -> ScoreLine:
    if rules.boston == "wins":
        return ScoreLine("boston", with_terms("Boston: every $trick wins the game"), 0)
    return ScoreLine("boston", with_terms("Boston: every $trick"), BOSTON_BONUS)


def _nil_line(rules: Rules, seat: Seat, bid: Bid, taken: int) -> ScoreLine:
    name, stake = "Blind nil" if bid is Choice.BLIND else "Nil", nil_stake(rules, bid)
    if taken:
        return ScoreLine(
            "nil", with_terms(f"{name} failed with {count_of(taken, '$trick')}"), -stake, seat
        )
    return ScoreLine("nil", f"{name} made", stake, seat)


def _carry_bags(rules: Rules, bags: int) -> tuple[int, int]:
    """The penalties that a count of bags brings, and the bags left."""
    rule = rules.bag_rule
    if not rule.limit:
        return 0, 0
    if not rule.carries and bags >= rule.limit:
        return 1, 0
    return divmod(bags, rule.limit)


def _bag_lines(rules: Rules, new_bags: int, penalties: int) -> Iterator[ScoreLine]:
    rule = rules.bag_rule
    if new_bags:
        yield ScoreLine("bags", count_of(new_bags, "bag"), rule.each * new_bags)
    for _ in range(penalties):
        yield ScoreLine("penalty", f"Penalty for {rule.limit} bags", -rule.penalty)
