"""Checks for a hand reported without its cards: by a score pad, or to an engine."""

from collections.abc import Mapping

from spades.rules import legality
from spades.rules.actions import Bid, Choice, Estimate, is_nil
from spades.rules.errors import IllegalActionError
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.seats import Seat, Side
from spades.rules.standing import Standing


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


def check_contracts(
    rules: Rules,
    contracts: Mapping[Side, Bid],
    before: Standing,
    names: Mapping[Side, str] | None = None,
) -> None:
    """Refuse a contract that a side could not have bid."""
    progress = Progress(rules, before, rules.dealer_of(before.hands_played + 1))
    for side, contract in contracts.items():
        if refusal := _contract_refusal(progress, side, contract):
            raise IllegalActionError(f"{(names or {}).get(side, side)}: {refusal}")


def _contract_refusal(progress: Progress, side: Side, contract: Bid) -> str | None:
    rules = progress.rules
    if contract is Choice.BLIND_BID:
        first = next(seat for seat in progress.order if seat in side)
        return legality.blind_refusal(progress, first, contract)
    if is_nil(contract):
        return "A nil is one player's bid, so give this hand player by player"
    most = rules.hand_size * (1 if rules.team_bidding else len(rules.seats_of(side)))
    if not isinstance(contract, int) or not 0 < contract <= most:
        return f"A contract is a number from {max(rules.board, 1)} to {most}, not {contract}"
    return (
        f"The board is {rules.board}, so a side bids at least that"
        if contract < rules.board
        else None
    )


def after_bids(
    progress: Progress, bids: Mapping[Seat, Bid], names: Mapping[Seat, str] | None = None
) -> Progress:
    """The hand once the first so many bidders have made these bids, each of them checked."""
    for place, seat in enumerate(progress.order):
        if not any(later in bids for later in progress.order[place:]):
            break
        bid = bids.get(seat)
        if seat in progress.bids:
            if bid in (None, Choice.BLIND_BID):
                continue
            refusal: str | None = "The partner of a blind bid does not bid"
        elif bid is None:
            refusal = "The bid is missing"
        else:
            bid = (
                Estimate(bid) if progress.gives_estimate(seat) and type(bid) is int and bid else bid
            )
            refusal = _refusal(progress, seat, bid)
            progress = progress.after_bid(bid)
        if refusal:
            raise IllegalActionError(f"{(names or {}).get(seat, seat.label)}: {refusal}")
    return progress


def check_bags(rules: Rules, standing: Standing) -> None:
    """Refuse a count of bags that no side could carry into a hand."""
    limit = rules.bag_rule.limit
    for side, bags in zip(rules.sides, standing.bags, strict=True):
        if bags < 0 or (limit and bags >= limit):
            allowed = f"from 0 to {limit - 1}" if limit else "0 or more"
            raise IllegalActionError(f"{side} cannot carry {bags} bags: the count is {allowed}")


def _refusal(progress: Progress, seat: Seat, bid: Bid) -> str | None:
    rules = progress.rules
    if isinstance(bid, Choice):
        return legality.blind_refusal(progress, seat, bid)
    if isinstance(bid, Estimate):
        if not progress.gives_estimate(seat):
            return "Only a side's first bidder states possibles, and only in team bidding"
        return (
            None
            if bid in legality.ESTIMATES
            else f"{bid} is not a count of tricks and 0 to 3 possibles"
        )
    if bid not in range(rules.hand_size + 1):
        return f"A bid is a number from 0 to {rules.hand_size}, not {bid}"
    return legality.bid_refusal(progress, seat, bid, spades=bid)
