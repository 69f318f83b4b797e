"""Checks for a hand reported without its cards: by a score pad, or to an engine."""

from collections.abc import Mapping

from spades.rules import legality
from spades.rules.actions import Bid, Choice
from spades.rules.errors import IllegalActionError
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.scoring import BAG_LIMITS, Standing
from spades.rules.seats import Seat


def check_bids(
    rules: Rules,
    bids: Mapping[Seat, Bid],
    before: Standing | None = None,
    names: Mapping[Seat, str] | None = None,
) -> None:
    """Refuse a hand's bids if no cards could make them legal. `score_hand` checks the rest.

    The error calls the bidder by their name in `names`, or else by their seat.
    """
    before = before or Standing.opening(rules)
    progress = Progress(rules, before, rules.dealer_of(before.hands_played + 1))
    if set(bids) == set(rules.seats) and rules.has_bidding(progress.number):
        after_bids(progress, bids, names)


def after_bids(
    progress: Progress, bids: Mapping[Seat, Bid], names: Mapping[Seat, str] | None = None
) -> Progress:
    """The hand once the first so many bidders have made these bids, each of them checked."""
    for seat in progress.order[: len(bids)]:
        refusal = _refusal(progress, seat, bids[seat]) if seat in bids else "The bid is missing"
        if refusal:
            raise IllegalActionError(f"{(names or {}).get(seat, seat.label)}: {refusal}")
        progress = progress.after_bid(bids[seat])
    return progress


def check_bags(rules: Rules, standing: Standing) -> None:
    """Refuse a count of bags that no side could carry into a hand."""
    limit = BAG_LIMITS.get(rules.bags)
    for side, bags in zip(rules.sides, standing.bags, strict=True):
        if bags < 0 or (limit and bags >= limit):
            allowed = f"from 0 to {limit - 1}" if limit else "0 or more"
            raise IllegalActionError(f"{side} cannot carry {bags} bags: the count is {allowed}")


def _refusal(progress: Progress, seat: Seat, bid: Bid) -> str | None:
    rules = progress.rules
    if bid == Choice.BLIND:
        if progress.may_bid_blind(seat):
            return None
        if not rules.has_blind_nil:
            return "These rules do not allow blind nil"
        if least := progress.short_of_board(seat):
            return f"The board is {rules.board}, so you must bid at least {least}"
        return "Blind nil is allowed only when you are 100 or more behind"
    if bid not in range(rules.hand_size + 1):
        return f"A bid is a number from 0 to {rules.hand_size}, not {bid}"
    return legality.bid_refusal(progress, seat, bid, spades=bid)
