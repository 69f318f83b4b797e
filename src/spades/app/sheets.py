"""Score sheets, for games on the server and for pads of games with real cards."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from spades.app.catalogue import rules_in_force
from spades.app.messages.common import BidValue, ScoredHand, SeatResult, SideSum, SumLine
from spades.app.messages.pads import NextPadHand, Pad, PadEntries
from spades.rules.actions import Bid, Choice
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.house_rules import Rules
from spades.rules.paper import check_bids
from spades.rules.progress import Progress
from spades.rules.rules_text import rules_from_mapping
from spades.rules.scoring import HandScore, Standing, score_hand
from spades.rules.seats import Seat

T = TypeVar("T")


def bid_value(bid: Bid | None) -> BidValue | None:
    """A bid as messages write it."""
    return "blind" if bid is Choice.BLIND else bid


def scored_hand(
    rules: Rules, bids: Mapping[Seat, Bid], tricks: Mapping[Seat, int], score: HandScore
) -> ScoredHand:
    """A finished hand's row of the sheet."""
    number = score.standing.hands_played
    return ScoredHand(
        number=number,
        dealer=rules.dealer_of(number),
        seats=[
            SeatResult(seat=seat, bid=bid_value(bids.get(seat)), tricks=tricks[seat])
            for seat in rules.seats
        ],
        sides=[
            SideSum(
                side=side.side,
                lines=[SumLine(**vars(line)) for line in side.lines],
                points=side.points,
                new_bags=side.new_bags,
                total=side.total,
                bags=side.bags,
            )
            for side in score.sides
        ],
    )


def score_pad(entries: PadEntries, pad_id: int = 0, revision: int = 0) -> Pad:
    """Score a pad's entries, or refuse them with the hand at fault.

    A correction may move the end of the game earlier. The later hands are still scored, so that
    none is lost.
    """
    rules = rules_from_mapping(entries.rules)
    names = _by_seat(rules, entries.names, "name")
    standing, sheet = Standing.opening(rules), []
    for number, hand in enumerate(entries.hands, 1):
        try:
            bids = _read_bids(rules, number, hand.bids)
            check_bids(rules, bids, standing, names)
            if hand.tricks is not None:
                tricks = _by_seat(rules, hand.tricks, "count of tricks")
                score = score_hand(rules, bids, tricks, standing)
                sheet.append(scored_hand(rules, bids, tricks, score))
                standing = score.standing
            elif number < len(entries.hands):
                raise IllegalActionError("Only the last hand may wait for its tricks")
        except SpadesError as error:
            raise IllegalActionError(f"Hand {number}: {error}") from None
    winner = standing.winner(rules)
    return Pad(
        id=pad_id,
        revision=revision,
        names=entries.names,
        rules=rules_in_force(rules),
        hands=entries.hands,
        sheet=sheet,
        winner=winner,
        next_hand=None if winner else _next_hand(rules, standing),
    )


def _read_bids(rules: Rules, number: int, entered: Sequence[BidValue]) -> dict[Seat, Bid]:
    if not rules.has_bidding(number):
        if entered:
            raise IllegalActionError("The first hand bids itself: it has no bids")
        return {}
    bids: list[Bid] = [Choice.BLIND if bid == "blind" else bid for bid in entered]
    return _by_seat(rules, bids, "bid")


def _by_seat(rules: Rules, values: Sequence[T], noun: str) -> dict[Seat, T]:
    if len(values) != len(rules.seats):
        raise IllegalActionError(f"Each of the {len(rules.seats)} players needs one {noun}")
    return dict(zip(rules.seats, values, strict=True))


def _next_hand(rules: Rules, standing: Standing) -> NextPadHand:
    progress = Progress(rules, standing, rules.dealer_of(standing.hands_played + 1))
    return NextPadHand(
        number=progress.number,
        dealer=progress.dealer,
        has_bidding=rules.has_bidding(progress.number),
        nil_allowed=bool(rules.nil),
        blind_nil_seats=[seat for seat in rules.seats if progress.may_bid_blind(seat)],
    )
